import { arena } from "../../arena";
import { job } from "../../job";
import { zobristKey } from "../../zobrist";
import { baseOf, board, columnOf, footOf } from "../board";
import { Fixed } from "../fixed";
import { MOST_TILES } from "../tile-set";
import { firstOf, Move, secondOf } from "./move";

const ENTRY_BYTES = 16;
const FIRST_ENTRIES = 64;
const MOST_ENTRIES = 1 << 26;
/** The table doubles up to this size and then grows by it, so that no growth stalls a slice. */
const MOST_ADDED_ENTRIES = 1 << 16;

/** By tile: what removing it adds to a key. */
const steps = changetype<Fixed<v128, v128>>(memory.data(MOST_TILES * 16, 16));

/**
 * The positions that failed, each with its conflict set. The whole position is compared.
 *
 *           | 95 bits: tiles taken, a field a column | 1 bit   | 32 bits                        |
 *   key     | taken                                  | flipped | Zobrist sum, to pick the slot  |
 *   entry   | taken                                  | flipped | conflict set; 0 if it is empty |
 */
export class TranspositionTable {
  /** The key of the position on the board. */
  private key: v128 = i64x2(0, 0);
  private slots: usize = 0;
  private size: i32 = 0;
  /** The least power of two that holds `size`. */
  private span: i32 = 0;
  private stored: i32 = 0;

  prepare(): void {
    this.slots = 0;
    const width = 32 - clz(job.rows);
    const inFirstWord = 64 / width;
    for (let tile = 0; tile < board.words * 64; tile++) {
      const column = columnOf[tile];
      const hash = zobristKey(tile) << 32;
      const one = (<u64>1) << ((column % inFirstWord) * width);
      steps[tile] = column < inFirstWord ? i64x2(one, hash) : i64x2(0, hash | one);
    }
  }

  /** Empties the table, which is the arena's last block. Without room it remembers nothing. */
  reset(): void {
    if (this.slots !== 0) arena.release(this.slots);
    this.slots = arena.take(FIRST_ENTRIES * ENTRY_BYTES);
    this.size = FIRST_ENTRIES;
    this.span = FIRST_ENTRIES;
    this.stored = 0;
    if (this.slots !== 0) memory.fill(this.slots, 0, FIRST_ENTRIES * ENTRY_BYTES);
  }

  restart(flipped: bool): void {
    this.key = i32x4(0, 0, i32(flipped) << 31, 0);
  }

  @inline follow(move: Move): void {
    this.key = i64x2.add(this.key, i64x2.add(steps[firstOf(move)], steps[secondOf(move)]));
  }

  @inline unfollow(move: Move): void {
    this.key = i64x2.sub(this.key, i64x2.add(steps[firstOf(move)], steps[secondOf(move)]));
  }

  /** The conflict set stored for the position, or 0. */
  @inline find(): i32 {
    if (this.slots === 0) return 0;
    const entry = v128.load(this.slot);
    const same = (i32x4.bitmask(i32x4.eq(entry, this.key)) & 0b111) === 0b111;
    return same ? i32x4.extract_lane(entry, 3) : 0;
  }

  @inline store(conflicts: i32): void {
    if (this.slots === 0) return;
    v128.store(this.slot, i32x4.replace_lane(this.key, 3, conflicts));
    if (++this.stored === this.size >> 1) this.grow();
    if (!ASC_NO_ASSERT) assert(this.find() === conflicts, "a stored position is out of reach");
  }

  /** Works out the key from the board's feet, and checks that the entry in its slot is a position that belongs there. */
  audit(flipped: bool): void {
    assert(i32x4.extract_lane(this.key, 2) < 0 === flipped, "the key is for the other end");
    for (let column = 0; column < board.columns; column++) {
      assert(takenFrom(this.key, column) === footOf[column] - baseOf[column], "the key is not the board's");
    }
    assert(i32x4.extract_lane(this.key, 3) === zobristSum(this.key), "the hash is not the board's");
    if (this.slots === 0) return;
    const entry = v128.load(this.slot);
    // A stray twin agrees with its slot in the bits that the first table used.
    const misplaced = (zobristSum(entry) ^ i32x4.extract_lane(this.key, 3)) & (FIRST_ENTRIES - 1);
    assert(i32x4.extract_lane(entry, 3) === 0 ? !v128.any_true(entry) : misplaced === 0, "a slot is corrupt");
  }

  /** Linear hashing: the slots from `size` up to `span` are still to come, and share those of the lower half. */
  @inline private get slot(): usize {
    const index = i32x4.extract_lane(this.key, 3) & (this.span - 1);
    return this.slots + <usize>select(index, index - (this.span >> 1), index < this.size) * ENTRY_BYTES;
  }

  /** New slots are copies of those that they shared: each entry stays in reach, and its stray twin is still true. */
  private grow(): void {
    const added = min(this.size, MOST_ADDED_ENTRIES);
    if (this.size === MOST_ENTRIES || arena.take(added * ENTRY_BYTES) === 0) return;
    if (this.size === this.span) this.span *= 2;
    const end = this.slots + this.size * ENTRY_BYTES;
    memory.copy(end, end - (this.span >> 1) * ENTRY_BYTES, added * ENTRY_BYTES);
    this.size += added;
  }
}

function takenFrom(key: v128, column: i32): i32 {
  const width = 32 - clz(job.rows);
  const inFirstWord = 64 / width;
  const word = column < inFirstWord ? i64x2.extract_lane(key, 0) : i64x2.extract_lane(key, 1);
  return <i32>(word >>> ((column % inFirstWord) * width)) & ((1 << width) - 1);
}

function zobristSum(key: v128): i32 {
  let sum = 0;
  for (let column = 0; column < board.columns; column++) {
    for (let step = takenFrom(key, column) - 1; step >= 0; step--)
      sum += <i32>zobristKey(baseOf[column] + step);
  }
  return sum;
}
