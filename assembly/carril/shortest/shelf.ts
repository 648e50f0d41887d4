// The nogoods that agree in all but their patterns. A shelf of 16, 32 or 64 places has a block:
//
//   block     | a quartet of sketches for every four places | a pattern for each place |
//   quartet   | 4 x u32: named, low half | 4 x u32: named, high half | 4 x u32: digest |
//
// A sketch covers a window of 64 cells: which of them the pattern names, and a digest of two planes of their codes.
// Vectors sift sixteen sketches at a time. The patterns outgrow the caches, and are read only to confirm a choice.
// An empty place has a sketch that nothing matches.

export const FEWEST_PLACES: u32 = 16;
export const MOST_PLACES: u32 = 64;
export const SHELF_BYTES: u32 = 16;

const SKETCH_BYTES: u32 = 12;
const QUARTET_BYTES: u32 = 4 * SKETCH_BYTES;
const HIGH: usize = 16;
const DIGEST: usize = 32;

/** Four fill a cache line. */
@unmanaged
export class Shelf {
  /** A bit for each place whose nogood has been used since the hand last passed. */
  used: u64 = 0;
  block: usize = 0;
  /** 0 until it has a block. */
  places: u8 = 0;
  count: u8 = 0;
  hand: u8 = 0;

  @inline static blockBytes(places: u32, patternBytes: u32): u32 {
    return places * (SKETCH_BYTES + patternBytes);
  }

  @inline static digest(named: u64, plane: u64, nextPlane: u64): u32 {
    const one = named & plane;
    const other = named & nextPlane;
    return <u32>(one ^ (one >> 32) ^ ((other ^ (other >> 32)) << 1));
  }

  @inline patternAt(place: u32, patternBytes: u32): usize {
    return this.block + <u32>this.places * SKETCH_BYTES + place * patternBytes;
  }

  @inline namedAt(place: u32): u64 {
    return ((<u64>load<u32>(this.lane(place), HIGH)) << 32) | load<u32>(this.lane(place));
  }

  digestAt(place: u32): u32 {
    return load<u32>(this.lane(place), DIGEST);
  }

  @inline setSketch(place: u32, named: u64, digest: u32): void {
    const lane = this.lane(place);
    store<u32>(lane, <u32>named);
    store<u32>(lane, <u32>(named >> 32), HIGH);
    store<u32>(lane, digest, DIGEST);
  }

  /** A bit for each place whose digest is the one that a board with these planes would give. */
  @inline sift(plane: u64, nextPlane: u64): u64 {
    const a = i32x4.splat(<u32>plane);
    const b = i32x4.splat(<u32>(plane >> 32));
    const c = i32x4.splat(<u32>nextPlane);
    const d = i32x4.splat(<u32>(nextPlane >> 32));
    let candidates: u64 = 0;
    for (let first: u32 = 0, count: u32 = this.count; first < count; first += 16) {
      const at = this.block + first * SKETCH_BYTES;
      const lanes = i8x16.narrow_i16x8_s(
        Shelf.agreeEight(at, a, b, c, d),
        Shelf.agreeEight(at + 2 * QUARTET_BYTES, a, b, c, d),
      );
      candidates |= (<u64>i8x16.bitmask(lanes)) << first;
    }
    return candidates;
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
    memory.copy(block, this.block, count * SKETCH_BYTES);
    memory.copy(block + places * SKETCH_BYTES, this.patternAt(0, patternBytes), count * patternBytes);
    this.block = block;
    this.places = <u8>places;
    for (let place = count; place < places; place++) this.setSketch(place, 0, 1);
  }

  @inline private lane(place: u32): usize {
    return this.block + (place >> 2) * QUARTET_BYTES + (place & 3) * 4;
  }

  @inline private static agreeEight(at: usize, a: v128, b: v128, c: v128, d: v128): v128 {
    return i16x8.narrow_i32x4_s(Shelf.agree(at, a, b, c, d), Shelf.agree(at + QUARTET_BYTES, a, b, c, d));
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
