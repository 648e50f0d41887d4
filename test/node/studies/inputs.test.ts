import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderReport } from "../../../src/apps/report/page.ts";
import { deal, deals, formatDeal, parseDeal, solve, study, studyCommand } from "../../../src/index.ts";
import { jobMessage, readAssignment } from "../../../src/node/queue/messages.ts";
import { mergeStudyFiles, readStudyFiles, sweep } from "../../../src/node.ts";
import { resolveIdentity } from "../../../src/solver/study/identity.ts";
import { fichas } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";
import { counts } from "./support.ts";

const linesOf = (setup, count) =>
  [...deals({ seed: 2, ...setup, count })].map(({ position }) => formatDeal(position));
const named = (lines, name) => lines.map((deal, at) => JSON.stringify({ id: name(at), deal }));
const jsonLines = (path) => text(path).trimEnd().split("\n").map(JSON.parse);

function write(path, lines) {
  writeFileSync(path, `${lines.join("\n")}\n`);
  return path;
}

test.each([
  [{ game: "suma" }, 20_000, { maxNodes: 15 }],
  [{ game: "suma" }, 3000, { player: "greedy", seed: 2 }],
  [{ game: "carril", rows: 3, cols: 3, upright: true }, 2500, { depth: [20, "none"], optimal: true }],
])(
  "files of a seed's deals give the result and the records of its study: %o",
  async (setup, count, asked) => {
    const path = scratch();
    const lines = linesOf(setup, count);
    const files = [write(path("a"), lines.slice(0, 777)), write(path("b"), lines.slice(777))];
    const [seeded] = await sweep({ ...setup, ...asked, seed: 2, deals: count, each: path("seeded.csv") });
    const [result] = await sweep({ ...setup, ...asked, files, workers: 1, each: path("read.csv") });
    expect(counts(result)).toEqual({ ...counts(seeded), seed: asked.seed, files, bad: 0 });
    expect(text(path("read.csv")) === text(path("seeded.csv"))).toBe(true);
  },
);

test("each size has a result, indices count the deals read, and ids and bad lines come back", async () => {
  const path = scratch();
  const [wide, tall] = [4, 7].map((rows) => linesOf({ game: "suma", rows }, 40));
  const mixed = wide.flatMap((line, at) => [line, tall[at]]);
  const lines = named(mixed, (at) => `#${at}`)
    .toSpliced(5, 0, "6|6 6|6 / 6|6 6|6")
    .with(0, mixed[0]);
  const files = [write(path("deals"), lines)];
  const refused = [];
  const options = { game: "suma", files, maxNodes: 9, out: path("study"), each: path("each.jsonl") };
  const results = await sweep({ ...options, onBadLine: (bad) => void refused.push(bad) });
  expect(refused).toMatchObject([{ file: files[0], line: 6, error: { code: "bad-deal" } }]);
  expect(results).toMatchObject([4, 7].map((rows) => ({ rows, deals: 40, bad: 1, complete: true })));

  const records = jsonLines(path("each.jsonl"));
  expect(records.map(({ index }) => index).sort((a, b) => a - b)).toEqual([...mixed.keys()]);
  for (const { index, id, verdict } of records) {
    expect(id).toBe(index > 0 ? `#${index}` : undefined);
    expect(verdict).toBe((await solve(parseDeal("suma", mixed[index]), { maxNodes: 9 })).verdict);
  }
  for (const { rows, unknownIndices, unknownIds } of results) {
    const unknown = records.filter((each) => each.rows === rows && each.verdict === "unknown");
    expect(unknown.length).toBeGreaterThan(0);
    expect([unknownIndices, unknownIds]).toEqual([
      unknown.map(({ index }) => index),
      unknown.map(({ id }) => id ?? null),
    ]);
  }
  expect(await readStudyFiles([options.out, options.out])).toEqual(results);

  expect(renderReport(results)).toMatch(/data-title="Study">[^<]*deals<.*data-title="Bad lines of input">1</);

  const retried = await sweep({ ...options, each: undefined, retryUnknown: true, maxNodes: 1e6 });
  const plain = await sweep({ game: "suma", files });
  expect(retried).toMatchObject(plain.map(({ won, lost }) => ({ won, lost, unknown: 0, unknownIds: [] })));
});

test("one size under two rules is two studies, in a study file too", async () => {
  const path = scratch();
  const lines = linesOf({ game: "suma" }, 50);
  const files = [
    write(path("deals"), [...lines, ...lines.map((deal) => JSON.stringify({ deal, columnSum: false }))]),
  ];
  const results = await sweep({ game: "suma", files, out: path("study") });
  for (const [at, columnSum] of [true, false].entries()) {
    const { won } = await study({ game: "suma", seed: 2, deals: 50, columnSum });
    expect(results[at]).toMatchObject({ columnSum, won });
  }
  expect((await sweep({ game: "suma", files, out: path("study") })).map(counts)).toEqual(results.map(counts));
});

