import { arena } from "../arena";
import { job } from "../job";
import { zobristKey } from "../zobrist";
import { MOST_CELLS } from "./board";
import { Fixed } from "./fixed";

const ENTRY_BYTES = 16;
const FIRST_ENTRIES = 64;
/** Doubling to this size takes a few tens of milliseconds, the longest that a slice may stall. */
const MOST_ENTRIES = 1 << 21;

/** By cell: what removing it adds to a key. */
const steps = changetype<Fixed<v128, v128>>(memory.data(MOST_CELLS * 16, 16));

/**
 * The positions already searched. A key is the sum of the removed cells' steps, and an entry is a whole key:
 *
 *   | 96 bits: tiles taken from each column, a field each | 32 bits: Zobrist sum, which picks the slot |
 *
 * An empty slot is the key of the deal itself, which no move leads to.
 */
export class Table {
  private slots: usize = 0;
  private size: i32 = 0;
  private stored: i32 = 0;

  @inline static step(cell: i32): v128 {
    return steps[cell];
  }

  /** Empties the table, which must be the arena's last block. */
  reset(): void {
    if (this.slots !== 0) arena.release(this.slots);
    this.slots = arena.take(FIRST_ENTRIES * ENTRY_BYTES);
    this.size = FIRST_ENTRIES;
    this.stored = 0;
    if (this.slots !== 0) memory.fill(this.slots, 0, FIRST_ENTRIES * ENTRY_BYTES);
  }

  prepare(): void {
    this.slots = 0;
    const width = 32 - clz(job.rows);
    const inFirstWord = 64 / width;
    for (let cell = 0; cell < job.cells; cell++) {
      const column = cell % job.cols;
      const hash = zobristKey(cell) << 32;
      steps[cell] =
        column < inFirstWord
          ? i64x2((<u64>1) << (column * width), hash)
          : i64x2(0, hash | ((<u64>1) << ((column - inFirstWord) * width)));
    }
  }

  /** Stores the key, and tells whether it was there already. */
  @inline visit(key: v128): bool {
    if (this.slots === 0) return false;
    const slot = this.slots + <usize>(i32x4.extract_lane(key, 3) & (this.size - 1)) * ENTRY_BYTES;
    if (!v128.any_true(v128.xor(v128.load(slot), key))) return true;
    v128.store(slot, key);
    if (++this.stored === this.size >> 2) this.grow();
    return false;
  }

  /** Doubles by copying: each entry is then in its new slot, and its stray twin is still true. */
  private grow(): void {
    const bytes = this.size * ENTRY_BYTES;
    if (this.size === MOST_ENTRIES || arena.take(bytes) === 0) return;
    memory.copy(this.slots + bytes, this.slots, bytes);
    this.size *= 2;
  }
}
