// Records agree with their study, whenever its retries were made.

import { execFileSync } from "node:child_process";
import { copyFileSync, realpathSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { text as textOf } from "node:stream/consumers";
import { expect, test } from "vitest";
import { deals, formatDeal } from "../../../src/index.ts";
import { mergeStudyFiles, readBytes, sweep } from "../../../src/node.ts";
import { scratch } from "../../support/files.ts";

const SUMA = { game: "suma", seed: 1, deals: 400, maxNodes: 15, workers: 1 };
const CARRIL = { game: "carril", rows: 3, cols: [3, 4], seed: 1, deals: 150, maxNodes: 100, workers: 1 };

const read = (path) => textOf(readBytes(path));

function expectAgreement(jsonLines, results) {
  const records = jsonLines.trimEnd().split("\n").map(JSON.parse);
  for (const result of results) {
    const own = records.filter(({ cols }) => cols === result.cols);
    const indices = (holds) => own.filter(holds).map(({ index }) => index);
    expect(own).toHaveLength(result.deals);
    expect(indices(({ verdict }) => verdict === "won")).toHaveLength(result.won);
    expect(indices(({ verdict }) => verdict === "unknown")).toEqual(result.unknownIndices);
    if (!result.optimal) continue;
    expect(
      indices(({ verdict, length, optimal }) => verdict !== "unknown" && length !== null && !optimal),
    ).toEqual(result.unprovedIndices);
    for (const [length, count] of Object.entries(result.lengths))
      expect(indices((record) => record.optimal && record.length === Number(length))).toHaveLength(count);
  }
}

const open = (results) => results.reduce((sum, { unknown, unproved = 0 }) => sum + unknown + unproved, 0);

test.each([
  [SUMA, { retryUnknown: true }],
  [
    { ...SUMA, optimal: true },
    { retryUnknown: true, retryUnproved: true },
  ],
  [
    { ...CARRIL, optimal: true, depth: [20, "none"] },
    { retryUnknown: true, retryUnproved: true },
  ],
])("after retries of %j", async (study, retry) => {
  const path = scratch();
  const [each, late, fresh] = ["each.jsonl.gz", "late.jsonl", "fresh.jsonl"].map(path);
  let before = await sweep({ ...study, out: path("a"), each });
  await sweep({ ...study, out: path("b"), each: late });
  for (const maxNodes of [2 * study.maxNodes, 5 * study.maxNodes]) {
    const results = await sweep({ ...study, ...retry, maxNodes, out: path("a"), each });
    expect(open(results)).toBeLessThan(open(before));
    expectAgreement(await read(each), results);
    await sweep({ ...study, ...retry, maxNodes, out: path("b") });
    before = results;
  }
  // Records that were left out of the retries, and records that are made again, come out the same.
  for (const other of [late, fresh]) {
    await sweep({ ...study, out: path("b"), each: other });
    expect(await read(other)).toBe(await read(each));
  }
  const longer = await sweep({ ...study, deals: study.deals + 9, out: path("a"), each });
  expectAgreement(await read(each), longer);
});

const RETRY = { retryUnknown: true, maxNodes: 40 };

test.each([
  ["a retry", ({ out }, onNote) => sweep({ ...SUMA, ...RETRY, out, onNote })],
  ["more deals", ({ out }, onNote) => sweep({ ...SUMA, deals: 500, out, onNote })],
  [
    "a merge",
    async ({ out, other }, onNote) => {
      await sweep({ ...SUMA, out: other });
      await sweep({ ...SUMA, ...RETRY, out: other });
      return mergeStudyFiles([other], { out, onNote });
    },
  ],
])("%s without the records says that they lag, and how they catch up", async (_, change) => {
  const path = scratch();
  const [out, each, other] = ["s", "each.jsonl", "other"].map(path);
  const warnings = [];
  const onNote = (note) => note.includes("lag behind") && warnings.push(note);
  await sweep({ ...SUMA, out, each, onNote });
  await sweep({ ...SUMA, out, onNote });
  await mergeStudyFiles([out], { out, onNote });
  expect(warnings).toEqual([]);

  const results = await change({ out, other }, onNote);
  await sweep({ ...SUMA, deals: undefined, out, each, onNote });
  expect(warnings).toEqual([expect.stringContaining("with --each")]);
  expectAgreement(await read(each), results);
});

test("rows of CSV keep their places and their ids, even one that looks like a row", async () => {
  const path = scratch();
  const lines = [...deals({ game: "suma", seed: 1, count: 60 })].map(({ index, position }) =>
    JSON.stringify({ id: `ñ"\n${index},unknown,,15,false,7,4,7,`, deal: formatDeal(position) }),
  );
  writeFileSync(path("deals"), ["2|1 2|2 1|1 / 0|0 0|1 2|0", ...lines].join("\n"));
  const study = { game: "suma", leaveOne: true, files: [path("deals")], workers: 1 };
  await sweep({ ...study, each: path("expected") });
  const files = { out: path("s"), each: path("each") };
  expect(open(await sweep({ ...study, ...files, maxNodes: 15 }))).toBeGreaterThan(0);
  await sweep({ ...study, ...files, retryUnknown: true, maxNodes: 10_000_000 });
  expect(await read(files.each)).toBe(await read(path("expected")));
});

test.skipIf(process.platform === "win32")("a reader gets the records as the retry leaves them", async () => {
  const path = scratch();
  const files = { out: path("s"), each: path("pipe.jsonl") };
  await sweep({ ...SUMA, ...files });
  rmSync(files.each);
  execFileSync("mkfifo", [files.each]);
  const run = sweep({ ...SUMA, ...files, retryUnknown: true, maxNodes: 40 });
  expectAgreement(await read(files.each), await run);
});

test("a run that was killed between amending its records and saving can be repeated", async () => {
  const path = scratch();
  const files = { out: path("s"), each: path("each.jsonl") };
  const retry = { ...SUMA, ...files, retryUnknown: true, maxNodes: 40 };
  await sweep({ ...SUMA, ...files });
  await sweep({ ...retry, each: undefined });
  copyFileSync(files.out, path("earlier"));
  await sweep(retry);
  copyFileSync(path("earlier"), files.out);
  await expect(sweep(retry)).rejects.toMatchObject({ code: "study-mismatch" });
  const dead = { pid: 7, host: "far", place: "far", run: "0", partner: `${realpathSync(files.out)}.lock` };
  writeFileSync(`${files.each}.lock`, JSON.stringify(dead));
  utimesSync(`${files.each}.lock`, 0, 0);
  const results = await sweep(retry);
  expectAgreement(await read(files.each), results);
});
