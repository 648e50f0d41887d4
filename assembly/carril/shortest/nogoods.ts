// A nogood says: with the double and the hole here, the last move from this side and the tiles of this
// pattern in place, no line wins with so few detours, whatever the other tiles are.
// Those that agree in all but the pattern share a shelf:
//
//   | count u32 | hand u32 | used u64 | sketches: 16 groups of (named, low, high) x 4 u32 | 64 patterns |
//
// A sketch sums up the first 32 cells of a pattern, a bit for each: whether the cell is named, and the two
// low bits of its tile. Vectors sift sixteen sketches at a time, and only the survivors are compared whole.

import { arena } from "../../arena";
import { job } from "../../job";
import { Board } from "../board";
import { Pattern } from "./pattern";

/** With more detours left, a failure involves nearly every tile and teaches nothing. */
export const MOST_LEARNT_SLACK = 7;

const SHELF_SIZE: usize = 64;
const COUNT: usize = 0;
const HAND: usize = 4;
const USED: usize = 8;
const SKETCHES: usize = 16;
const NAMED: usize = 0;
const LOW: usize = 16;
const HIGH: usize = 32;
const GROUP_BYTES: usize = 48;
const PATTERNS: usize = SKETCHES + (SHELF_SIZE / 4) * GROUP_BYTES;

export class Nogoods {
  private shelves: usize = 0;
  private bytes: usize = 0;
  /** The part of the arena that new shelves must leave free. */
  private reserve: u64 = 0;

  /** False if there is no room even to begin. */
  reset(reserve: u64): bool {
    const size = job.cells * job.cells * 4 * (MOST_LEARNT_SLACK + 1) * 4;
    this.shelves = arena.take(size);
    if (this.shelves) memory.fill(this.shelves, 0, size);
    this.bytes = Pattern.bytes();
    this.reserve = reserve;
    return this.shelves !== 0;
  }

  /** Where the address of a shelf is kept. */
  @inline label(double: u32, hole: u32, side: u32, slack: i32): usize {
    return this.shelves + (((double * job.cells + hole) * 4 + side) * (MOST_LEARNT_SLACK + 1) + slack) * 4;
  }

  /** Of the patterns that fit the board, the one that adds least to `known`; or 0. */
  @inline recall(label: usize, board: usize, known: usize): usize {
    const shelf = load<usize>(label);
    if (!shelf) return 0;
    const bytes = this.bytes;
    let best: u64 = 0;
    let leastNovelty = i32.MAX_VALUE;
    for (let candidates = inline.always(sift(shelf, board)); candidates; candidates &= candidates - 1) {
      const pattern = shelf + PATTERNS + <usize>ctz(candidates) * bytes;
      if (!Pattern.fits(pattern, board, bytes)) continue;
      const novelty = Pattern.novelty(pattern, known, bytes);
      best = select<u64>(candidates & -candidates, best, novelty < leastNovelty);
      leastNovelty = min(novelty, leastNovelty);
    }
    if (!best) return 0;
    if (!ASC_NO_ASSERT) auditEntry(shelf, <usize>ctz(best), bytes);
    store<u64>(shelf, load<u64>(shelf, USED) | best, USED);
    return shelf + PATTERNS + <usize>ctz(best) * bytes;
  }

  @inline learn(label: usize, pattern: usize): void {
    const shelf = load<usize>(label) || this.addShelf(label);
    if (!shelf) return;
    const index = inline.always(vacate(shelf));
    const sketch = shelf + SKETCHES + (index >> 2) * GROUP_BYTES + (index & 3) * 4;
    const near = v128.load(pattern);
    const far = v128.load(pattern, 16);
    const blank = i8x16.splat(0);
    store<u32>(sketch, ~Sketch.plane(i8x16.eq(near, blank), i8x16.eq(far, blank), 0), NAMED);
    store<u32>(sketch, Sketch.plane(near, far, 0), LOW);
    store<u32>(sketch, Sketch.plane(near, far, 1), HIGH);
    Board.copy(shelf + PATTERNS + index * this.bytes, pattern, this.bytes);
    if (!ASC_NO_ASSERT) auditEntry(shelf, index, this.bytes);
  }

