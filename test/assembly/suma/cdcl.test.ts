// Clause learning on boards where it has to learn. pruning.test.ts holds it to the truth on small ones.

import fc from "fast-check";
import { expect, test } from "vitest";
import { deal, formatDeal, isWon, parseDeal } from "../../../src/index.ts";
import { casesOf } from "../../support/cases.ts";
import { loadEngine, solveOn } from "../../support/engines.ts";
import { wander } from "../../support/positions.ts";
import { scaled } from "../../support/scale.ts";

const release = loadEngine("release");
const checked = loadEngine("checked");
const ALONE = { disabledPruning: ["Portfolio"] };
const BACKJUMPING = { disabledPruning: ["ClauseLearning"] };
const FIXED_BYTES = 2 ** 21;
const DEALS = scaled(40);

/** Every other one without column sum, and every third in mid-game. */
function positionsOf([suits, rows, cols], count) {
  const choices = fc.sample(fc.array(fc.nat(11), { maxLength: 8 }), { seed: suits, numRuns: count });
  return choices
    .map((moves, index) => {
      const columnSum = index % 2 === 0;
      const dealt = deal({ game: "suma", suits, rows, cols, columnSum, leaveOne: true, seed: 13, index });
      return index % 3 === 0 ? wander(dealt, moves) : dealt;
    })
    .filter((position) => !isWon(position));
}

const hard = positionsOf([19, 10, 19], 40).filter(
  (position) => solveOn(release, position, { maxNodes: 10_000 }).verdict === "unknown",
);

test.each([
  [11, 6, 11],
  [13, 7, 13],
  [14, 7, 15],
  [15, 8, 15],
  [15, 4, 30],
])("it agrees with backjumping: %i suits, %i×%i", (...size) => {
  const verdicts = positionsOf(size, DEALS).map((position) => {
    const { verdict } = solveOn(release, position, BACKJUMPING);
    expect(solveOn(checked, position, ALONE).verdict, formatDeal(position)).toBe(verdict);
    return verdict;
  });
  expect(verdicts).toContain("won");
  if (size[1] > 4) expect(verdicts).toContain("lost");
});

test.each([
  [10, 5, 11],
  [11, 6, 11],
  [12, 6, 13],
  [13, 7, 13],
])("MaxSAT agrees with branch and bound, alone and in turns: %i suits, %i×%i", (...size) => {
  let lost = 0;
  for (const position of positionsOf(size, DEALS)) {
    const known = solveOn(release, position, {
      optimal: true,
      disabledPruning: ["MaxSat"],
      maxNodes: 100_000,
    });
    if (known.verdict !== "lost") continue;
    const alone = solveOn(checked, position, { optimal: true, ...ALONE });
    expect(alone.length, formatDeal(position)).toBeGreaterThanOrEqual(known.length);
    expect(alone.length, formatDeal(position)).toBeLessThanOrEqual(known.upperBound);
    const inTurns = solveOn(release, position, { optimal: true });
    expect(inTurns).toMatchObject({ length: alone.length, optimal: true });
    expect(solveOn(release, position, { optimal: true, maxNodes: inTurns.nodes, slice: 7 })).toEqual(inTurns);
    const cramped = { optimal: true, ...ALONE, maxMemory: FIXED_BYTES + 2 ** 15 };
    expect(solveOn(checked, position, cramped).length).toBe(alone.length);
    lost += known.optimal;
  }
  expect(lost).toBeGreaterThan(DEALS / 5);
});

test("deals that backjumping cannot decide in ten million nodes take it a fraction of that", () => {
  for (const { deal, verdict } of casesOf("suma-tail").slice(0, scaled(6))) {
    expect(solveOn(release, parseDeal("suma", deal), { maxNodes: 4_000_000 }).verdict, deal).toBe(verdict);
  }
});

test("its turns end alike in any slices, and a budget is met to the node", () => {
  const decided = hard
    .map((position) => ({ position, whole: solveOn(release, position, { maxNodes: 40_000 }) }))
    .filter(({ whole }) => whole.verdict !== "unknown");
  expect(decided.length).toBeGreaterThan(1);
  for (const { position, whole } of decided) {
    expect(solveOn(release, position, { maxNodes: whole.nodes, slice: 7 })).toEqual(whole);
    const short = solveOn(release, position, { maxNodes: whole.nodes - 1 });
    expect(short).toMatchObject({ verdict: "unknown", reason: "nodes", nodes: whole.nodes - 1 });
  }
});

test("with little memory it clears out its clauses sooner, and with none backjumping goes on alone", () => {
  const within = (bytes) => ({ ...ALONE, maxMemory: FIXED_BYTES + bytes, maxNodes: 20_000 });
  let changed = 0;
  for (const position of positionsOf([16, 8, 17], 16)) {
    const roomy = solveOn(release, position, ALONE);
    for (const bytes of [2 ** 15, 2 ** 17]) {
      const cramped = solveOn(checked, position, within(bytes));
      expect([roomy.verdict, "unknown"]).toContain(cramped.verdict);
      if (cramped.verdict === roomy.verdict && cramped.nodes !== roomy.nodes) changed++;
    }
    expect(solveOn(release, position, within(0))).toEqual(
      solveOn(release, position, { ...within(0), ...BACKJUMPING }),
    );
  }
  expect(changed).toBeGreaterThan(3);
});
