// The entries of a certificate, read and kept. They run to millions, so they lie end to end in one array:
//
//   | eight words, named below | a word for each step's cell, and one for its entry | a byte for each tile's cell, and one for the tile |

import { FichasError } from "../errors.ts";
import { Rejection } from "../evidence.ts";
import { LIMITS } from "../limits.ts";
import { type Pattern, SUITED } from "./pattern.ts";
import type { Scope } from "./trips.ts";

export const LINE = 0;
export const MOVES = 1;
export const HOLE = 2;
export const DOUBLE = 3;
/** The cell whose tile is not to move first, or else the hole. */
export const BACK = 4;
const STEPS = 5;
export const TILES = 6;
/** | 4 bits: owed | 6: deepest | 6: pending | 8: next | 8: cut point | */
const SCOPE = 7;
const HEAD = 8;

export const MOST_OWED = 15;
const MOST_LAYER = 63;

/** As a number of moves, above any that can be written. */
export const FOR_EVER = 2 ** 30;

/** An id may exceed its line's number by this much, so the list of ids grows with the text. */
const MOST_AHEAD = 10_000_000;

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const most = LIMITS.maxCheckerBytes / 4;
  if (length > most) {
    const limit = `${LIMITS.maxCheckerBytes / 2 ** 30}GB`;
    throw new FichasError(
      "limit",
      `The certificate's entries take more than the limit of ${limit} of memory.`,
    );
  }
  const larger = new Int32Array(Math.min(most, 2 * length));
  larger.set(array);
  return larger;
}

export class Entries {
  /** An entry goes by its place here. Place 0 is no entry's. */
  words: Int32Array = new Int32Array(1);
  bytes: Uint8Array = new Uint8Array(this.words.buffer);
  private readonly cells: number;
  /** The cut point of an entry that assumes nothing of the trip. */
  private readonly origin: number;
  private readonly suitEnds: readonly number[];
  private places: Int32Array = new Int32Array(0);
  private end = 1;
  private line = 1;

  constructor({ deal, origin, suitEnds }: Pattern) {
    this.cells = deal.length;
    this.suitEnds = suitEnds;
    this.origin = origin;
  }

  /** `l ID REST`, `n ID MOVES REST` or `c ID MOVES CUT NEXT OWED PENDING DEEPEST REST`, where REST is `HOLE DOUBLE BACK STEPS (CELL ID)… (CELL TILE)…`. */
  add(letter: string, numbers: Int32Array): void {
    const rest = letter === "l" ? 1 : letter === "n" ? 2 : letter === "c" ? 7 : 0;
    if (rest === 0) throw new Rejection("it is neither an entry nor the start");
    const id = numbers[0];
    const steps = numbers[rest + 3];
    const firstTile = rest + 4 + 2 * steps;
    const tiles = (numbers.length - firstTile) / 2;
    if (
      !(
        steps >= 0 &&
        (steps <= 4 || letter === "c") &&
        Number.isInteger(tiles) &&
        tiles >= 0 &&
        tiles < this.cells
      )
    )
      throw new Rejection("it has too few numbers or too many");
    this.line++;
    if (id < 0 || id > this.line + MOST_AHEAD) throw new Rejection(`${id} is out of range for an id`);
    if (this.find(id) !== undefined) throw new Rejection(`there is an entry ${id} already`);

    const entry = this.end;
    this.end += HEAD + 2 * steps + Math.ceil(tiles / 2);
    this.places = withRoom(this.places, id + 1);
    this.places[id] = entry;
    this.words = withRoom(this.words, this.end);
    if (this.bytes.length < 4 * this.words.length) this.bytes = new Uint8Array(this.words.buffer);
    const { words, bytes } = this;
    words[entry + LINE] = this.line;
    words[entry + MOVES] = letter === "l" ? FOR_EVER : numbers[1];
    words[entry + SCOPE] = letter === "c" ? this.packedScope(numbers) : (this.origin << 8) | this.origin;
    words[entry + HOLE] = this.cell(numbers[rest]);
    words[entry + DOUBLE] = this.cell(numbers[rest + 1]);
    words[entry + BACK] = this.cell(numbers[rest + 2]);
    words[entry + STEPS] = steps;
    words[entry + TILES] = tiles;
    if (numbers[rest] === numbers[rest + 1]) throw new Rejection("the double is in the hole");
    for (let at = 0; at < 2 * steps; at++) words[entry + HEAD + at] = numbers[rest + 4 + at];
    for (let at = firstTile, to = this.firstTile(entry); at < numbers.length; at += 2) {
      bytes[to++] = this.cell(numbers[at]);
      bytes[to++] = letter === "c" ? this.cell(numbers[at + 1]) : this.tile(numbers[at + 1]);
    }
  }

  find(id: number): number | undefined {
    return this.places[id] || undefined;
  }

  scopeOf(entry: number): Scope {
    const word = this.words[entry + SCOPE];
    const [pending, deepest] = [(word >> 16) & MOST_LAYER, (word >> 22) & MOST_LAYER];
    return { cut: word & 255, next: (word >> 8) & 255, pending, deepest, owed: word >>> 28 };
  }

  /** Its pairs of a cell and an id. */
  stepsOf(entry: number): Int32Array {
    return this.words.subarray(entry + HEAD, entry + HEAD + 2 * this.words[entry + STEPS]);
  }

  /** The id of the entry that the move from this cell is said to lead to. */
  stepFrom(entry: number, cell: number): number | undefined {
    const { words } = this;
    for (let at = entry + HEAD, left = words[entry + STEPS]; left > 0; left--, at += 2) {
      if (words[at] === cell) return words[at + 1];
    }
    return undefined;
  }

  /** Its place in `bytes`. */
  firstTile(entry: number): number {
    return 4 * (entry + HEAD + 2 * this.words[entry + STEPS]);
  }

  /** In the order of their lines. */
  *[Symbol.iterator](): Generator<number> {
    for (let entry = 1; entry < this.end; ) {
      yield entry;
      entry = this.firstTile(entry) / 4 + Math.ceil(this.words[entry + TILES] / 2);
    }
  }

  private packedScope([, , cut, next, owed, pending, deepest]: Int32Array): number {
    if (Math.min(owed, pending, deepest) < 0 || owed > MOST_OWED || Math.max(pending, deepest) > MOST_LAYER)
      throw new Rejection("its bridge is out of range");
    return (owed << 28) | (deepest << 22) | (pending << 16) | (this.cell(next) << 8) | this.cell(cut);
  }

  /** A number past the cells stands for any tile that has the double's suit where that one has it. */
  private tile(number: number): number {
    if (number < this.cells) return this.cell(number);
    const example = this.cell(number - this.cells);
    if (this.suitEnds[example] < 0)
      throw new Rejection(`the deal has no tile of the double's suit in cell ${example}`);
    return SUITED + this.suitEnds[example];
  }

  private cell(number: number): number {
    if (number < 0 || number >= this.cells) throw new Rejection(`there is no cell ${number}`);
    return number;
  }
}