test("positions that are already won count as won", async () => {
  const path = scratch();
  for (const [game, line, more] of [
    ["suma", ". . . / . . .", {}],
    ["suma", ". 1|0 . /", { leaveOne: true }],
    ["suma", `9|0${Array(5).fill(" .".repeat(11)).join(" /").slice(2)}`, { leaveOne: true }],
    ["suma", Array(10).fill(". ".repeat(19)).join("/ "), {}],
    ["carril", "1|0 2|2 / . 2|1", { depth: 5 }],
  ]) {
    for (const asked of [{}, { optimal: true }, { player: "random" }]) {
      const [{ won }] = await sweep({ game, files: [write(path(game), [line])], ...more, ...asked });
      expect(won).toBe(1);
    }
    expect(await solve(parseDeal(game, line, { leaveOne: more.leaveOne }))).toMatchObject({
      length: 0,
      nodes: 0,
    });
  }
});

test("shards of files merge, and a study file notices other deals, but not another spelling", async () => {
  const path = scratch();
  const lines = linesOf({ game: "suma", suits: 4 }, 20_000);
  const options = { game: "suma", files: [write(path("my deals"), lines)], workers: 1 };
  const parts = [path("1"), path("2")];
  for (const [at, out] of parts.entries()) await sweep({ ...options, shard: `${at + 1}/2`, out });
  const [whole] = await sweep(options);
  expect((await mergeStudyFiles(parts, { out: path("whole") })).map(counts)).toEqual([counts(whole)]);
  expect(studyCommand(whole)).toBe(`fichas study suma '${path("my deals")}'`);

  const again = (changed) =>
    sweep({ ...options, files: [write(path("again"), changed)], out: path("whole") });
  await expect(again(["# Mine", ...lines.map((line) => `${line}\r`)])).resolves.toMatchObject([
    { won: whole.won },
  ]);
  const before = text(path("whole"));
  for (const changed of [
    lines.with(3000, lines[0]),
    lines.slice(0, -1),
    lines.with(-1, named(lines.slice(-1), () => 1)[0]),
  ]) {
    await expect(again(changed)).rejects.toThrow(/the input has changed/);
  }
  await expect(sweep({ game: "suma", suits: 4, out: path("whole") })).rejects.toThrow(
    /a study of the deals in/,
  );
  expect(text(path("whole"))).toBe(before);
});

test("what makes no sense beside files is refused, and no output may replace one", async () => {
  const path = scratch();
  const file = write(path("deals"), linesOf({ game: "suma" }, 3));
  const before = readFileSync(file);
  for (const [options, reason] of [
    [{ out: file }, /already uses that file/],
    [{ each: file }, /already uses that file/],
    [{ seed: 1 }, /either files or --seed/],
    [{ deals: 2 }, /plays all their deals/],
    [{ rare: true }, /A file of deals does not go with --rare/],
    [{ rows: [4, 7] }, /a single number/],
    [{ rows: 7 }, /no deal to study/],
    [{ files: [] }, /one name or more/],
    [{ files: ["-", "-"] }, /only once/],
    [{ files: [file, path("none")] }, /no such file/],
  ]) {
    await expect(sweep({ game: "suma", files: [file], ...options })).rejects.toThrow(reason);
  }
  expect(readFileSync(file)).toEqual(before);
  expect(await sweep({ game: "suma", files: [file], signal: AbortSignal.abort() })).toEqual([]);
});

test("the command reports a bad line, counts it apart, ends with status 2, and keeps ids text", () => {
  const each = scratch()("each.csv");
  const lines = named(linesOf({ game: "suma" }, 2), (at) => ["=1+1", "\x1b[31m"][at]);
  const input = [lines[0], "1|2 3|4 / oops", lines[1]].join("\n");
  const { status, stdout, stderr } = fichas(
    ["study", "suma", "-", "--max-nodes", "1", "--each", each],
    input,
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/^fichas: standard input: line 2/i);
  expect(stdout).toMatch(/4×7 · standard input\n[\s\S]*Left out: 1 line/);
  expect(stdout).not.toMatch(/seed/);
  expect(text(each)).toMatch(/,cols,id\n0,.*,'=1\+1\n1,.*,\\u001b\[31m\n$/);
});

test("a job carries its deals to a worker, which takes no impossible one", () => {
  const { cells: tiles, ...setup } = deal({ game: "suma", seed: 1 });
  const cells = Uint16Array.from(tiles, ([high, low]) => high | (low << 8));
  const identity = { ...resolveIdentity(setup, 0, {}), input: "0".repeat(64) };
  const sent = (cells) =>
    readAssignment(
      JSON.parse(JSON.stringify(jobMessage({ identity, range: { first: 9, count: 1 }, cells }))),
    );
  expect(sent(cells).cells).toEqual(cells);
  for (const wrong of [undefined, cells.slice(1), cells.with(0, cells[1]), cells.with(0, 99)]) {
    expect(() => sent(wrong)).toThrow(/not valid/);
  }
});
