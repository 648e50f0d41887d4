// The entries of a certificate, read and kept. They run to millions, so they lie end to end in one array:
//
//   | seven words, named below | a word for each step's cell, and one for its entry | a byte for each tile's cell, and one for the tile |

import { FichasError } from "../errors.ts";
import { Rejection } from "../evidence.ts";
import { LIMITS } from "../limits.ts";

export const LINE = 0;
export const MOVES = 1;
export const HOLE = 2;
export const DOUBLE = 3;
/** The cell whose tile is not to move first, or else the hole. */
export const BACK = 4;
const STEPS = 5;
export const TILES = 6;
const HEAD = 7;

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
  private places: Int32Array = new Int32Array(0);
  private end = 1;
  private line = 1;

  constructor(cells: number) {
    this.cells = cells;
  }

  /** `n ID MOVES REST` or `l ID REST`, where REST is `HOLE DOUBLE BACK STEPS (CELL ID)… (CELL TILE)…`. */
  add(letter: string, numbers: Int32Array): void {
    if (letter !== "n" && letter !== "l") throw new Rejection("it is neither an entry nor the start");
    const id = numbers[0];
    const rest = letter === "n" ? 2 : 1;
    const steps = numbers[rest + 3];
    const firstTile = rest + 4 + 2 * steps;
    const tiles = (numbers.length - firstTile) / 2;
    if (!(steps >= 0 && steps <= 4 && Number.isInteger(tiles) && tiles >= 0 && tiles < this.cells))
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
    words[entry + MOVES] = letter === "n" ? numbers[1] : FOR_EVER;
    words[entry + HOLE] = this.cell(numbers[rest]);
    words[entry + DOUBLE] = this.cell(numbers[rest + 1]);
    words[entry + BACK] = this.cell(numbers[rest + 2]);
    words[entry + STEPS] = steps;
    words[entry + TILES] = tiles;
    if (numbers[rest] === numbers[rest + 1]) throw new Rejection("the double is in the hole");
    for (let at = 0; at < 2 * steps; at++) words[entry + HEAD + at] = numbers[rest + 4 + at];
    for (let at = firstTile, to = this.firstTile(entry); at < numbers.length; at++)
      bytes[to++] = this.cell(numbers[at]);
  }

  find(id: number): number | undefined {
    return this.places[id] || undefined;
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

  private cell(number: number): number {
    if (number < 0 || number >= this.cells) throw new Rejection(`there is no cell ${number}`);
    return number;
  }
}
