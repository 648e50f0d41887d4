import { expect, test } from "vitest";
import { study } from "../../src/index.ts";
import { referenceRates } from "../support/cases.ts";

/** Enough to show a wrong rule or a biased dealer, in a fraction of a second each. */
function sampleSize({ game, rows, cols, depth }) {
  if (game === "suma") return rows * cols <= 28 ? 100_000 : 20_000;
  return depth === 30 || rows * cols <= 9 ? 40_000 : depth ? 5000 : 1000;
}

test.each(referenceRates())("$game, $suits suits, $rows×$cols agrees with reference %#", async (row) => {
  const { deals, won, lost, unknown, ...options } = row;
  const result = await study({
    ...options,
    seed: 2024,
    deals: sampleSize(row),
    workers: 1,
    maxNodes: 200_000,
  });
  const error = 4 * Math.sqrt((won / deals) * (1 - won / deals) * (1 / deals + 1 / result.deals));
  expect(result.unknown / result.deals).toBeLessThan(0.03);
  expect(result.rate).toBeLessThan((won + unknown) / deals + error);
  expect(result.rate + result.unknown / result.deals).toBeGreaterThan(won / deals - error);
});

// With no clashes a win takes 8n − 11 moves on an n×n board, and 6m + 2n − 13 when m > n.
test.each([
  [2, 2, 5],
  [3, 3, 13],
  [4, 4, 21],
  [5, 5, 29],
  [2, 5, 21],
  [5, 3, 23],
])("the quickest wins on %d×%d take the clash-free %d moves", async (rows, cols, moves) => {
  const { depths } = await study({
    game: "carril",
    suits: 19,
    rows,
    cols,
    seed: 1,
    depth: [moves - 1, moves],
  });
  expect(depths[0].lost).toBe(1000);
  expect(depths[1].won).toBeGreaterThan(0);
});
