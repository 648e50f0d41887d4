// The possible pairs of a small set, numbered so that any collection of them is one word.

import { job } from "../job";
import { Fixed } from "./fixed";

/** Eight suits make 36 tiles and 50 pairs. */
export const MOST_SMALL_SUITS = 8;
const MOST_TILES = 36;
const RECORD_BYTES = 32;

/** One more than the tiles: the last is in no pair, and stands for an empty cell. */
const TILES = memory.data((MOST_TILES + 1) * RECORD_BYTES, 64);
const PAIRS = memory.data(64 * RECORD_BYTES, 64);
/** By left face + 16 × right face, which is 255 for an empty cell. */
const tileByFaces = changetype<Fixed<u32, usize>>(memory.data(256 * 4, 4));
const totals = changetype<Fixed<u8>>(memory.data(MOST_TILES));

@final
@unmanaged
export class Tile {
  /** The pairs that have this as their first tile, and as their second. */
  asFirst: u64;
  asSecond: u64;
  /** The same for the tile that this one covers in the deal in hand. */
  coversFirst: u64;
  coversSecond: u64;

  @inline static numbered(index: i32): Tile {
    return changetype<Tile>(TILES + index * RECORD_BYTES);
  }

  /** The tile whose two faces are at this address. */
  @inline static at(address: usize): Tile {
    const faces = <i32>load<u16>(address);
    return changetype<Tile>(tileByFaces[(faces | (faces >> 4)) & 255]);
  }

  /** `asFirst` and `asSecond` together. */
  @inline get pairs(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Tile>("asFirst"));
  }

  @inline cover(pairs: v128): void {
    v128.store(changetype<usize>(this), pairs, offsetof<Tile>("coversFirst"));
  }

  @inline get number(): i32 {
    return <i32>(changetype<usize>(this) - TILES) / RECORD_BYTES;
  }

  @inline get exists(): bool {
    return this !== Tile.numbered(MOST_TILES);
  }
}

@final
@unmanaged
export class Pair {
  /** The other pairs of its first tile, and of its second. */
  firstRivals: u64;
  secondRivals: u64;
  first: Tile;
  second: Tile;

  @inline static numbered(index: i32): Pair {
    return changetype<Pair>(PAIRS + index * RECORD_BYTES);
  }
}

/** Numbers the pairs of the job's set. Small classes come first, since they leave the least choice. */
export function numberPairs(): void {
  numberTiles();
  let count = 0;
  for (let total = 0; total < job.suits; total++) {
    const complement = 2 * (job.suits - 1) - total;
    for (let first = 0; first < job.cells; first++) {
      if (totals[first] !== total) continue;
      for (let second = total === complement ? first + 1 : 0; second < job.cells; second++) {
        if (totals[second] === complement) addPair(count++, Tile.numbered(first), Tile.numbered(second));
      }
    }
  }
  for (let index = 0; index < count; index++) {
    const pair = Pair.numbered(index);
    pair.firstRivals = (pair.first.asFirst | pair.first.asSecond) ^ ((<u64>1) << index);
    pair.secondRivals = (pair.second.asFirst | pair.second.asSecond) ^ ((<u64>1) << index);
  }
}

function numberTiles(): void {
  memory.fill(TILES, 0, MOST_TILES * RECORD_BYTES);
  for (let high = 0, index = 0; high < job.suits; high++) {
    for (let low = 0; low <= high; low++, index++) {
      const tile = changetype<usize>(Tile.numbered(index));
      tileByFaces[high + 16 * low] = tile;
      tileByFaces[low + 16 * high] = tile;
      totals[index] = high + low;
    }
  }
  tileByFaces[255] = changetype<usize>(Tile.numbered(MOST_TILES));
}

function addPair(index: i32, first: Tile, second: Tile): void {
  const pair = Pair.numbered(index);
  pair.first = first;
  pair.second = second;
  first.asFirst |= (<u64>1) << index;
  second.asSecond |= (<u64>1) << index;
}
