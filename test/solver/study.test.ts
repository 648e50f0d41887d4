import { describe, expect, test } from "vitest";
import { deals, solveMany, study, winnableDeals } from "../../src/index.ts";
import { collect, watchedLibrary } from "../support/platforms.ts";

const timeless = ({ seconds, ...rest }) => rest;

/** What `solve` says of each deal, one at a time. */
function solveEach(setup, count, search = {}) {
  const positions = [...deals({ ...setup, count })].map(({ position }) => position);
  return collect(solveMany(positions, { ...search, workers: 1 }));
}

function countsOf(results) {
  const indices = (verdict) => [...results.keys()].filter((index) => results[index].verdict === verdict);
  const unknownIndices = indices("unknown");
  return {
    won: indices("won").length,
    lost: indices("lost").length,
    unknown: unknownIndices.length,
    unknownIndices,
  };
}

test.each([
  [{ game: "suma", seed: 5 }, { maxNodes: 20 }, 1500],
  [{ game: "suma", suits: 6, leaveOne: true, columnSum: false, seed: 5 }, {}, 300],
  [{ game: "carril", seed: 5 }, { maxNodes: 2000 }, 300],
  [{ game: "carril", rows: 3, cols: 4, upright: true, seed: 5 }, {}, 300],
])("a study of %j plays the deals that deal gives, as solve does", async (setup, search, count) => {
  const results = await solveEach(setup, count, search);
  const nodes = results.reduce((sum, result) => sum + result.nodes, 0);
  const result = await study({ ...setup, ...search, deals: count });
  expect(result).toMatchObject({
    ...countsOf(results),
    nodes,
    deals: count,
    requested: count,
    complete: true,
  });
});

test("a list of depths is answered on the same deals", async () => {
  const setup = { game: "carril", rows: 3, cols: 3, seed: 6 };
  const result = await study({ ...setup, deals: 1100, depth: ["none", 21, "2x", 21] });
  expect(result.depths.map(({ depth }) => depth)).toEqual([16, 21, null]);
  for (const each of result.depths) {
    expect(each).toMatchObject(countsOf(await solveEach(setup, 1100, { depth: each.depth })));
  }
  expect(result).toMatchObject(result.depths[2]);
});

describe("optimal", () => {
  const histogram = (results) => {
    const counts = {};
    for (const { length } of results) counts[length] = (counts[length] ?? 0) + 1;
    return counts;
  };

  test("Carril: lengths, the longest deals, and a band around the curve", async () => {
    const setup = { game: "carril", seed: 7 };
    const search = { optimal: true, maxNodes: 3000 };
    const results = (await solveEach(setup, 300, search)).map((result, index) => ({ ...result, index }));
    const result = await study({ ...setup, ...search, deals: 300 });
    const proved = results.filter(({ optimal }) => optimal);
    expect(result.lengths).toEqual(histogram(proved));
    expect(result.unproved).toBe(result.won - proved.length);
    expect(result.unproved).toBeGreaterThan(0);
    const longest = proved.sort((a, b) => b.length - a.length).slice(0, 10);
    expect(result.longest).toEqual(longest.map(({ index, length }) => ({ index, length })));
    for (const { depth, sure, possible } of result.curve) {
      expect(sure).toBe(results.filter((each) => each.verdict === "won" && each.length <= depth).length);
      expect(possible).toBe(
        results.filter((each) => each.verdict !== "lost" && each.lowerBound <= depth).length,
      );
    }
    expect(result.curve.at(-1)).toMatchObject({ sure: result.won, possible: result.won + result.unknown });
  });

  test("Suma: the most pairs of every deal", async () => {
    const result = await study({ game: "suma", seed: 7, deals: 300, optimal: true });
    expect(result.lengths).toEqual(
      histogram(await solveEach({ game: "suma", seed: 7 }, 300, { optimal: true })),
    );
  });
});

describe("workers", () => {
  test.each([
    { game: "suma", seed: 8, deals: 140_000, maxNodes: 15 },
    { game: "carril", seed: 8, deals: 700, optimal: true, maxNodes: 1000, depth: [30, "none"] },
  ])("%j is the same on this thread and on 2 and 5 workers, with or without crashes", async (options) => {
    const expected = timeless(await study({ ...options, workers: 1 }));
    expect(expected.unknownIndices).toHaveLength(Math.min(expected.unknown, 1000));
    expect(timeless(await watchedLibrary().study({ ...options, workers: 5 }))).toEqual(expected);
    const crashing = watchedLibrary({ kills: (task) => task === 1 });
    expect(timeless(await crashing.study({ ...options, workers: 2 }))).toEqual(expected);
  });

  test("a block that keeps killing its worker ends the study with the cause", async () => {
    const doomed = watchedLibrary({ kills: () => true }).study({ game: "suma", workers: 1 });
    await expect(doomed).rejects.toMatchObject({
      code: "run-failed",
      message: expect.stringContaining("exit code"),
    });
  });

  test("are not started for a single block", async () => {
    const library = watchedLibrary({ searchesHere: true });
    await library.study({ game: "suma", workers: 4 });
    expect(library.tasksByWorker).toEqual([]);
  });
});

describe("a study that is stopped has the counts of its first deals", () => {
  async function expectPrefix(options, stopping, stopped) {
    const result = await study({ ...options, ...stopping, deals: 1e12 });
    expect(result).toMatchObject({ requested: 1e12, complete: false, stopped });
    const { won, lost, nodes } = await study({ ...options, deals: result.deals });
    expect(result).toMatchObject({ won, lost, nodes });
  }

  test("by its timeout", () =>
    expectPrefix({ game: "suma", seed: 9, workers: 2 }, { timeout: 0.3 }, "timeout"));

  test("by its signal", () => {
    const controller = new AbortController();
    const stopping = {
      signal: controller.signal,
      onProgress: ({ deals }) => deals > 0 && controller.abort(),
    };
    return expectPrefix({ game: "carril", seed: 9, depth: [22, 26], workers: 2 }, stopping, "cancelled");
  });

  test("or of none", async () => {
    const result = await study({ game: "suma", signal: AbortSignal.abort() });
    expect(result).toMatchObject({ deals: 0, rate: null, interval: [0, 1], complete: false });
  });
});

test("winnable deals keep their indices, and skip none that is won", async () => {
  const setup = { game: "suma", columnSum: false, seed: 10 };
  const results = await solveEach(setup, 400);
  const expected = [...results.keys()]
    .filter((index) => index >= 7 && results[index].verdict === "won")
    .slice(0, 50);
  for (const find of [winnableDeals, watchedLibrary().winnableDeals]) {
    const found = await collect(find({ ...setup, index: 7, count: 50, workers: 2 }));
    expect(found.map(({ index }) => index)).toEqual(expected);
    expect(found[49]).toEqual([...deals({ ...setup, index: expected[49] })][0]);
  }
});

test.each([
  [2, 2],
  [2, 3],
  [5, 2],
  [3, 3],
  [3, 5],
  [4, 4],
])("on %i×%i, winnable deals are refused at just the depths that no deal reaches", async (rows, cols) => {
  const options = { game: "carril", suits: 19, rows, cols, seed: 1, workers: 1 };
  const { lengths } = await study({ ...options, deals: 100, optimal: true, depth: 30 });
  const depth = Math.min(...Object.keys(lengths).map(Number));
  expect(await collect(winnableDeals({ ...options, depth }))).toHaveLength(1);
  expect(() => winnableDeals({ ...options, depth: depth - 1 })).toThrow(`at least ${depth} moves`);
});
