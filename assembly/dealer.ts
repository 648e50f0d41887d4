// The twin of src/games/shuffle.ts, which defines the deals. It shuffles four at once, one in each lane of a vector.
// The host writes a game's recipe here, so this knows no game.

import { DEALS } from "./batch";
import { job } from "./job";

const LANES = 4;
/** The streams of so many deals are started together. */
const RUN = 64;
const DRAW_BITS = 23;
const MOST_TILES = 256;
const STREAMS_BYTES = 64;
const STOCK_BYTES = 2 * MOST_TILES;

/** Threefry's schedule, of ten words. */
export const SHUFFLE_KEY = memory.data(40, 4);
/** Two words a tile, one for each way round:  | the fractions that its draw must reject: 16 | the packed tile: 16 | */
export const DECK = memory.data(8 * MOST_TILES, 4);
/** A word for each cell that is the same in every deal, rising:  | its number: 16 | the packed cell: 16 | */
export const FIXED_CELLS = memory.data(4 * MOST_TILES, 4);

/** The deck again, three vectors a tile: the fractions to reject, the tile, and the bits that turning it flips. */
const WIDE_DECK = memory.data(48 * MOST_TILES, 16);
/** Each lane's shuffled tiles. */
const STOCK_0 = memory.data(LANES * STOCK_BYTES, 64);
const STOCK_1 = STOCK_0 + STOCK_BYTES;
const STOCK_2 = STOCK_1 + STOCK_BYTES;
const STOCK_3 = STOCK_2 + STOCK_BYTES;
/** For each four deals, the state in which their streams start: a vector for each of its four words. */
const STREAMS = memory.data((RUN / LANES) * STREAMS_BYTES, 64);
/** The same, with one deal's stream in every lane. */
const LONE_STREAM = memory.data(STREAMS_BYTES, 64);

/** Writes `count` deals at `DEALS`, from index `first` on. */
export function dealBatch(first: u64, count: i32, tiles: i32, fixedCells: i32): void {
  widenDeck(tiles);
  const dealBytes = 2 * job.cells;
  for (let slot = 0; slot < count; slot += LANES) {
    if (slot % RUN === 0) startStreams(first + slot, min(RUN, count - slot));
    const streams = STREAMS + (slot % RUN) * (STREAMS_BYTES / LANES);
    const together = shuffle(streams, tiles);
    for (let lane = 0, lanes = min(LANES, count - slot); lane < lanes; lane++) {
      if (!together) shuffleAlone(streams + 4 * lane, tiles);
      layOut(STOCK_0 + lane * STOCK_BYTES, DEALS + (slot + lane) * dealBytes, dealBytes, fixedCells);
    }
  }
}

function widenDeck(tiles: i32): void {
  for (let tile = 0; tile < tiles; tile++) {
    const entry = load<u32>(DECK + 8 * tile);
    const wide = WIDE_DECK + 48 * tile;
    v128.store(wide, i32x4.splat(entry >> 16));
    v128.store(wide, i32x4.splat(entry), 16);
    v128.store(wide, i32x4.splat(entry ^ load<u32>(DECK + 8 * tile, 4)), 32);
  }
}

function shuffleAlone(stream: usize, tiles: i32): void {
  for (let word = 0; word < STREAMS_BYTES; word += 16) {
    v128.store(LONE_STREAM + word, v128.load32_splat(stream + word));
  }
  shuffle(LONE_STREAM, tiles);
}

/**
 * Fills the stocks. A rejected draw would put its lane out of step, so this gives up on one,
 * unless all lanes have the same stream, and draw again together.
 */
function shuffle(streams: usize, tiles: i32): bool {
  let s0 = v128.load(streams);
  let s1 = v128.load(streams, 16);
  let s2 = v128.load(streams, 32);
  let s3 = v128.load(streams, 48);
  let places = i32x4.splat(1);
  let entry: usize = 0;
  const end = <usize>(2 * tiles);
  let placed: usize = 0;
  do {
    // xoshiro128++
    const word = i32x4.add(rotated(i32x4.add(s0, s3), 7), s0);
    const shifted = i32x4.shl(s1, 9);
    s2 = v128.xor(s2, s0);
    s3 = v128.xor(s3, s1);
    s1 = v128.xor(s1, s2);
    s0 = v128.xor(s0, s3);
    s2 = v128.xor(s2, shifted);
    s3 = rotated(s3, 11);

    const product = i32x4.mul(i32x4.shr_u(word, 32 - DRAW_BITS), places);
    const fraction = i32x4.shr_u(i32x4.shl(product, 32 - DRAW_BITS), 32 - DRAW_BITS);
    if (v128.any_true(i32x4.gt_s(v128.load(entry, WIDE_DECK), fraction))) {
      if (streams === LONE_STREAM) continue;
      return false;
    }
    const isTurned = i32x4.shr_s(i32x4.shl(word, 31), 31);
    const tile = v128.xor(
      v128.load(entry, WIDE_DECK + 16),
      v128.and(v128.load(entry, WIDE_DECK + 32), isTurned),
    );
    // A step of the inside-out Fisher-Yates shuffle in each stock, written out since lanes and offsets must be constants.
    const place = i32x4.shl(i32x4.shr_u(product, DRAW_BITS), 1);
    const place0 = i32x4.extract_lane(place, 0);
    const place1 = i32x4.extract_lane(place, 1);
    const place2 = i32x4.extract_lane(place, 2);
    const place3 = i32x4.extract_lane(place, 3);
    store<u16>(placed, load<u16>(place0, STOCK_0), STOCK_0);
    store<u16>(placed, load<u16>(place1, STOCK_1), STOCK_1);
    store<u16>(placed, load<u16>(place2, STOCK_2), STOCK_2);
    store<u16>(placed, load<u16>(place3, STOCK_3), STOCK_3);
    v128.store16_lane(place0, tile, 0, STOCK_0);
    v128.store16_lane(place1, tile, 2, STOCK_1);
    v128.store16_lane(place2, tile, 4, STOCK_2);
    v128.store16_lane(place3, tile, 6, STOCK_3);
    places = i32x4.add(places, i32x4.splat(1));
    entry += 48;
    placed += 2;
  } while (placed < end);
  return true;
}