  private addShelf(label: usize): usize {
    const shelf = arena.available > this.reserve ? arena.take(PATTERNS + SHELF_SIZE * this.bytes) : 0;
    if (shelf) memory.fill(shelf, 0, SKETCHES);
    store<usize>(label, shelf);
    return shelf;
  }
}

class Sketch {
  /** That bit of each of 32 bytes. */
  @inline static plane(near: v128, far: v128, bit: i32): u32 {
    return i8x16.bitmask(i16x8.shl(near, 7 - bit)) | (i8x16.bitmask(i16x8.shl(far, 7 - bit)) << 16);
  }

  /** A full lane for each of the group's four sketches that agrees with a board's planes. */
  @inline static agree(group: usize, low: v128, high: v128): v128 {
    const differences = v128.or(v128.xor(v128.load(group, LOW), low), v128.xor(v128.load(group, HIGH), high));
    return i32x4.eq(v128.and(differences, v128.load(group, NAMED)), i32x4.splat(0));
  }
}

/** A bit for each pattern of the shelf whose sketch agrees with the board. */
function sift(shelf: usize, board: usize): u64 {
  const near = v128.load(board);
  const far = v128.load(board, 16);
  const low = i32x4.splat(Sketch.plane(near, far, 0));
  const high = i32x4.splat(Sketch.plane(near, far, 1));
  const count: u64 = load<u32>(shelf, COUNT);
  let candidates: u64 = 0;
  for (let first: u64 = 0, group = shelf + SKETCHES; first < count; first += 16, group += 4 * GROUP_BYTES) {
    const lanes = i8x16.narrow_i16x8_s(
      i16x8.narrow_i32x4_s(Sketch.agree(group, low, high), Sketch.agree(group + GROUP_BYTES, low, high)),
      i16x8.narrow_i32x4_s(
        Sketch.agree(group + 2 * GROUP_BYTES, low, high),
        Sketch.agree(group + 3 * GROUP_BYTES, low, high),
      ),
    );
    candidates |= (<u64>i8x16.bitmask(lanes)) << first;
  }
  return candidates & (u64.MAX_VALUE >> (64 - count));
}

/** In the checked build: the entry is in use, and its sketch is its pattern's. */
function auditEntry(shelf: usize, index: usize, bytes: usize): void {
  assert(
    index < load<usize>(shelf, COUNT) && load<usize>(shelf, COUNT) <= SHELF_SIZE,
    "a shelf's count is wrong",
  );
  const sketch = shelf + SKETCHES + (index >> 2) * GROUP_BYTES + (index & 3) * 4;
  for (let cell: u32 = 0; cell < 32; cell++) {
    const tile = Board.at(shelf + PATTERNS + index * bytes, cell);
    const bits = ((load<u32>(sketch, LOW) >> cell) & 1) | (((load<u32>(sketch, HIGH) >> cell) & 1) << 1);
    const named = (load<u32>(sketch, NAMED) >> cell) & 1;
    assert(named === u32(tile !== 0) && bits === (tile & 3), "a sketch is not its pattern's");
  }
}

/** The next free index or, on a full shelf, the first after the hand that has not been used since its last turn. */
function vacate(shelf: usize): usize {
  const count = load<usize>(shelf, COUNT);
  if (count < SHELF_SIZE) {
    store<u32>(shelf, count + 1, COUNT);
    return count;
  }
  const hand: u64 = load<u32>(shelf, HAND);
  const used = rotr(load<u64>(shelf, USED), hand);
  const index = <usize>(hand + ctz(~used)) % SHELF_SIZE;
  store<u64>(shelf, rotl(used & (used + 1), hand), USED);
  store<u32>(shelf, index + 1, HAND);
  return index;
}
