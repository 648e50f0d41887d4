import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatDeal, isWon, verify } from "../../src/index.ts";
import { BUILDS, loadEngine, solveOn } from "../support/engines.ts";
import { smallCarril, smallSuma } from "../support/positions.ts";
import { truthOf } from "../support/reference.ts";
import { runs } from "../support/scale.ts";

const MOST_STATES = 3000;
const RUNS = runs(400);
const engines = BUILDS.map((build) => loadEngine(build));

/** Whatever an answer claims must be true. Returns whether it settled the question. */
function expectSound(position, search, answer, truth) {
  const depth = search.depth ?? Infinity;
  const won = truth.verdict === "won" && truth.length <= depth;
  if (answer.verdict !== "unknown") expect(answer.verdict).toBe(won ? "won" : "lost");
  if (answer.verdict === "won") {
    expect(verify(position, answer.moves).status).toBe("won");
    expect(answer.length).toBeLessThanOrEqual(depth);
  }
  if (answer.verdict === "lost") expect(answer.proof).not.toBe("none");
  if (answer.optimal) expect(answer.length).toBe(truth.length);
  if (truth.verdict === "won") expect(answer.lowerBound ?? 0).toBeLessThanOrEqual(truth.length);
  expect(answer.upperBound ?? Infinity).toBeGreaterThanOrEqual(truth.length ?? 0);
  const settled =
    answer.verdict !== "unknown" && (answer.optimal || !search.optimal || answer.length === null);
  if (!settled) expect(["nodes", "memory"]).toContain(answer.reason);
  return settled;
}

describe.each([
  ["carril", smallCarril],
  ["suma", smallSuma],
])("%s, against a search with no pruning", (game, positions) => {
  const problems = fc
    .record({
      position: positions.filter((position) => !isWon(position)),
      optimal: fc.boolean(),
      // Depths at and just beside the shortest length are the ones that can go wrong.
      slack: game === "carril" ? fc.option(fc.integer({ min: -2, max: 3 }), { freq: 2 }) : fc.constant(null),
      // With neither sleep nor a table, Suma tries every order of moves: suma-pruning.test.ts has boards for that.
      disabledPruning: fc
        .subarray(engines[0].pruningRules({ game }))
        .filter((rules) => !(rules.includes("SleepSets") && rules.includes("TranspositionTable"))),
    })
    .map(({ position, slack, ...search }) => {
      const truth = truthOf(position, MOST_STATES);
      const depth = slack === null ? null : Math.max(0, (truth?.length ?? 30) + slack);
      return { text: formatDeal(position), position, truth, search: { ...search, depth } };
    })
    .filter(({ truth }) => truth !== undefined);

  test("both builds give the true answer, the same wherever slices end", () => {
    const property = fc.property(
      problems,
      fc.integer({ min: 1, max: 50 }),
      ({ position, truth, search }, slice) => {
        const answer = solveOn(engines[0], position, search);
        expect(expectSound(position, search, answer, truth)).toBe(true);
        expect(solveOn(engines[1], position, { ...search, slice })).toEqual(answer);
      },
    );
    fc.assert(property, RUNS);
  });

  test("tiny budgets may leave a deal open, and never make an answer wrong", () => {
    const budgets = fc.record({
      maxNodes: fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 20_000 })),
      // The arena is what is left beyond the core's fixed 2 MB.
      maxMemory: fc.integer({ min: 8, max: 22 }).map((bits) => 2 ** 21 + 2 ** bits),
    });
    const seen = new Set();
    const property = fc.property(problems, budgets, ({ position, truth, search }, budget) => {
      for (const engine of engines) {
        seen.add(expectSound(position, search, solveOn(engine, position, { ...search, ...budget }), truth));
      }
    });
    fc.assert(property, RUNS);
    expect(seen).toEqual(new Set([true, false]));
  });
});
