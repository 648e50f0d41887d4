import { Fixed } from "./fixed";

export const MOST_TILES = 256;
export const WORDS = 4;
export const SET_BYTES = 32;

/**
 * A set of tiles, a bit each: four words, or two vectors.
 *
 *   tile   | 0 … 63 | 64 … 127 | 128 … 191 | 192 … 255 |
 *   words  |   0    |    1     |     2     |     3     |
 *          |        low        |         high          |
 */
@final
@unmanaged
export class TileSet {
  @inline get words(): Fixed<u64, u64> {
    return changetype<Fixed<u64, u64>>(this);
  }

  @inline get low(): v128 {
    return v128.load(changetype<usize>(this));
  }

  @inline get high(): v128 {
    return v128.load(changetype<usize>(this), 16);
  }

  @inline get size(): i32 {
    return this.countShared(this);
  }

  @inline assign(low: v128, high: v128): void {
    v128.store(changetype<usize>(this), low);
    v128.store(changetype<usize>(this), high, 16);
  }

  @inline copy(other: TileSet): void {
    this.assign(other.low, other.high);
  }

  @inline clear(): void {
    this.assign(i64x2(0, 0), i64x2(0, 0));
  }

  @inline has(tile: i32): bool {
    return ((this.words[tile >> 6] >> tile) & 1) !== 0;
  }

  @inline toggle(tile: i32): void {
    this.words[tile >> 6] ^= (<u64>1) << tile;
  }

  equals(other: TileSet): bool {
    return !v128.any_true(v128.or(v128.xor(this.low, other.low), v128.xor(this.high, other.high)));
  }

  @inline countShared(other: TileSet): i32 {
    const these = this.words;
    const those = other.words;
    const inLow = popcnt(these[0] & those[0]) + popcnt(these[1] & those[1]);
    return <i32>(inLow + popcnt(these[2] & those[2]) + popcnt(these[3] & those[3]));
  }
}
