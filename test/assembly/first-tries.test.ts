// The quick searches that a deal meets first: Suma's bitboard search, and Carril's bounded breadth-first search and greedy probe.

import { describe, expect, test } from "vitest";
import { deal, formatDeal, isWon, parseDeal } from "../../src/index.ts";
import { loadEngine, solveOn } from "../support/engines.ts";
import { wander } from "../support/positions.ts";
import { carrilTruth, truthOf } from "../support/reference.ts";
import { scaled } from "../support/scale.ts";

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

describe("the bitboard search", () => {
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

  // There a tile may have one mate left, in its own column, and that pair alone keeps the board from being all uncovered.
  test.each([true, false])("gives the true verdict late in a game (column sum %s)", (columnSum) => {
    const late = [6, 9, 11].flatMap((moves) =>
      positionsOf(
        "suma",
        [
          [7, 4, 7],
          [8, 4, 9],
          [7, 2, 14],
        ],
        300,
        moves,
        { columnSum },
      ),
    );
    const verdicts = late
      .filter(({ cells }) => cells.includes(null))
      .map((position) => {
        const { verdict } = solveOn(checked, position);
        expect(verdict, formatDeal(position)).toBe(truthOf(position).verdict);
        return verdict;
      });
    expect(new Set(verdicts)).toEqual(new Set(["won", "lost"]));
  });

  test("loses at once where 0|0 and its only mate share a column, though both ends have a move", () => {
    const position = parseDeal("suma", "1|1 2|2 / 0|0 1|0 / 2|1 3|2 / 3|3 3|0 / 2|0 3|1");
    expect(solveOn(checked, position)).toMatchObject({ verdict: "lost", nodes: 0 });
  });
});

describe("the greedy probe", () => {
  // biome-ignore format: suits, rows, columns
  const small = positionsOf("carril", [[7, 3, 3], [9, 3, 3], [6, 3, 4], [7, 4, 3], [6, 4, 4], [16, 2, 4], [7, 6, 2]], scaled(500), 12);

  const truths = small.map((position) => carrilTruth(position, 600));

  test.each([
    ["packed", []],
    ["plain", ["PackedBoards"]],
  ])("gives the true verdict on %s boards, wherever slices end and hashes collide", (_, off) => {
    const seen = { won: 0, lost: 0 };
    for (const [index, position] of small.entries()) {
      const truth = truths[index];
      if (!truth) continue;
      const answer = solveOn(release, position, { disabledPruning: off });
      expect(answer.verdict, formatDeal(position)).toBe(truth.verdict);
      expect(solveOn(checked, position, { slice: 3, disabledPruning: [...off, "WideKeys"] })).toEqual(answer);
      seen[truth.verdict]++;
    }
    expect(Math.min(seen.won, seen.lost)).toBeGreaterThan(50);
  });

  test("answers on packed boards as on plain ones, whatever was solved before", () => {
    // biome-ignore format: suits, rows, columns
    const positions = positionsOf("carril", [[7, 4, 4], [16, 8, 2], [9, 3, 5], [7, 3, 4]], 400, 30);
    const answers = positions.map((position) => solveOn(release, position));
    for (const [index, position] of [...positions.entries()].reverse()) {
      expect(solveOn(release, position), formatDeal(position)).toEqual(answers[index]);
      const plain = solveOn(release, position, { disabledPruning: ["PackedBoards"] });
      expect(plain.verdict, formatDeal(position)).toBe(answers[index].verdict);
    }
  });

  test("keeps the verdicts of large boards", () => {
    let changed = 0;
    for (const position of positionsOf("carril", [[10, 6, 7]], 300, 0)) {
      const answer = solveOn(release, position);
      const without = solveOn(release, position, { disabledPruning: ["GreedyProbe"] });
      expect(answer.verdict, formatDeal(position)).toBe(without.verdict);
      if (answer.nodes !== without.nodes) changed++;
    }
    expect(changed).toBeGreaterThan(250);
  });
});

test("the packed breadth-first search makes the moves of the plain one", () => {
  // biome-ignore format: suits, rows, columns
  const sizes = [[7, 4, 4], [16, 4, 4], [7, 3, 3], [9, 3, 5], [12, 5, 3], [16, 2, 8], [4, 2, 2]];
  const seen = { won: 0, lost: 0 };
  for (const [index, position] of positionsOf("carril", sizes, 1400, 12).entries()) {
    const depth = solveOn(release, position, { depth: 0 }).lowerBound + (index % 11);
    const plain = solveOn(release, position, { depth, disabledPruning: ["GreedyProbe", "PackedBoards"] });
    const packed = solveOn(index % 3 ? release : checked, position, {
      depth,
      slice: 50,
      disabledPruning: ["GreedyProbe"],
    });
    expect(packed, formatDeal(position)).toEqual(plain);
    seen[plain.verdict]++;
  }
  expect(Math.min(seen.won, seen.lost)).toBeGreaterThan(200);
});
