import fc from "fast-check";
import { deal, FichasError, legalMoves, play, readDeals } from "../../../src/index.ts";

export const CARRIL = "1|4 5|3 4|3 . / 0|6 1|2 5|1 2|6 / 3|6 2|3 0|3 2|4 / 6|6 4|0 1|3 6|5";
export const SUMA =
  "6|4 5|0 1|0 5|1 2|1 4|3 6|5 / 4|2 3|1 3|0 4|4 3|2 2|0 5|5 / 5|3 6|3 4|0 4|1 6|6 6|2 6|0 / 6|1 5|2 2|2 5|4 0|0 1|1 3|3";

const SETUPS = [
  { game: "carril" },
  { game: "carril", suits: 3, rows: 2, cols: 2 },
  { game: "carril", suits: 7, rows: 9, cols: 2 },
  { game: "carril", suits: 10, rows: 6, cols: 7 },
  { game: "carril", suits: 19, rows: 13, cols: 13 },
  { game: "carril", upright: true },
  { game: "suma" },
  { game: "suma", columnSum: false },
  { game: "suma", suits: 2, rows: 1, columnSum: false, leaveOne: true },
  { game: "suma", suits: 3, rows: 1 },
  { game: "suma", suits: 4, cols: 1 },
  { game: "suma", suits: 10, leaveOne: true },
  { game: "suma", suits: 12 },
];

/** Deals of many sizes, some with moves played. */
export const positions = fc
  .tuple(fc.constantFrom(...SETUPS), fc.nat(), fc.array(fc.nat(), { maxLength: 12 }))
  .map(([setup, seed, choices]) =>
    choices.reduce(
      (position, choice) => {
        const moves = legalMoves(position);
        return moves.length > 0 ? play(position, moves[choice % moves.length]) : position;
      },
      deal({ ...setup, seed }),
    ),
  );

export const rulesOf = ({ upright, columnSum, leaveOne }) => ({ upright, columnSum, leaveOne });

/** The value, or the typed error. Anything else is thrown. */
export function outcome(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof FichasError) return error;
    throw error;
  }
}

export async function entriesOf(game, source, options?) {
  const entries = [];
  for await (const entry of readDeals(game, source, options)) entries.push(entry);
  return entries;
}

const joined = (mark) => (a, b) => `${a}${mark}${b}`;

/** Each spelling of a tile, with the most suits that it can write. */
export const TILES = [
  ...["|", "-", ":", "/", "–", "｜", "\\|", " | "].map((mark) => [joined(mark), 19]),
  [(a, b) => `[${a} | ${b}]`, 19],
  [(a, b) => `(${a}, ${b})`, 19],
  [(a, b) => `[${a} ${b}]`, 19],
  [(a, b) => `"${a}|${b}"`, 19],
  [(a, b) => `="${a}-${b}"`, 19],
  [(a, b) => `“${a}|${b}”`, 19],
  [joined(""), 10],
  [(a, b) => String.fromCodePoint(0x1f031 + 7 * a + b), 7],
];
