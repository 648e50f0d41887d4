// Extendible hashing: a directory of small open-addressed segments that split one at a time.
// So the index starts small, strands no memory and never stops for a long rehash.
//
//   hash      | 20 bits: directory, from the low end | 12 bits: slot |
//   segment   | 4,096 slots of (hash u32, state u32) | count u32 | directory bits in use u32 |

import { arena } from "../arena";

const SLOT_BITS: u32 = 12;
export const SLOT_BYTES: u32 = 8;
const SLOTS_BYTES: u32 = SLOT_BYTES << SLOT_BITS;
const COUNT: usize = SLOTS_BYTES;
const BITS: usize = SLOTS_BYTES + 4;
const SEGMENT_BYTES: usize = SLOTS_BYTES + 8;
const SPLIT_AT: u32 = 1 << (SLOT_BITS - 1);
const SPLITTING = memory.data(SLOTS_BYTES, 8);

export class StateIndex {
  private directory: usize = 0;
  private directoryMask: u32 = 0;

  /** False, here and below, when memory has run out. */
  reset(): bool {
    this.directory = arena.take(4);
    this.directoryMask = 0;
    const segment = arena.take(SEGMENT_BYTES);
    if (!segment || !this.directory) return false;
    memory.fill(segment, 0, SEGMENT_BYTES);
    store<usize>(this.directory, segment);
    return true;
  }

  @inline segmentOf(hash: u32): usize {
    return load<usize>(this.directory + ((hash >> SLOT_BITS) & this.directoryMask) * 4);
  }

  /** The slot that a probe for the hash looks at after `step` others. */
  @inline static slot(segment: usize, hash: u32, step: u32): usize {
    return segment + (((hash + step) * SLOT_BYTES) & (SLOTS_BYTES - 1));
  }

  @inline static hashIn(slot: usize): u32 {
    return load<u32>(slot);
  }

  /** 0 in an empty slot. */
  @inline static stateIn(slot: usize): usize {
    return load<usize>(slot, 4);
  }

  /** Fills the empty slot at which a probe ended. */
  @inline fill(segment: usize, slot: usize, hash: u32, state: usize): bool {
    store<u32>(slot, hash);
    store<usize>(slot, state, 4);
    const count = load<u32>(segment, COUNT) + 1;
    store<u32>(segment, count, COUNT);
    return count < SPLIT_AT || this.split(segment, hash);
  }

  private split(segment: usize, hash: u32): bool {
    const bits = load<u32>(segment, BITS);
    const bit: u32 = 1 << bits;
    if (bit > this.directoryMask && !this.doubleDirectory()) return false;
    const sibling = arena.take(SEGMENT_BYTES);
    if (!sibling) return false;
    const first = ((hash >> SLOT_BITS) & (bit - 1)) | bit;
    for (let entry = first; entry <= this.directoryMask; entry += 2 * bit) {
      store<usize>(this.directory + entry * 4, sibling);
    }
    memory.copy(SPLITTING, segment, SLOTS_BYTES);
    emptySegment(segment, bits + 1);
    emptySegment(sibling, bits + 1);
    this.reinsert(packSlots());
    if (!ASC_NO_ASSERT) assert(this.audit(segment) + this.audit(sibling) === SPLIT_AT, "a split lost states");
    return true;
  }

  /** In the checked build: a probe reaches each entry of the segment. Returns their number. */
  private audit(segment: usize): u32 {
    let count: u32 = 0;
    for (let slot = segment; slot < segment + SLOTS_BYTES; slot += SLOT_BYTES) {
      if (!StateIndex.stateIn(slot)) continue;
      const hash = StateIndex.hashIn(slot);
      assert(this.segmentOf(hash) === segment, "a state is in the wrong segment");
      for (let step: u32 = 0; StateIndex.slot(segment, hash, step) !== slot; step++)
        assert(StateIndex.stateIn(StateIndex.slot(segment, hash, step)), "a gap hides a state");
      count++;
    }
    assert(count === load<u32>(segment, COUNT), "a segment's count is wrong");
    return count;
  }

  private reinsert(end: usize): void {
    for (let old = SPLITTING; old < end; old += SLOT_BYTES) {
      const hash = StateIndex.hashIn(old);
      const segment = this.segmentOf(hash);
      let step: u32 = 0;
      while (StateIndex.stateIn(StateIndex.slot(segment, hash, step))) step++;
      store<u64>(StateIndex.slot(segment, hash, step), load<u64>(old));
      store<u32>(segment, load<u32>(segment, COUNT) + 1, COUNT);
    }
  }

  private doubleDirectory(): bool {
    const bytes = (this.directoryMask + 1) * 4;
    const doubled = arena.take(2 * bytes);
    if (!doubled) return false;
    memory.copy(doubled, this.directory, bytes);
    memory.copy(doubled + bytes, this.directory, bytes);
    this.directory = doubled;
    this.directoryMask = 2 * this.directoryMask + 1;
    return true;
  }
}

function emptySegment(segment: usize, bits: u32): void {
  memory.fill(segment, 0, SEGMENT_BYTES);
  store<u32>(segment, bits, BITS);
}

/** Closes the gaps in `SPLITTING` without a branch, since half its slots are full. Returns its new end. */
function packSlots(): usize {
  let end = SPLITTING;
  for (let slot = SPLITTING; slot < SPLITTING + SLOTS_BYTES; slot += SLOT_BYTES) {
    const entry = load<u64>(slot);
    store<u64>(end, entry);
    end += u32(entry !== 0) * SLOT_BYTES;
  }
  return end;
}
