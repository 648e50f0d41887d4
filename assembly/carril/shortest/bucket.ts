// The nogoods that agree in all but their patterns. A bucket of 1, 2, 4… or 64 places has a block:
//
//   block     | a quartet of signatures for every four places | a pattern for each place |
//   quartet   | 4 x u32: named, low half | 4 x u32: named, high half | 4 x u32: digest |
//
// A signature covers a window of 64 cells: which of them the pattern names, and a digest of two planes of their codes.
// Vectors sift sixteen signatures at a time. The patterns outgrow the caches, and are read only to confirm a choice.

import { Board } from "../board";

export const MOST_PLACES: u32 = 64;
export const BUCKET_BYTES: u32 = 24;
/** Without its key. */
export const BARE_BUCKET_BYTES: u32 = 16;

const SIGNATURE_BYTES: u32 = 12;
const QUARTET_BYTES: u32 = 4 * SIGNATURE_BYTES;
const HIGH: usize = 16;
const DIGEST: usize = 32;

@unmanaged
export class Bucket {
  /** A bit for each place whose nogood has been used since the hand last passed. */
  used: u64 = 0;
  block: usize = 0;
  /** 0 until it has a block. */
  places: u8 = 0;
  count: u8 = 0;
  hand: u8 = 0;
  /** 0 in an empty slot of the table. */
  key: u64 = 0;

  @inline static at(table: usize, slot: u32): Bucket {
    return changetype<Bucket>(table + slot * BUCKET_BYTES);
  }

  @inline static blockBytes(places: u32, patternBytes: u32): u32 {
    return Bucket.signatureBytes(places) + places * patternBytes;
  }

  @inline static digest(named: u64, plane: u64, nextPlane: u64): u32 {
    const one = named & plane;
    const other = named & nextPlane;
    return <u32>(one ^ (one >> 32) ^ ((other ^ (other >> 32)) << 1));
  }

  @inline patternAt(place: u32, patternBytes: u32): usize {
    return this.block + Bucket.signatureBytes(this.places) + place * patternBytes;
  }

  @inline namedAt(place: u32): u64 {
    return ((<u64>load<u32>(this.lane(place), HIGH)) << 32) | load<u32>(this.lane(place));
  }

  digestAt(place: u32): u32 {
    return load<u32>(this.lane(place), DIGEST);
  }

  @inline setSignature(place: u32, named: u64, digest: u32): void {
    const lane = this.lane(place);
    store<u32>(lane, <u32>named);
    store<u32>(lane, <u32>(named >> 32), HIGH);
    store<u32>(lane, digest, DIGEST);
  }

  /** A bit for each place whose digest is the one that a board with these planes would give. It must not be empty. */
  @inline sift(plane: u64, nextPlane: u64): u64 {
    const a = i32x4.splat(<u32>plane);
    const b = i32x4.splat(<u32>(plane >> 32));
    const c = i32x4.splat(<u32>nextPlane);
    const d = i32x4.splat(<u32>(nextPlane >> 32));
    const count: u32 = this.count;
    const inUse = u64.MAX_VALUE >> (64 - count);
    let candidates: u64 = 0;
    if (this.places < 16) {
      for (let first: u32 = 0; first < count; first += 4) {
        const lanes = Bucket.agree(this.block + first * SIGNATURE_BYTES, a, b, c, d);
        candidates |= (<u64>i32x4.bitmask(lanes)) << first;
      }
      return candidates & inUse;
    }
    for (let first: u32 = 0; first < count; first += 16) {
      const at = this.block + first * SIGNATURE_BYTES;
      const lanes = i8x16.narrow_i16x8_s(
        Bucket.agreeEight(at, a, b, c, d),
        Bucket.agreeEight(at + 2 * QUARTET_BYTES, a, b, c, d),
      );
      candidates |= (<u64>i8x16.bitmask(lanes)) << first;
    }
    return candidates & inUse;
  }

  /** The next free place or, when it is full, the first from the hand on that has not been used since its last turn. */
  @inline vacate(): u32 {
    const places: u32 = this.places;
    if (<u32>this.count < places) return this.count++;
    let place: u32 = this.hand;
    let used = this.used;
    for (; (used >> place) & 1; place = (place + 1) & (places - 1)) used ^= (<u64>1) << place;
    this.used = used;
    this.hand = <u8>((place + 1) & (places - 1));
    return place;
  }

  /** When it is full, or has no block: takes its nogoods along to a larger one. */
  moveTo(block: usize, places: u32, patternBytes: u32): void {
    const count: u32 = this.count;
    if (count) {
      Board.copy(block, this.block, Bucket.signatureBytes(count));
      Board.copy(
        block + Bucket.signatureBytes(places),
        this.patternAt(0, patternBytes),
        count * patternBytes,
      );
    }
    this.block = block;
    this.places = <u8>places;
  }

  @inline copyTo(slot: Bucket): void {
    slot.key = this.key;
    v128.store(changetype<usize>(slot), v128.load(changetype<usize>(this)));
  }

  @inline private static signatureBytes(places: u32): u32 {
    return ((places + 3) >> 2) * QUARTET_BYTES;
  }

  @inline private lane(place: u32): usize {
    return this.block + (place >> 2) * QUARTET_BYTES + (place & 3) * 4;
  }

  @inline private static agreeEight(at: usize, a: v128, b: v128, c: v128, d: v128): v128 {
    return i16x8.narrow_i32x4_s(Bucket.agree(at, a, b, c, d), Bucket.agree(at + QUARTET_BYTES, a, b, c, d));
  }

  /** `digest` for a quartet, with the halves of the two planes in every lane. */
  @inline private static agree(quartet: usize, a: v128, b: v128, c: v128, d: v128): v128 {
    const low = v128.load(quartet);
    const high = v128.load(quartet, HIGH);
    const one = v128.xor(v128.and(low, a), v128.and(high, b));
    const other = v128.xor(v128.and(low, c), v128.and(high, d));
    return i32x4.eq(v128.xor(one, i32x4.add(other, other)), v128.load(quartet, DIGEST));
  }
}
