// Seeds are promised to give the same deals in every release: what this file computes must never change.
// It defines them. assembly/dealer.ts is its twin, which deals the batches of a study.

import type { Dealer } from "./game.ts";
import type { Size } from "./grid.ts";
import { threefry, threefrySchedule } from "./threefry.ts";
import type { Tile } from "./tile.ts";
import { pack, turnPacked } from "./tile.ts";

const WORD = 2 ** 32;

/** Few enough that a draw times the largest set stays a 31-bit integer. */
const DRAW_BITS = 23;
const MOST_TILES = 256;

/** The key of one sequence of deals. `gameNumber` keeps the games' sequences apart. */
export function shuffleKey(gameNumber: number, { suits, rows, cols }: Size, seed: number): Int32Array {
  return threefrySchedule([
    seed % WORD,
    Math.floor(seed / WORD),
    gameNumber,
    (suits << 16) | (rows << 8) | cols,
  ]);
}

/**
 * Two entries a tile, one for each way in which it may be dealt:
 *
 *   | the fractions that a draw for its place must reject, 2^23 mod the places: 16 | the packed tile: 16 |
 */
export type Deck = Int32Array;

export function deckOf(tiles: readonly Tile[], mayTurn: boolean): Deck {
  return Int32Array.from(
    tiles.map(pack).flatMap((cell, placed) => {
      const rejected = (2 ** DRAW_BITS % (placed + 1)) << 16;
      return [rejected | cell, rejected | (mayTurn ? turnPacked(cell) : cell)];
    }),
  );
}

/**
 * A uniform shuffle of the deck, as packed tiles, valid until the next call.
 * Threefry turns the index into the state of a xoshiro128++ stream, which drives an inside-out
 * Fisher-Yates shuffle. Each word gives a place (its top bits) and a way round (its lowest bit).
 */
const shuffle = (() => {
  // V8 compiles a closure's constants into the loop, arrays' addresses included, which saves a quarter
  // of its time. Bundling turns those of a module into variables.
  const bits = DRAW_BITS;
  const state = new Int32Array(4);
  const entries = new Int32Array(2 * MOST_TILES);
  const stock = new Uint16Array(MOST_TILES);
  let loaded: Deck | undefined;
  let shuffled = stock;

  return (key: Int32Array, index: number, deck: Deck): Uint16Array => {
    const count = deck.length >> 1;
    if (deck !== loaded) {
      entries.set(deck);
      shuffled = stock.subarray(0, count);
      loaded = deck;
    }
    state[0] = index;
    state[1] = index * 2 ** -32;
    state[2] = 0;
    state[3] = 0;
    threefry(key, state);
    let s0 = state[0];
    let s1 = state[1];
    let s2 = state[2];
    let s3 = state[3];
    let placed = 0;
    do {
      const sum = (s0 + s3) | 0;
      const word = (((sum << 7) | (sum >>> 25)) + s0) | 0;
      const shifted = s1 << 9;
      s2 ^= s0;
      s3 ^= s1;
      s1 ^= s2;
      s0 ^= s3;
      s2 ^= shifted;
      s3 = (s3 << 11) | (s3 >>> 21);

      // Lemire's method: multiply, and draw again in the few cases that would bias the product.
      const places = (placed + 1) | 0;
      const product = Math.imul(word >>> (32 - bits), places);
      const entry = entries[(placed << 1) | (word & 1)];
      if ((product & ((1 << bits) - 1)) < entry >> 16) continue;

      const place = product >> bits;
      stock[placed] = stock[place];
      stock[place] = entry;
      placed = places;
    } while (placed < count);
    return shuffled;
  };
})();

/** How a game deals: the shuffled deck fills the cells that are not fixed, in reading order, as far as they go. */
export interface Recipe {
  readonly key: Int32Array;
  readonly deck: Deck;
  /** Rising:  | the cell's number: 16 | the packed cell: 16 | */
  readonly fixedCells: readonly number[];
}

export const fixedCell = (cell: number, packed: number): number => (cell << 16) | packed;

export function dealerFrom({ rows, cols }: Size, recipe: Recipe): Dealer & { readonly recipe: Recipe } {
  const { key, deck, fixedCells } = recipe;
  const fixed = new Int32Array(rows * cols).fill(-1);
  for (const entry of fixedCells) fixed[entry >> 16] = entry & 0xffff;
  const dealer: Dealer = (index, out, at) => {
    const stock = shuffle(key, index, deck);
    for (let cell = 0, drawn = 0; cell < fixed.length; cell++) {
      out[at + cell] = fixed[cell] < 0 ? stock[drawn++] : fixed[cell];
    }
  };
  return Object.assign(dealer, { recipe });
}
