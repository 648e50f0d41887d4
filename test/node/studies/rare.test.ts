import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderReport } from "../../../src/apps/report/page.ts";
import { studiesToCsv, study, studyCommand } from "../../../src/index.ts";
import { mergeStudyFiles, readStudyFiles, runWorker, sweep } from "../../../src/node.ts";
import { fichas } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { watchedLibrary } from "../../support/platforms.ts";
import { redisTest } from "../queue/support.ts";
import { changeTallies, counts } from "./support.ts";

const RARE = { game: "suma", suits: 7, rows: 7, seed: 3, rare: true };
const FINE = { ...RARE, precision: 0.012 };

const play = (options) => sweep({ workers: options.redis ? undefined : 1, ...options });
const figures = async (options) => (await play(options)).map(counts);

test("a rare study stops at the same sample on any threads, and has no counts of deals", async () => {
  const result = await study({ ...FINE, workers: 1 });
  expect(result).toMatchObject({ samples: 32768, requested: 32768, complete: true, reliable: true });
  for (const field of ["deals", "won", "lost", "unknown"]) expect(result).not.toHaveProperty(field);
  expect(counts(await watchedLibrary().study({ ...FINE, workers: 2 }))).toEqual(counts(result));
});

test("a file is stopped, extended and given more sizes, and ends as one run would", async () => {
  const out = scratch()("rare.json");
  await play({ ...RARE, out, deals: 1000 });
  await play({ ...RARE, out, precision: 0.05 });
  const [stopped] = await play({ ...FINE, out, signal: AbortSignal.abort() });
  expect(stopped).toMatchObject({ stopped: "cancelled", complete: false });
  expect(await figures({ ...RARE, out })).toEqual(await figures(FINE));
  const sizes = { rows: [7, 28] };
  expect(await figures({ ...RARE, ...sizes, out })).toEqual(await figures({ ...FINE, ...sizes }));
  await expect(play({ ...RARE, rare: false, out })).rejects.toThrow(/another study \(rare true, not none/);
});

test("shards merge into the whole, which can go on to a precision", async () => {
  const path = scratch();
  const asked = { ...RARE, deals: 20_000 };
  for (const shard of [1, 2]) await play({ ...asked, shard: `${shard}/2`, out: path(`${shard}`) });
  const merged = await mergeStudyFiles([path("1"), path("2"), path("1")], { out: path("all") });
  expect(merged.map(counts)).toEqual(await figures(asked));
  expect(await figures({ ...FINE, out: path("all") })).toEqual(await figures(FINE));
  changeTallies(path("all"), ({ weights }) => ({ weights: { ...weights, won: { ...weights.won, 0: 1 } } }));
  await expect(readStudyFiles([path("all")])).rejects.toThrow(/damaged/);
});

const WIDE = { game: "suma", suits: 15, rows: 12, seed: 1, rare: true };

function frozenCopy(name) {
  const out = scratch()(name);
  copyFileSync(new URL(`../../fixtures/rare/${name}`, import.meta.url), out);
  return out;
}

test("a study keeps the method that it began with", async () => {
  // As that release finished it.
  const finished = { method: "planted pairings", samples: 2000, rate: 0.00003372892737388611, nodes: 884484 };
  expect(await play({ ...WIDE, out: frozenCopy("d43f718-stopped.json") })).toMatchObject([finished]);
  const out = scratch()("new.json");
  await play({ ...WIDE, out, deals: 3 });
  const extended = await figures({ ...WIDE, out, deals: 6 });
  expect(extended).toMatchObject([{ method: "sequential Monte Carlo" }]);
  expect(extended).toEqual(await figures({ ...WIDE, deals: 6 }));
});

test("shards of two methods merge, since the mean of either is the rate", async () => {
  const out = scratch()("2.json");
  const [second] = await play({ ...WIDE, deals: 520, shard: "2/2", out });
  expect(second).toMatchObject({ method: "sequential Monte Carlo", samples: 8 });
  const [merged] = await mergeStudyFiles([frozenCopy("d43f718-shard-1.json"), out]);
  expect(merged).toMatchObject({ requested: 2000, samples: 1032 });
});

redisTest("the queue gives the same estimate", async ({ server }) => {
  const stop = new AbortController();
  const working = runWorker({ redis: server.url, workers: 1, signal: stop.signal });
  const queued = await figures({ ...FINE, redis: server.url }).finally(() => stop.abort());
  await working;
  expect(queued).toEqual(await figures(FINE));
});

test.each([
  [{ game: "carril", rows: 4 }, /Carril has no estimator/],
  [{ optimal: true }, /--optimal does not go with --rare: .*rate alone/],
  [{ each: "records.csv" }, /--each does not go with --rare: .*no records/],
  [{ retryUnknown: true, maxNodes: 1e9 }, /--retry-unknown does not go with --rare/],
  [{ shard: "1/2" }, /needs --deals/],
  [{ precision: 0.5 }, /share of the rate/],
  [{ precision: 1e-9 }, /share of the rate/],
  [{ precision: 0.1, deals: 10 }, /only one of the two/],
  [{ rare: "yes" }, /rare/],
])("%o is refused", async (options, why) => {
  await expect(play({ ...RARE, ...options })).rejects.toThrow(why);
});

test("text, CSV and the report give the estimate, and say when it is not reliable", async () => {
  const [good, poor] = [await study({ ...RARE, rows: 14 }), await study({ ...RARE, deals: 50 })];
  const [, ...repeat] = studyCommand(good).split(" ");
  const { stdout } = fichas(repeat);
  expect(stdout).toMatch(
    /Win rate 1\.\d\de-5% .*\n {2}1 in \d\.\d+M, by planted pairings\n {2}4,096 samples/,
  );
  expect(stdout).not.toMatch(/undefined|NaN|reliable|unproved/);
  expect(fichas("study suma --rows 7 --rare --deals 50").stdout).toMatch(
    /Not reliable: it rests on \d+ effective/,
  );

  const [header, ...rows] = studiesToCsv([good, poor])
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const column = (name) => rows.map((row) => row[header.indexOf(name)]);
  expect(["rate", "samples", "reliable", "won"].map(column)).toEqual([
    [`${good.rate}`, `${poor.rate}`],
    ["4096", "50"],
    ["true", "false"],
    ["", ""],
  ]);

  const page = renderReport([good, poor, await study({ game: "suma", seed: 1 })]);
  expect(page.replace(/<\/?span[^>]*>/g, "")).toMatch(
    /Rare wins.*1\.\d\de-5%.*Not reliable.*--deals 4096 --rare/s,
  );
  expect(page).not.toMatch(/undefined|NaN/);
});
