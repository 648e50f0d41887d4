import { expect, test } from "vitest";
import {
  deal,
  deals,
  grade,
  LIMITS,
  play,
  solve,
  solveMany,
  verify,
  winnableDeals,
} from "../../src/index.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { winnableDeals as withPatience } from "../../src/solver/study/winnable.ts";
import { everyLine, spelling } from "../support/lines.ts";
import { collect, ENDLESS, watchedLibrary } from "../support/platforms.ts";

const SMALL = { game: "carril", suits: 9, rows: 3, cols: 3, seed: 1 };
const positionsOf = (options) => [...deals(options)].map(({ position }) => position);
/** It has 17,874 pairings. */
const LOOSE = deal({ game: "suma", suits: 10, rows: 5, leaveOne: true, seed: 1, index: 5 });

test.each([SMALL, { game: "suma", suits: 5, leaveOne: true, seed: 1 }])(
  "lines are counted without being asked for optimal: %j",
  async (setup) => {
    const positions = positionsOf({ ...setup, count: 30 });
    const results = await collect(solveMany(positions, { allLines: true, workers: 1 }));
    for (const [at, { lineCount, lines }] of results.entries()) {
      const truth = everyLine(positions[at], Infinity);
      expect([lineCount, lines.map((line) => spelling(positions[at], line)).sort()]).toEqual([
        truth.length,
        truth,
      ]);
    }
    expect(new Set(results.map(({ lineCount }) => Math.min(lineCount, 2))).size).toBe(3);
  },
);

test("a won position has the empty line, and a depth may leave none", async () => {
  const position = deal({ game: "carril", seed: 3 });
  const { moves, length, lineCount } = await solve(position, { countLines: true });
  expect(await solve(moves.reduce(play, position), { allLines: true })).toMatchObject({
    lineCount: 1,
    lines: [[]],
  });
  expect(await solve(position, { countLines: true, depth: length + 4 })).toMatchObject({ lineCount });
  expect(await solve(position, { countLines: true, depth: length - 1 })).toMatchObject({ lineCount: 0 });
  for (const shared of [{ threads: 2 }, { knownLine: moves }])
    expect(await solve(position, { countLines: true, grade: true, ...shared })).toMatchObject({
      lineCount,
      grade: { games: 1000 },
    });
});

test("a count that a budget ends is null, and its nodes are the deal's", async () => {
  const cut = await solve(LOOSE, { countLines: true, maxNodes: 5000, stats: true });
  expect(cut).toMatchObject({ verdict: "won", lineCount: null, reason: "nodes", nodes: 5000 });
  expect(cut.leastLineCount).toBeGreaterThan(1);
  expect(Object.values(cut.stages).reduce((sum, nodes) => sum + nodes)).toBe(5000);
  expect(await solve(ENDLESS, { countLines: true, maxNodes: 10_000 })).toMatchObject({
    verdict: "won",
    lineCount: null,
  });
  expect(await solve(ENDLESS, { countLines: true, maxNodes: 1 })).toMatchObject({
    verdict: "unknown",
    lineCount: null,
  });

  const vast = deal({ game: "suma", suits: 15, rows: 4, seed: 1 });
  expect(await solve(vast, { countLines: true, timeout: 0.2 })).toMatchObject({
    lineCount: null,
    reason: "timeout",
  });
  const stop = new AbortController();
  const onProgress = ({ counted }) => counted > 0 && stop.abort();
  expect(await solve(vast, { countLines: true, signal: stop.signal, onProgress })).toMatchObject({
    verdict: "won",
    lineCount: null,
    reason: "cancelled",
  });
});

test("the list stops at its limit, and the count goes on", async () => {
  const position = LOOSE;
  const { lines, lineCount } = await solve(position, { allLines: true });
  expect(lineCount).toBeGreaterThan(LIMITS.maxLines);
  expect(lineCount).toBe((await solve(position, { countLines: true })).lineCount);
  expect(new Set(lines.map((line) => spelling(position, line))).size).toBe(LIMITS.maxLines);
  expect(verify(position, lines.at(-1)).status).toBe("won");
});

test("long lines are listed only as far as their record can be read back", async () => {
  const position = deal({ game: "suma", suits: 15, rows: 4, seed: 1 });
  const result = await solve(position, { allLines: true, maxNodes: 300_000 });
  expect(result.lines).toHaveLength(Math.floor(LIMITS.maxListedMoves / 60));
  expect(JSON.stringify(result).length).toBeLessThan(LIMITS.maxJsonBytes);
});

test("solve's grade is that of grade", async () => {
  const positions = [
    ...positionsOf({ game: "suma", seed: 1, count: 12 }),
    ...positionsOf({ ...SMALL, count: 6 }),
  ];
  for (const position of positions) {
    const { difficulty, wins, games } = await grade(position);
    expect((await solve(position, { grade: true })).grade).toEqual({ difficulty, wins, games });
  }
});

test.each([
  [SMALL, { length: 17 }, ({ length }) => length === 17],
  [
    SMALL,
    { length: "18..24", unique: true },
    ({ length, lineCount }) => length >= 18 && length <= 24 && lineCount === 1,
  ],
  [SMALL, { length: "21..", depth: 27 }, ({ length }) => length >= 21 && length <= 27],
  [{ ...SMALL, upright: true }, { length: [0, 19], difficulty: "easy" }, ({ length }) => length <= 19],
  [SMALL, { unique: true, depth: 15 }, ({ length, lineCount }) => length <= 15 && lineCount === 1],
  [{ game: "suma", seed: 1 }, { unique: true, difficulty: "medium" }, ({ lineCount }) => lineCount === 1],
])(
  "deals to order are all those of the seed that fit, for any workers: %j %j",
  async (setup, order, fits) => {
    const request = { ...setup, ...order, count: 4 };
    const found = await collect(winnableDeals({ ...request, workers: 1 }));
    const positions = positionsOf({ ...setup, count: found.at(-1).index + 1 });
    const results = await collect(solveMany(positions, { countLines: true, workers: 1 }));
    const fitting = [];
    for (const [index, result] of results.entries()) {
      if (result.verdict !== "won" || !fits(result)) continue;
      if (!order.difficulty || (await grade(positions[index])).difficulty === order.difficulty)
        fitting.push({ index, length: result.length });
    }
    expect(found).toMatchObject(fitting);
    if (order.unique)
      expect(await collect(watchedLibrary().winnableDeals({ ...request, workers: 2 }))).toEqual(found);
  },
);

test.each([
  [{ length: 40 }, /it takes 21, 23, 25… moves/],
  [{ length: "5..20" }, /it takes 21, 23/],
  [{ length: "22..22" }, /it takes 21, 23/],
  [{ length: "30..50", depth: 30 }, /31 moves or more is within depth 30/],
  [{ length: "50..40" }, /rising range/],
  [{ length: ".." }, /rising range/],
  [{ length: [] }, /rising range/],
  [{ length: 40.5 }, /whole number/],
  [{ length: "41..20000" }, /at most 10,000/],
  [{ game: "suma", length: 14 }, /Suma takes no length/],
])("an order that no deal could meet is refused at once: %j", (order, message) => {
  expect(() => winnableDeals({ game: "carril", ...order })).toThrow(message);
});

test.each([
  { ...SMALL, length: 901 },
  { game: "suma", rows: 1, unique: true },
])("one that finds nothing gives up: %j", async (order) => {
  const search = withPatience(nodePlatform, { ...order, workers: 1 }, 20_000);
  await expect(collect(search)).rejects.toMatchObject({
    code: "run-failed",
    problem: { kind: "none-found" },
  });
});
