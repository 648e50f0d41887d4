// The possible pairs of a small set, numbered so that any collection of them is one word.

import { job } from "../../job";
import { Fixed } from "../fixed";

/** Eight suits make 36 tiles and 50 pairs. */
export const MOST_SMALL_SUITS = 8;
const MOST_TILES = 36;
const TILE_BYTES = 32;
const PAIR_BYTES = 16;

/** One more than the tiles: the last is in no pair, and stands for an empty cell. */
const TILES = memory.data((MOST_TILES + 1) * TILE_BYTES, 64);
const PAIRS = memory.data(64 * PAIR_BYTES, 64);
/** The low half of each face of a packed cell. An empty cell has all of them. */
const FACE_BITS = 0x0f0f;
/** The address of each tile, by those bits. */
const TILE_BY_FACES = memory.data(4 * (FACE_BITS + 1), 4);
const totals = changetype<Fixed<u8>>(memory.data(MOST_TILES));
/** The pairs that are a whole class. */
let lonePairs: u64 = 0;
/** In a class of four tiles, a pair's twin is made of the other two. Twins have consecutive numbers: these are the lower. */
let elderTwins: u64 = 0;

@final
@unmanaged
export class Tile {
  /** The pairs that have this as their first tile, and as their second. */
  asFirst: u64;
  asSecond: u64;
  /**
   * The same two words for the tiles directly above and below it, in the deal in hand. When it leaves, from
   * either end, one of those is uncovered and the other is long gone.
   */
  neighboursAsFirst: u64;
  neighboursAsSecond: u64;

  @inline static numbered(index: i32): Tile {
    return changetype<Tile>(TILES + index * TILE_BYTES);
  }

  @inline static none(): Tile {
    return Tile.numbered(MOST_TILES);
  }

  /** The tile whose two faces are at this address. */
  @inline static at(address: usize): Tile {
    return load<Tile>(4 * (<i32>load<u16>(address) & FACE_BITS), TILE_BY_FACES);
  }

  /** `asFirst` and `asSecond` together. */
  @inline get pairs(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Tile>("asFirst"));
  }

  @inline set neighbours(pairs: v128) {
    v128.store(changetype<usize>(this), pairs, offsetof<Tile>("neighboursAsFirst"));
  }

  @inline get number(): i32 {
    return <i32>(changetype<usize>(this) - TILES) / TILE_BYTES;
  }

  @inline get exists(): bool {
    return this !== Tile.none();
  }
}

/** Its address counts from `PAIRS`, which each access adds as a constant offset, for nothing. */
@final
@unmanaged
export class Pair {
  @inline static numbered(index: i32): Pair {
    return changetype<Pair>(index * PAIR_BYTES);
  }

  /** The first of a set. */
  @inline static firstOf(pairs: u64): Pair {
    return Pair.numbered(<i32>ctz(pairs));
  }

  @inline get first(): Tile {
    return load<Tile>(changetype<usize>(this), PAIRS);
  }

  @inline get second(): Tile {
    return load<Tile>(changetype<usize>(this), PAIRS + 4);
  }

  /** The pairs that share no tile with it. */
  @inline get compatible(): u64 {
    return load<u64>(changetype<usize>(this), PAIRS + 8);
  }

  set compatible(pairs: u64) {
    store<u64>(changetype<usize>(this), pairs, PAIRS + 8);
  }

  join(first: Tile, second: Tile): void {
    store<Tile>(changetype<usize>(this), first, PAIRS);
    store<Tile>(changetype<usize>(this), second, PAIRS + 4);
  }
}

/** A set of tiles is two words: the pairs that have one of them as their first tile, and as their second. */
export class Pairs {
  /** Each pair's other tile. */
  @inline static partners(tiles: v128): v128 {
    return i32x4.shuffle(tiles, tiles, 2, 3, 0, 1);
  }

  /** The pairs with both tiles in the set. */
  @inline static whole(tiles: v128): u64 {
    return i64x2.extract_lane(v128.and(tiles, Pairs.partners(tiles)), 0);
  }

  /** Those of the mates that a win may use, where the `barred` pairs are on the board but are no mates. */
  @inline static usable(mates: u64, barred: u64): u64 {
    const twins = ((barred & elderTwins) << 1) | ((barred >> 1) & elderTwins);
    return select<u64>(mates & ~twins, 0, (barred & lonePairs) === 0);
  }
}

/** Numbers the pairs of the job's set. Small classes come first, since they leave the least choice. */
export function numberPairs(): void {
  numberTiles();
  elderTwins = 0;
  let count = 0;
  for (let total = 0; total < job.suits; total++) count = numberClass(total, count);
  lonePairs = 0;
  for (let index = 0; index < count; index++) {
    const pair = Pair.numbered(index);
    const touching = pair.first.asFirst | pair.first.asSecond | pair.second.asFirst | pair.second.asSecond;
    pair.compatible = ~touching;
    if (popcnt(touching) === 1) lonePairs |= touching;
  }
}

/** Numbers one class's pairs from `count` on, and returns the next free number. */
function numberClass(total: i32, count: i32): i32 {
  const complement = 2 * (job.suits - 1) - total;
  let members: u64 = 0;
  for (let tile = 0; tile < job.cells; tile++) {
    if (totals[tile] === total || totals[tile] === complement) members |= (<u64>1) << tile;
  }
  for (let first = 0; first < job.cells; first++) {
    if (totals[first] !== total) continue;
    for (let second = total === complement ? first + 1 : 0; second < job.cells; second++) {
      if (totals[second] !== complement) continue;
      addPair(count++, first, second);
      if (popcnt(members) !== 4) continue;
      const rest = members ^ ((<u64>1) << first) ^ ((<u64>1) << second);
      elderTwins |= (<u64>1) << (count - 1);
      addPair(count++, <i32>ctz(rest), 63 - <i32>clz(rest));
    }
    // With their twins, the pairs of one tile are all of the class.
    if (popcnt(members) === 4) break;
  }
  return count;
}

function numberTiles(): void {
  memory.fill(TILES, 0, MOST_TILES * TILE_BYTES);
  for (let high = 0, index = 0; high < job.suits; high++) {
    for (let low = 0; low <= high; low++, index++) {
      store<Tile>(4 * (high | (low << 8)), Tile.numbered(index), TILE_BY_FACES);
      store<Tile>(4 * (low | (high << 8)), Tile.numbered(index), TILE_BY_FACES);
      totals[index] = high + low;
    }
  }
  store<Tile>(4 * FACE_BITS, Tile.none(), TILE_BY_FACES);
}

function addPair(index: i32, first: i32, second: i32): void {
  const pair = Pair.numbered(index);
  pair.join(Tile.numbered(first), Tile.numbered(second));
  pair.first.asFirst |= (<u64>1) << index;
  pair.second.asSecond |= (<u64>1) << index;
}
