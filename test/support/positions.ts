import fc from "fast-check";
import { deal, isWon, legalMoves, type Position, play } from "../../src/index.ts";
import { SEED } from "./scale.ts";

const seed = fc.nat();

/** Plays each choice, modulo the moves on offer, until the choices or the moves run out. */
export function wander(position: Position, choices: readonly number[]): Position {
  for (const choice of choices) {
    const moves = legalMoves(position);
    if (moves.length === 0) break;
    position = play(position, moves[choice % moves.length]);
  }
  return position;
}

/** Of those suits, rows and columns in turn. Every other one is in mid-game, and every fifth is upright. */
export function carrilPositions(sizes: number[][], count: number, moves = 12): Position[] {
  return Array.from({ length: count }, (_, index) => {
    const [suits, rows, cols] = sizes[index % sizes.length];
    const dealt = deal({
      game: "carril",
      suits,
      rows,
      cols,
      upright: index % 5 === 4,
      seed: 10 + SEED,
      index,
    });
    const choices = Array.from({ length: index % 2 ? moves : 0 }, (_, move) => (index >> (move % 11)) + move);
    return wander(dealt, choices);
  }).filter((position) => !isWon(position));
}

/** It can be won, and its first move, 5|1, throws that away. */
export const FORKED = deal({ game: "carril", rows: 3, cols: 3, seed: 1, index: 1 });

/** Fresh deals and mid-game positions alike. */
function positionsFrom(
  sizes: number[][],
  rules: fc.Arbitrary<object>,
  mostMoves: number,
): fc.Arbitrary<Position> {
  const choices = fc.oneof(fc.constant([]), fc.array(fc.nat(11), { maxLength: mostMoves, size: "max" }));
  return fc
    .tuple(fc.constantFrom(...sizes), rules, seed, choices)
    .map(([[suits, rows, cols], rules, seed, choices]) =>
      wander(deal({ suits, rows, cols, seed, ...rules }), choices),
    );
}

// biome-ignore format: suits, rows, columns
export const smallCarril = positionsFrom(
  [[3, 2, 2], [4, 2, 3], [5, 3, 2], [4, 2, 4], [7, 4, 2], [5, 3, 3], [7, 3, 3], [19, 3, 3], [9, 2, 5], [5, 3, 4], [6, 4, 3], [5, 2, 6]],
  fc.record({ game: fc.constant("carril"), upright: fc.boolean() }),
  16,
);

// biome-ignore format: suits, rows, columns
export const smallSuma = positionsFrom(
  [[2, 1, 3], [2, 3, 1], [3, 2, 3], [4, 2, 5], [4, 5, 2], [5, 3, 5], [5, 1, 15], [6, 3, 7], [6, 7, 3], [7, 4, 7], [7, 7, 4], [8, 4, 9], [8, 6, 6], [9, 5, 9], [11, 11, 6], [13, 13, 7], [19, 19, 10]],
  fc.record({ game: fc.constant("suma"), columnSum: fc.boolean(), leaveOne: fc.constant(true) }),
  6,
);
