import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_BUDGETS } from "../src/engine/search.ts";
import { gameOf } from "../src/games/setup.ts";
import { fittingSizes, LIMITS, resolveSetup, study } from "../src/index.ts";
import { meanOf } from "../src/study/rare/mean.ts";
import { weightOf } from "../src/study/rare/weights.ts";
import { loadEngine } from "./support/engines.ts";
import { exactRate, FIVE_BY_THREE } from "./support/exact-rate.ts";

const CASES = JSON.parse(readFileSync(new URL("fixtures/cases/rare.json", import.meta.url), "utf8"));

const estimate = (options) => study({ game: "suma", rare: true, seed: 1, workers: 1, ...options });
const margin = ({ interval }) => (interval[1] - interval[0]) / 2;
const holds = ({ interval }, rate) => interval[0] <= rate && rate <= interval[1];

/** Within three standard errors, and the 95% margin of the rate itself. */
function expectNear(result, rate, rateMargin = 0) {
  expect(result).toMatchObject({ reliable: true, method: "planted pairings" });
  expect(Math.abs(result.rate - rate)).toBeLessThan(1.5 * Math.hypot(margin(result), rateMargin));
}

describe("the estimate", () => {
  const enumerated = [
    { suits: 4, rows: 5, cols: 2, columnSum: true },
    { suits: 4, rows: 5, cols: 2, columnSum: false },
    { suits: 4, rows: 10, cols: 1, columnSum: true },
    { suits: 5, rows: 15, cols: 1, columnSum: true, leaveOne: true },
  ].map((board) => ({ ...board, rate: exactRate(board) }));

  test.each([...enumerated, ...FIVE_BY_THREE])("is the exact rate of %o", async ({ rate, ...board }) => {
    expectNear(await estimate({ ...board, precision: 0.01 }), rate);
  });

  test.runIf(process.env.EXACT_RATES).each(FIVE_BY_THREE)(
    "is held to a true figure for %o",
    (board) => expect(exactRate(board)).toBe(board.rate),
    600_000,
  );

  test.each(CASES)("agrees with an independent one for %o", async ({ rate, error, ...board }) => {
    const result = await estimate(board);
    expectNear(result, rate, rate * error);
    expect(margin(result)).toBeLessThanOrEqual(0.05 * result.rate);
  });

  test.each([true, false])(
    "agrees with plain sampling under leave one (column sum: %s)",
    async (columnSum) => {
      const board = { suits: 6, rows: 7, cols: 3, leaveOne: true, columnSum };
      const plain = await study({
        game: "suma",
        ...board,
        seed: 1,
        deals: columnSum ? 400_000 : 1_000_000,
        workers: 1,
      });
      expect(plain.won).toBeGreaterThan(30);
      expectNear(await estimate(board), plain.rate, margin(plain));
    },
  );

  test("of a wide board is the plain study's", async () => {
    const result = await estimate({ suits: 8, rows: 6 });
    const { rate, interval } = await study({
      game: "suma",
      suits: 8,
      rows: 6,
      seed: 1,
      deals: result.samples,
    });
    expect(result).toMatchObject({ method: "plain sampling", reliable: true, rate, interval });
    expect(margin(result)).toBeLessThanOrEqual(0.05 * rate);
  });
});

test("a seed's samples stay as they are, or the solver version is raised", async () => {
  const { rate, nodes } = await estimate({ suits: 8, rows: 12 });
  expect({ rate, nodes }).toEqual({ rate: 6.079571903683245e-7, nodes: 79776 });
});

describe("the interval", () => {
  test("holds the exact rate nine times in ten or more, and is no wider than it need be", async () => {
    const [{ rate, ...board }] = FIVE_BY_THREE;
    const offsets = [];
    for (let seed = 0; seed < 100; seed++) {
      const result = await estimate({ ...board, seed, deals: 1024 });
      offsets.push(Math.abs(result.rate - rate) / margin(result));
    }
    expect(offsets.filter((offset) => offset <= 1).length).toBeGreaterThanOrEqual(90);
    expect(offsets.filter((offset) => offset <= 0.5).length).toBeLessThan(85);
  });

  test("is wide where a few weights carry the sum", async () => {
    const result = await estimate({ suits: 19, rows: 19, deals: 1000 });
    expect(result).toMatchObject({ reliable: false, samples: 1000, interval: [expect.any(Number), 1] });
    expect(result.interval[0]).toBeLessThan(result.rate / 30);
  });

  test("allows for samples whose budget runs out", async () => {
    const board = { suits: 11, rows: 11, deals: 4096 };
    const [whole, starved] = [await estimate(board), await estimate({ ...board, maxNodes: 60 })];
    expect(whole).toMatchObject({ reliable: true, unknownSamples: 0 });
    expect(starved.reliable).toBe(false);
    expect(starved.unknownSamples).toBeGreaterThan(100);
    expect(starved.rate).toBeLessThan(whole.interval[0]);
    expect(whole.interval.every((end) => holds(starved, end))).toBe(true);
  });

  test.each([
    [0.4, true],
    [0.8, false],
  ])("finds the shape of a Pareto tail of %f, however many samples are effective", (shape, isTrusted) => {
    const samples = 2 ** 30;
    // Cut off below the heaviest, as a lucky run would be.
    const above = (grade) =>
      Math.floor(samples * ((weightOf(grade - 1) + weightOf(grade)) / 2) ** (-1 / shape));
    const grades = {};
    for (let grade = 1; above(grade) > 30; grade++) grades[grade] = above(grade) - above(grade + 1);
    const found = meanOf(grades, samples);
    expect(found.effective).toBeGreaterThan(10_000);
    expect(found.tail).toBeCloseTo(shape, 1);
    expect(found.isTrusted).toBe(isTrusted);
  });
});

test("a sample is the same in any build, slices, batch and order, at every shape", () => {
  const engines = [loadEngine("release"), loadEngine("checked")];
  const search = { optimal: false, depth: null, maxNodes: 5000, maxMemory: DEFAULT_BUDGETS.maxMemory };
  function weigh(engine, setup, first, count, slice, maxMemory = search.maxMemory) {
    engine.configure({ setup, search: { ...search, maxMemory }, keepLine: false, options: ["Estimate"] });
    engine.loadDeals(gameOf(setup).estimator.sampler(setup, 7), first, count);
    while (engine.run(slice) < count);
    return Array.from({ length: count }, (_, slot) => engine.outcome(slot));
  }
  const setups = Array.from({ length: LIMITS.maxSuits - 1 }, (_, more) => fittingSizes("suma", more + 2))
    .flat()
    .flatMap((size) => [true, false].map((columnSum) => ({ ...size, columnSum })))
    .map((board) => resolveSetup({ game: "suma", leaveOne: true, ...board }))
    .filter((setup) => gameOf(setup).estimator.isFor(setup));
  expect(setups.length).toBeGreaterThan(40);
  for (const setup of setups) {
    const whole = weigh(engines[0], setup, 0, 12, 1e6);
    const later = weigh(engines[1], setup, 5, 7, 3);
    expect([...weigh(engines[1], setup, 0, 5, 3), ...later]).toEqual(whole);
  }
  const small = loadEngine("checked");
  weigh(small, setups.at(-1), 0, 12, 1e6, LIMITS.minMemory);
  expect(small.memoryBytes).toBeLessThanOrEqual(LIMITS.minMemory);
});
