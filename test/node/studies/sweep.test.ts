import { existsSync, lstatSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { deal, solve, study, studyCommand } from "../../../src/index.ts";
import { mergeStudyFiles, readStudyFiles, sweep } from "../../../src/node.ts";
import { planStudies } from "../../../src/solver/study/plan.ts";
import { resume } from "../../../src/solver/study/resume.ts";
import { resolveSizes } from "../../../src/solver/study/sizes.ts";
import { fichas, words } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";
import { runs } from "../../support/scale.ts";
import { blockOf, counts } from "./support.ts";

const SMALL = { game: "carril", rows: 3, cols: 4, seed: 3, deals: 300, maxNodes: 100, workers: 1 };

test.each([
  { game: "carril", rows: 3, cols: 4, maxNodes: 60 },
  { game: "carril", rows: 3, cols: 4, optimal: true, depth: 40, maxNodes: 3000 },
  { game: "suma", optimal: true, maxNodes: 40 },
])("the records of %j are what solve gives", async ({ optimal, depth, maxNodes, ...setup }) => {
  const each = scratch()("each.jsonl");
  await sweep({ ...setup, optimal, depth, maxNodes, seed: 2, deals: 150, each });
  const records = text(each)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(records).toHaveLength(150);
  for (const [index, record] of records.entries()) {
    const result = await solve(deal({ ...setup, seed: 2, index }), { optimal, depth, maxNodes });
    expect({ index, ...result }).toMatchObject(record);
  }
});

test("records that were not kept, or are gone, are made again", async () => {
  const path = scratch();
  const [out, each] = [path("s.json"), path("s.csv")];
  const [whole] = await sweep({ ...SMALL, deals: 5000, each: path("whole.csv") });
  await sweep({ ...SMALL, out, each });
  await sweep({ ...SMALL, out, deals: 2500 });
  expect((await sweep({ ...SMALL, out, each, deals: 5000 })).map(counts)).toEqual([counts(whole)]);
  expect(text(each)).toBe(text(path("whole.csv")));

  writeFileSync(each, "my notes");
  await expect(sweep({ ...SMALL, out, each, deals: 5000 })).rejects.toThrow("does not hold the records");
  expect(text(each)).toBe("my notes");
  rmSync(each);
  expect((await sweep({ ...SMALL, out, each, deals: 5000 })).map(counts)).toEqual([counts(whole)]);
  expect(text(each)).toBe(text(path("whole.csv")));
});

test.each([
  { game: "suma", deals: 6000 },
  { game: "carril", rows: 3, cols: 3, deals: 3000, optimal: true, depth: [20, "none"] },
])("retries of %j take up every unknown deal, and are recorded", async (asked) => {
  const options = { ...asked, seed: 1, out: scratch()("s.json"), workers: 1 };
  const [first] = await sweep({ ...options, maxNodes: 2 });
  expect(first.unknown).toBeGreaterThan(first.unknownIndices.length);
  const [second] = await sweep({ ...options, retryUnknown: true, maxNodes: 3 });
  expect((await sweep({ ...options, retryUnknown: true, maxNodes: 3 })).map(counts)).toEqual([
    counts(second),
  ]);

  const [last] = await sweep({ ...options, retryUnknown: true, maxNodes: 1e8 });
  const { won, lost, lengths, curve, longest } = await study({ ...asked, seed: 1 });
  expect(last).toMatchObject({ won, lost, unknown: 0, unknownIndices: [], maxNodes: 2 });
  expect([last.lengths, last.curve, last.longest]).toEqual([lengths, curve, longest]);
  if (curve) expect(last.curve.at(-1)).toMatchObject({ sure: won, possible: won });
  const unknown = (first.depths ?? [first]).reduce((sum, each) => sum + each.unknown, 0);
  expect(last.retries).toMatchObject([{ maxNodes: 3, deals: unknown }, { maxNodes: 1e8 }]);
  expect(last.retries[0].decided + last.retries[1].decided).toBe(unknown);
  expect((await readStudyFiles([options.out])).map(counts)).toEqual([counts(last)]);
});

test("a result's command repeats it", async () => {
  const path = scratch();
  const options = {
    game: "suma",
    suits: 6,
    leaveOne: true,
    columnSum: false,
    confidence: 0.99,
    out: path("s.json"),
  };
  await sweep({ ...options, maxNodes: 2, maxMemory: 2 ** 25 });
  const [retried] = await sweep({ ...options, retryUnknown: true, maxNodes: 15 });
  const deep = await study({
    game: "carril",
    rows: 3,
    cols: 3,
    upright: true,
    depth: [15, "none"],
    deals: 50,
  });
  for (const result of [retried, deep]) {
    const runs = studyCommand(result)
      .split(" && ")
      .map((command) =>
        fichas(
          `${command} --json`
            .split(" ")
            .slice(1)
            .map((word) => (word.endsWith(".json") ? path(word) : word)),
        ),
      );
    expect(runs.at(-1).records().map(counts)).toEqual([counts(result)]);
  }
});

test("no choice of copies, shards and whole runs counts a deal twice", async () => {
  const path = scratch();
  const options = { game: "suma", suits: 4, seed: 1, maxNodes: 4, workers: 1, optimal: true };
  const block = blockOf(options);
  const [short, long] = [Math.floor(block * 1.5), Math.floor(block * 3.25)];
  const files = [];
  for (const deals of [short, long]) {
    for (const shard of [undefined, "1/2", "2/2"]) {
      const out = path(`${files.length}`);
      files.push({ out, shard, deals, result: (await sweep({ ...options, deals, shard, out }))[0] });
    }
  }
  const property = fc.asyncProperty(fc.shuffledSubarray(files, { minLength: 1 }), async (chosen) => {
    const out = path("merged");
    rmSync(out, { force: true });
    const [merged] = await mergeStudyFiles(
      chosen.map((file) => file.out),
      { out },
    );
    const lacking = (merged.missing ?? []).reduce((sum, { deals }) => sum + deals, 0);
    expect(merged.deals + lacking).toBe(merged.requested);
    expect(merged.deals).toBeGreaterThanOrEqual(Math.max(...chosen.map(({ result }) => result.deals)));
    const longShards = chosen.filter(({ shard, deals }) => shard && deals === long);
    if (longShards.length === 2) expect(merged.complete).toBe(true);
    expect((await sweep({ ...options, deals: long, out })).map(counts)).toEqual([counts(files[3].result)]);
  });
  await fc.assert(property, runs(5));

  await sweep({ ...options, deals: short, shard: "1/3", out: path("third") });
  await expect(mergeStudyFiles([files[1].out, path("third")])).rejects.toThrow("in two ways");
});

test("a file of another study is refused and left intact", async () => {
  const path = scratch();
  const out = path("s.json");
  await sweep({ ...SMALL, out });
  const before = text(out);
  const changes = [
    [{ seed: 4 }, "seed 3, not 4"],
    [{ cols: 3 }, "3×4, not Carril 7 suits 3×3"],
    [{ upright: true }, "upright false, not true"],
    [{ depth: 30 }, "depth none, not 30"],
    [{ optimal: true }, "optimal false, not true"],
    [{ maxNodes: 200 }, "add --retry-unknown"],
    [{ shard: "1/2" }, "not shard 1/2"],
    [{ deals: 299 }, "cannot go back"],
    [{ retryUnknown: true }, "needs more"],
  ];
  for (const [change, why] of changes) {
    const refusal = { code: "study-mismatch", message: expect.stringContaining(why) };
    await expect(sweep({ ...SMALL, out, ...change })).rejects.toMatchObject(refusal);
  }
  await expect(sweep({ ...SMALL, each: out })).rejects.toThrow("it is a study file");
  await sweep({ ...SMALL, seed: 4, out: path("other.json") });
  await expect(mergeStudyFiles([out, path("other.json")])).rejects.toThrow("seed 4, not 3");
  await expect(mergeStudyFiles([path("other.json")], { out })).rejects.toThrow("seed 3, not 4");
  expect(await readStudyFiles([out, path("other.json")])).toMatchObject([{ seed: 3 }, { seed: 4 }]);
  expect([text(out), existsSync(`${out}.lock`)]).toEqual([before, false]);
});

test("a damaged file is refused", async () => {
  const out = scratch()("s.json");
  await sweep({ ...SMALL, out });
  const good = text(out);
  const bad = [
    "",
    "my notes",
    good.slice(0, -9),
    good.replace('"seed":3', '"seed":4'),
    good.replace('"format":2', '"format":1'),
    good.replace('"format":2', '"format":3'),
    good.replace(/"solverVersion":"\w+"/, '"solverVersion":"0"'),
    good.replace('"solverVersions":["', '"solverVersions":["0","'),
  ];
  for (const content of bad) {
    writeFileSync(out, content);
    await expect(sweep({ ...SMALL, out })).rejects.toMatchObject({ code: "bad-study-file" });
    expect(text(out)).toBe(content);
  }
});

test("a sweep may gain sizes or go on with some, through a link", async () => {
  const path = scratch();
  await sweep({ ...SMALL, out: path("s.json") });
  symlinkSync(path("s.json"), path("link"));
  await sweep({ ...SMALL, out: path("link"), cols: [3, 4], seed: undefined, deals: undefined });
  await sweep({ ...SMALL, out: path("link"), cols: 3, deals: 400 });
  expect(lstatSync(path("link")).isSymbolicLink()).toBe(true);
  expect(await readStudyFiles([path("s.json")])).toMatchObject([
    { cols: 4, seed: 3, deals: 300 },
    { cols: 3, seed: 3, deals: 400 },
  ]);
});

const SIDES = Array.from({ length: 8 }, (_, at) => at + 2);
const MANY = {
  game: "carril",
  suits: [13, 14, 15],
  rows: SIDES,
  cols: SIDES,
  seed: 1,
  deals: 1,
  maxNodes: 1,
};

test("resuming a sweep looks at each size a few times, however many there are", () => {
  const plan = planStudies(resolveSizes(MANY).setups, MANY);
  let looks = 0;
  const held = plan.studies.map(({ identity, ...state }) => ({
    ...state,
    get identity() {
      looks++;
      return identity;
    },
  }));
  expect(resume("s.json", held, plan)).toHaveLength(191);
  expect(looks).toBeLessThan(20 * held.length);
});

test("resuming a sweep of many sizes prints no warning", async () => {
  const out = scratch()("s.json");
  await sweep({ ...MANY, out });
  const sizes = "--suits 13..15 --rows 2..9 --cols 2..9";
  const run = fichas(words(`study carril ${sizes} --deals 2 --max-nodes 1 --json --out`, out));
  expect(run.records()).toHaveLength(191);
  expect(run.stderr).not.toContain("Warning");
});

test("a precision fixes the number of deals", async () => {
  const { deals, interval } = await study({ game: "suma", precision: 0.01, confidence: 0.99 });
  expect(deals).toBe(Math.ceil(2.575829304 ** 2 / 4 / 0.01 ** 2));
  expect(interval[1] - interval[0]).toBeLessThanOrEqual(0.02);
});

test.each([
  [{ precision: 0.01, deals: 5 }, "bad-option"],
  [{ precision: Number.NaN }, "bad-option"],
  [{ precision: 1e-9 }, "limit"],
  [{ shard: "1/2" }, "bad-option"],
  [{ shard: "0/2", seed: 1 }, "limit"],
  [{ shard: "3/2", seed: 1 }, "limit"],
  [{ shard: "1/10001", seed: 1 }, "limit"],
  [{ suits: [] }, "bad-option"],
  [{ suits: [7, 7.5] }, "bad-option"],
  [{ suits: [5, 6] }, "odd-set"],
  [{ retryUnknown: true, maxNodes: 5 }, "bad-option"],
  [{ out: "x", each: "./x" }, "bad-option"],
  [{ out: "." }, "file"],
  [{ output: "x" }, "bad-option"],
])("%j is refused as %s", async (options, code) => {
  await expect(sweep({ game: "suma", ...options })).rejects.toMatchObject({ code });
});
