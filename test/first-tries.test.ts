// The quick searches that a deal meets first: Suma's sprint, and Carril's flood and dive.

import { describe, expect, test } from "vitest";
import { deal, formatDeal, isWon, parseDeal } from "../src/index.ts";
import { loadEngine, solveOn } from "./support/engines.ts";
import { wander } from "./support/positions.ts";
import { carrilTruth, truthOf } from "./support/reference.ts";
import { scaled } from "./support/scale.ts";

const release = loadEngine("release");
const checked = loadEngine("checked");

/** Every other one is in mid-game. */
function positionsOf(game, sizes, count, moves, rules = {}) {
  return Array.from({ length: count }, (_, index) => {
    const [suits, rows, cols] = sizes[index % sizes.length];
    const choices = Array.from({ length: index % 2 ? moves : 0 }, (_, move) => (index >> (move % 11)) + move);
    return wander(deal({ game, suits, rows, cols, seed: 23, index, ...rules }), choices);
  }).filter((position) => !isWon(position));
}

describe("the sprint", () => {
  // biome-ignore format: suits, rows, columns
  const SIZES = [[3, 2, 3], [4, 2, 5], [4, 5, 2], [7, 4, 7], [7, 7, 4]];

  test.each([true, false])("gives the true verdict, often with no search (column sum %s)", (columnSum) => {
    const seen = { won: 0, lost: 0, atOnce: 0 };
    for (const position of positionsOf("suma", SIZES, 600, 3, { columnSum })) {
      const { verdict, nodes } = solveOn(checked, position);
      expect(verdict, formatDeal(position)).toBe(truthOf(position).verdict);
      seen[nodes === 0 ? "atOnce" : verdict]++;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
  });

  test("loses at once where 0|0 and its only mate share a column, though both ends have a move", () => {
    const position = parseDeal("suma", "1|1 2|2 / 0|0 1|0 / 2|1 3|2 / 3|3 3|0 / 2|0 3|1");
    expect(solveOn(checked, position)).toMatchObject({ verdict: "lost", nodes: 0 });
  });
});

describe("the dive", () => {
  // biome-ignore format: suits, rows, columns
  const small = positionsOf("carril", [[7, 3, 3], [9, 3, 3], [6, 3, 4], [7, 4, 3], [6, 4, 4]], scaled(500), 12);

  test("gives the verdict of a search with no pruning, wherever slices end and hashes collide", () => {
    const seen = { won: 0, lost: 0 };
    for (const position of small) {
      const truth = carrilTruth(position, 600);
      if (!truth) continue;
      const answer = solveOn(release, position);
      expect(answer.verdict, formatDeal(position)).toBe(truth.verdict);
      expect(solveOn(checked, position, { slice: 3, disabledPruning: ["WideKeys"] })).toEqual(answer);
      seen[truth.verdict]++;
    }
    expect(Math.min(seen.won, seen.lost)).toBeGreaterThan(50);
  });

  test("keeps the verdicts of large boards, and spares them most of their long searches", () => {
    const long = { with: 0, without: 0 };
    for (const position of positionsOf("carril", [[10, 6, 7]], 1000, 0)) {
      const answer = solveOn(release, position);
      const without = solveOn(release, position, { disabledPruning: ["Dive"] });
      expect(answer.verdict, formatDeal(position)).toBe(without.verdict);
      if (answer.nodes > 4000) long.with++;
      if (without.nodes > 4000) long.without++;
    }
    expect(long.with).toBeLessThan(long.without / 2);
  });
});

test("the packed flood makes the moves of the plain one", () => {
  // biome-ignore format: suits, rows, columns
  const sizes = [[7, 4, 4], [16, 4, 4], [7, 3, 3], [9, 3, 5], [12, 5, 3], [16, 2, 8], [4, 2, 2]];
  const seen = { won: 0, lost: 0 };
  for (const [index, position] of positionsOf("carril", sizes, 1400, 12).entries()) {
    const depth = solveOn(release, position, { depth: 0 }).lowerBound + (index % 11);
    const plain = solveOn(release, position, { depth, disabledPruning: ["Packing"] });
    const packed = solveOn(index % 3 ? release : checked, position, { depth, slice: 50 });
    expect(packed, formatDeal(position)).toEqual(plain);
    seen[plain.verdict]++;
  }
  expect(Math.min(seen.won, seen.lost)).toBeGreaterThan(200);
});
