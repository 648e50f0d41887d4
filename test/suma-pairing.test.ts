// The pairing search on boards where it has to learn. suma-pruning.test.ts holds it to the truth on small ones.

import fc from "fast-check";
import { expect, test } from "vitest";
import { deal, formatDeal, isWon, parseDeal } from "../src/index.ts";
import { casesOf } from "./support/cases.ts";
import { loadEngine, solveOn } from "./support/engines.ts";
import { wander } from "./support/positions.ts";
import { scaled } from "./support/scale.ts";

const release = loadEngine("release");
const checked = loadEngine("checked");
const ALONE = { disabledPruning: ["Turns"] };
const DESCENT = { disabledPruning: ["Pairing"] };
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
])("it agrees with the descent: %i suits, %i×%i", (...size) => {
  const verdicts = positionsOf(size, DEALS).map((position) => {
    const { verdict } = solveOn(release, position, DESCENT);
    expect(solveOn(checked, position, ALONE).verdict, formatDeal(position)).toBe(verdict);
    return verdict;
  });
  expect(verdicts).toContain("won");
  if (size[1] > 4) expect(verdicts).toContain("lost");
});

test("deals that the descent cannot decide in ten million nodes take it a fraction of that", () => {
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

test("with little memory it clears out its clauses sooner, and with none the descent goes on alone", () => {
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
      solveOn(release, position, { ...within(0), ...DESCENT }),
    );
  }
  expect(changed).toBeGreaterThan(3);
});
