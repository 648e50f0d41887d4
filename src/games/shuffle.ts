// Seeds are promised to give the same deals in every release: what this file computes must never change.

import type { Size } from "./grid.ts";
import { threefry, threefrySchedule } from "./threefry.ts";

const WORD = 2 ** 32;

const state = new Int32Array(4);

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
 * Writes a uniform shuffle of `tiles` (from `packBothWays`) at `out[at]` onwards.
 * Threefry turns the index into the state of a xoshiro128++ stream, which drives an inside-out
 * Fisher-Yates shuffle. Each word gives a place (its top bits) and a way round (its lowest bit).
 */
export function shuffle(
  key: Int32Array,
  index: number,
  tiles: Uint16Array,
  out: Uint16Array,
  at: number,
): void {
  // Few enough that a draw times the largest set stays a 31-bit integer. Declared here because
  // bundling turns a module's constants into variables, which the loop would have to load.
  const DRAW_BITS = 23;
  const DRAW_RANGE = 1 << DRAW_BITS;

  state[0] = index;
  state[1] = index / WORD;
  state[2] = 0;
  state[3] = 0;
  threefry(key, state);
  let s0 = state[0];
  let s1 = state[1];
  let s2 = state[2];
  let s3 = state[3];
  const count = tiles.length >> 1;
  for (let placed = 0; placed < count; ) {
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
    const product = Math.imul(word >>> (32 - DRAW_BITS), places);
    const fraction = product & (DRAW_RANGE - 1);
    if (fraction < places && fraction < DRAW_RANGE % places) continue;

    const place = (at + (product >> DRAW_BITS)) | 0;
    out[(at + placed) | 0] = out[place];
    out[place] = tiles[(placed << 1) | (word & 1)];
    placed = places;
  }
}