/**
 * Threefry-4x32 with 20 rounds enciphers each index. Each round waits on the last, so the whole run
 * takes four rounds at a time, and the processor overlaps its vectors.
 */
function startStreams(first: u64, count: i32): void {
  const end = STREAMS + count * (STREAMS_BYTES / LANES);
  for (let streams = STREAMS, index = first; streams < end; streams += STREAMS_BYTES, index += LANES) {
    const lower = i64x2(index, index + 1);
    const upper = i64x2(index + 2, index + 3);
    v128.store(streams, i32x4.add(i32x4.shuffle(lower, upper, 0, 2, 4, 6), keyWord(0)));
    v128.store(streams, i32x4.add(i32x4.shuffle(lower, upper, 1, 3, 5, 7), keyWord(1)), 16);
    v128.store(streams, keyWord(2), 32);
    v128.store(streams, keyWord(3), 48);
  }
  for (let injection = 1; injection <= 5; injection++) {
    const lastKey = i32x4.add(keyWord(injection + 3), i32x4.splat(injection));
    for (let streams = STREAMS; streams < end; streams += STREAMS_BYTES) {
      let a = v128.load(streams);
      let b = v128.load(streams, 16);
      let c = v128.load(streams, 32);
      let d = v128.load(streams, 48);
      // biome-ignore format: one round a line
      if (injection & 1) {
        a = i32x4.add(a, b); b = mixed(b, 10, a); c = i32x4.add(c, d); d = mixed(d, 26, c);
        a = i32x4.add(a, d); d = mixed(d, 11, a); c = i32x4.add(c, b); b = mixed(b, 21, c);
        a = i32x4.add(a, b); b = mixed(b, 13, a); c = i32x4.add(c, d); d = mixed(d, 27, c);
        a = i32x4.add(a, d); d = mixed(d, 23, a); c = i32x4.add(c, b); b = mixed(b, 5, c);
      } else {
        a = i32x4.add(a, b); b = mixed(b, 6, a); c = i32x4.add(c, d); d = mixed(d, 20, c);
        a = i32x4.add(a, d); d = mixed(d, 17, a); c = i32x4.add(c, b); b = mixed(b, 11, c);
        a = i32x4.add(a, b); b = mixed(b, 25, a); c = i32x4.add(c, d); d = mixed(d, 10, c);
        a = i32x4.add(a, d); d = mixed(d, 18, a); c = i32x4.add(c, b); b = mixed(b, 20, c);
      }
      v128.store(streams, i32x4.add(a, keyWord(injection)));
      v128.store(streams, i32x4.add(b, keyWord(injection + 1)), 16);
      v128.store(streams, i32x4.add(c, keyWord(injection + 2)), 32);
      v128.store(streams, i32x4.add(d, lastKey), 48);
    }
  }
}

function keyWord(index: i32): v128 {
  return v128.load32_splat(SHUFFLE_KEY + 4 * index);
}

function rotated(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

function mixed(words: v128, bits: i32, sum: v128): v128 {
  return v128.xor(rotated(words, bits), sum);
}

/** The tiles of the stock fill the cells that are not fixed, in reading order. */
function layOut(stock: usize, deal: usize, dealBytes: i32, fixedCells: i32): void {
  let at = deal;
  for (let fixed = 0; fixed < fixedCells; fixed++) {
    const entry = load<u32>(4 * fixed, FIXED_CELLS);
    const cell = deal + 2 * (entry >> 16);
    copy(stock, at, cell);
    store<u16>(cell, entry);
    stock += cell - at;
    at = cell + 2;
  }
  copy(stock, at, deal + dealBytes);
}

/** It may write up to 15 bytes past `end`. */
function copy(from: usize, to: usize, end: usize): void {
  for (; to < end; from += 16, to += 16) v128.store(to, v128.load(from));
}
