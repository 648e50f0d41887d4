// Boards too large for a plain search: the answer is planted, or must survive a change that cannot alter it.

import fc from "fast-check";
import { expect, test } from "vitest";
import { createPosition } from "../../../src/games/position.ts";
import { setupOf } from "../../../src/games/setup.ts";
import { deal, formatDeal, parseDeal } from "../../../src/index.ts";
import { readAnswer } from "../../../src/solver/engine/answer.ts";
import { DEFAULT_BUDGETS } from "../../../src/solver/engine/search.ts";
import { loadEngine, solveOn } from "../../support/engines.ts";
import { scaled } from "../../support/scale.ts";

const release = loadEngine("release");
const checked = loadEngine("checked");

const dealOf = ([suits, rows, cols], index, columnSum = true) =>
  deal({ game: "suma", suits, rows, cols, columnSum, leaveOne: true, seed: 11, index });

const EVERY_SIZE = [];
for (let suits = 2; suits <= 19; suits++) {
  const tiles = (suits * (suits + 1)) / 2;
  for (let rows = 1; rows <= 32; rows++) {
    if (tiles % rows === 0 && tiles / rows <= 32) EVERY_SIZE.push([suits, rows, tiles / rows]);
  }
}

/** Lays a shuffled set pair by pair, each on the two shortest columns, so that taking them back wins. */
function plantWin(shuffled, tieBreaks) {
  const { suits, rows, cols } = shuffled;
  const pips = ([left, right]) => left + right;
  const stock = [...shuffled.cells];
  const draw = (total) =>
    stock.splice(
      stock.findIndex((tile) => pips(tile) === total),
      1,
    )[0];
  const columns = Array.from({ length: cols }, () => []);
  const lay = (tiles) => {
    const ranked = columns.map((column) => ({ column, rank: column.length + tieBreaks.pop() }));
    ranked.sort((a, b) => a.rank - b.rank);
    for (const [index, tile] of tiles.entries()) ranked[index % cols].column.push(tile);
  };
  if (stock.length % 2 === 1) lay([draw(suits - 1)]);
  while (stock.length > 0) {
    const tile = stock.pop();
    lay([tile, draw(2 * (suits - 1) - pips(tile))]);
  }
  const cells = Array.from({ length: rows * cols }, (_, at) => columns[at % cols][Math.floor(at / cols)]);
  return createPosition(setupOf(shuffled), cells);
}

test.each(EVERY_SIZE)("a planted win is never called lost: %i suits, %i×%i", (...size) => {
  const tieBreaks = fc.sample(fc.nat(999), { seed: size[1], numRuns: 3000 }).map((draw) => draw / 1000);
  const verdicts = Array.from({ length: 12 }, (_, index) => {
    const position = plantWin(dealOf(size, index, size[2] === 1 || index % 2 === 0), [...tieBreaks]);
    return solveOn(index % 3 ? release : checked, position, { maxNodes: 20_000 }).verdict;
  });
  expect(verdicts).not.toContain("lost");
  expect(verdicts).toContain("won");
});

test.each([
  [[11, 6, 11], scaled(80)],
  [[12, 6, 13], scaled(50)],
  [[13, 7, 13], scaled(20)],
])("answers on %j hold with rules off and with the board mirrored", (size, count) => {
  const seen = new Set();
  for (let index = 0; index < count; index++) {
    const position = dealOf(size, index, index % 4 > 0);
    const { verdict, length, proof } = solveOn(release, position, { optimal: true });
    seen.add(proof ?? verdict);
    const { cols, cells } = position;
    const mirrored = cells.map((_, at) => cells[at + cols - 1 - 2 * (at % cols)]);
    const trial = { optimal: true, disabledPruning: ["Reversal", "Backjumping", "ForcedMoves", "SafeMoves"] };
    const other = solveOn(release, createPosition(setupOf(position), mirrored), trial);
    expect(other, formatDeal(position)).toMatchObject({ verdict, length });
  }
  expect(seen).toEqual(new Set(["won", "scan", "exhausted"]));
});

test("a long search ends alike after other deals, in other slices and on the checked build", () => {
  const trial = { maxNodes: 12_000 };
  const positions = Array.from({ length: 12 }, (_, index) => dealOf([19, 10, 19], index));
  const answers = positions.map((position) => solveOn(release, position, trial));
  expect(new Set(answers.map(({ verdict }) => verdict))).toEqual(new Set(["won", "lost", "unknown"]));
  const again = positions.toReversed().map((position) => solveOn(checked, position, { ...trial, slice: 77 }));
  expect(again.toReversed()).toEqual(answers);
});

test("the best line so far replays at any pause, and only grows", () => {
  const search = { optimal: true, depth: null, maxNodes: null, maxMemory: DEFAULT_BUDGETS.maxMemory };
  let stopped = 0;
  for (let index = 0; index < 20; index++) {
    const position = dealOf([16, 8, 17], index);
    const lengths = [5, 50, 500, 5000].map((nodes) => {
      release.configure({ setup: setupOf(position), search, keepLine: true });
      release.loadPosition(position);
      if (release.run(nodes) === 0) release.abandon("cancelled");
      const answer = readAnswer(release, position, search);
      expect(answer.optimal).toBe(answer.reason === undefined);
      if (!answer.optimal && answer.length > 0) stopped++;
      return answer.length;
    });
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  }
  expect(stopped).toBeGreaterThan(20);
});

test.each([". . . / . . .", ". . 1|0", "1|0 / . / ."])("nothing left to pair is a win: %s", (text) => {
  const position = parseDeal("suma", text.includes("/") ? text : `${text} /`, { leaveOne: true });
  for (const disabledPruning of [[], ["Bitboard"], ["Bitboard", "Portfolio"]]) {
    expect(solveOn(checked, position, { disabledPruning })).toMatchObject({ verdict: "won", length: 0 });
  }
});
