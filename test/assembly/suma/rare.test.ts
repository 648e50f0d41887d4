import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gameOf } from "../../../src/games/setup.ts";
import { fittingSizes, LIMITS, resolveSetup, study } from "../../../src/index.ts";
import { DEFAULT_BUDGETS } from "../../../src/solver/engine/search.ts";
import { meanOf } from "../../../src/solver/study/rare/mean.ts";
import { weightOf } from "../../../src/solver/study/rare/weights.ts";
import { loadEngine } from "../../support/engines.ts";
import { exactRate, FIVE_BY_THREE } from "../../support/exact-rate.ts";

const CASES = JSON.parse(readFileSync(new URL("../../fixtures/cases/rare.json", import.meta.url), "utf8"));

const estimate = (options) => study({ game: "suma", rare: true, seed: 1, workers: 1, ...options });
const margin = ({ interval }) => (interval[1] - interval[0]) / 2;
const holds = ({ interval }, rate) => interval[0] <= rate && rate <= interval[1];

/** Within three standard errors, and the 95% margin of the rate itself. */
function expectNear(result, rate, rateMargin = 0) {
  expect(result).toMatchObject({ reliable: true, method: "planted pairings" });
  expect(Math.abs(result.rate - rate)).toBeLessThan(1.5 * Math.hypot(margin(result), rateMargin));
}

const ENUMERATED = [
  { suits: 4, rows: 5, cols: 2, columnSum: true },
  { suits: 4, rows: 5, cols: 2, columnSum: false },
  { suits: 4, rows: 10, cols: 1, columnSum: true },
  { suits: 5, rows: 15, cols: 1, columnSum: true, leaveOne: true },
].map((board) => ({ ...board, rate: exactRate(board) }));

/** The outcomes of a range of samples, by the method that has this option in the core. */
function weigh(engine, option, setup, first, count, { slice = 1e6, ...budgets } = {}) {
  const search = {
    optimal: false,
    depth: null,
    maxNodes: null,
    maxMemory: DEFAULT_BUDGETS.maxMemory,
    ...budgets,
  };
  const capacity = engine.configure({ setup, search, keepLine: false, options: [option] });
  const outcomes = [];
  while (outcomes.length < count) {
    const size = Math.min(capacity, count - outcomes.length);
    engine.loadDeals(gameOf(setup).estimator.sampler(setup, 7), first + outcomes.length, size);
    while (engine.run(slice) < size);
    for (let slot = 0; slot < size; slot++) outcomes.push(engine.outcome(slot));
  }
  return outcomes;
}

describe("the estimate", () => {
  test.each([...ENUMERATED, ...FIVE_BY_THREE])("is the exact rate of %o", async ({ rate, ...board }) => {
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

// Studies use it only on boards whose rates nothing else can give, so it is held to the small ones here.
describe("sequential Monte Carlo", () => {
  const engine = loadEngine();

  function meanWeight(board, samples, budgets) {
    const grades = {};
    const outcomes = weigh(engine, "Smc", resolveSetup({ game: "suma", ...board }), 0, samples, budgets);
    for (const { verdict, length } of outcomes)
      if (verdict !== "lost") grades[length] = (grades[length] ?? 0) + 1;
    return { ...meanOf(grades, samples), verdicts: new Set(outcomes.map(({ verdict }) => verdict)) };
  }

  function expectMean({ mean, standardError }, rate, rateMargin = 0) {
    expect(standardError).toBeLessThan(0.025 * rate);
    expect(Math.abs(mean - rate)).toBeLessThan(3 * Math.hypot(standardError, rateMargin / 2));
  }

  test.each([...ENUMERATED, ...FIVE_BY_THREE, ...CASES])(
    "gives the known rate of %o",
    ({ rate, error = 0, ...board }) => {
      expectMean(meanWeight(board, 1500), rate, rate * error);
    },
  );

  test.each([
    { suits: 8, rows: 4, cols: 9 },
    { suits: 8, rows: 4, cols: 9, columnSum: false },
    { suits: 6, rows: 3, cols: 7, leaveOne: true },
  ])("agrees with plain sampling on %o, where most deals have many wins", async (board) => {
    const plain = await study({ game: "suma", ...board, seed: 1, deals: 50_000, workers: 1 });
    expectMean(meanWeight(board, 1200), plain.rate, margin(plain));
  });

  test("leaves a sample unknown when its nodes run out, with a weight that is too high if anything", () => {
    const [{ rate, error: _, ...board }] = CASES;
    const starved = meanWeight(board, 500, { maxNodes: 200 });
    expect(starved.verdicts).toEqual(new Set(["unknown"]));
    expect(starved.mean).toBeGreaterThan(rate + 3 * starved.standardError);
  });

  test("is what a study of nine or ten columns uses", async () => {
    const { method, rate, nodes } = await estimate({ suits: 19, rows: 19, deals: 16 });
    expect({ method, rate, nodes }).toMatchInlineSnapshot(`
      {
        "method": "sequential Monte Carlo",
        "nodes": 1304698,
        "rate": 2.731148640577885e-13,
      }
    `);
    expect(await estimate({ suits: 16, rows: 17, deals: 16 })).toMatchObject({ method: "planted pairings" });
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
    const result = await estimate({ suits: 16, rows: 17, deals: 1000 });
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

test.each([
  ["Estimate", 12],
  ["Smc", 2],
])("a sample by %s is the same in any build, slices, batch and order, at every shape", (option, count) => {
  const [release, checked] = [loadEngine("release"), loadEngine("checked")];
  const setups = Array.from({ length: LIMITS.maxSuits - 1 }, (_, more) => fittingSizes("suma", more + 2))
    .flat()
    .flatMap((size) => [true, false].map((columnSum) => ({ ...size, columnSum })))
    .map((board) => resolveSetup({ game: "suma", leaveOne: true, ...board }))
    .filter((setup) => gameOf(setup).estimator.isFor(setup));
  expect(setups.length).toBeGreaterThan(40);
  const [maxNodes, half] = [5000, count / 2];
  for (const setup of setups) {
    const [later, earlier] = [half, 0].map((first) =>
      weigh(checked, option, setup, first, half, { maxNodes, slice: 3 }),
    );
    expect([...earlier, ...later]).toEqual(weigh(release, option, setup, 0, count, { maxNodes }));
  }
  const small = loadEngine("checked");
  weigh(small, option, setups.at(-1), 0, count, { maxNodes, maxMemory: LIMITS.minMemory });
  expect(small.memoryBytes).toBeLessThanOrEqual(LIMITS.minMemory);
});
