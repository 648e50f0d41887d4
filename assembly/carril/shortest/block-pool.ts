// A slab of the arena:  | the address of the next slab, or 0 | its size | 56 spare | blocks |

import { arena } from "../../arena";

const SLAB_BYTES: u32 = 1 << 15;
const HEADER_BYTES: u32 = 64;
const SIZES = 8;

/** Blocks of a few sizes, which can be given back one by one or all at once. */
export class BlockPool {
  /** The part of the arena that it must leave free. */
  private reserve: u64 = 0;
  private first: usize = 0;
  private last: usize = 0;
  /** The slab in use, or 0, and what is left of it. */
  private slab: usize = 0;
  private free: usize = 0;
  private end: usize = 0;
  /** By size, lists of the blocks that were given back. */
  private readonly spare: StaticArray<usize> = new StaticArray<usize>(SIZES);

  reset(reserve: u64): void {
    this.reserve = reserve;
    this.first = 0;
    this.clear();
  }

  /** Takes back all blocks. */
  clear(): void {
    this.slab = 0;
    this.free = 0;
    this.end = 0;
    this.spare.fill(0);
  }

  /** 0 if there is no room. `size` is the caller's number for so many bytes, which are a multiple of 16. */
  @inline take(size: u32, bytes: u32): usize {
    const spare = this.spare[size];
    if (spare) {
      this.spare[size] = load<usize>(spare);
      return spare;
    }
    if (this.free + bytes > this.end && !this.nextSlab()) return 0;
    this.free += bytes;
    return this.free - bytes;
  }

  @inline giveBack(size: u32, block: usize): void {
    store<usize>(block, this.spare[size]);
    this.spare[size] = block;
  }

  /** Room of any size, within the same limit, or 0. */
  takeSlab(bytes: u64): usize {
    return arena.available > this.reserve + bytes ? arena.take(bytes) : 0;
  }

  /** Room that has served its purpose, for blocks. */
  addSlab(slab: usize, bytes: u32): void {
    store<usize>(slab, 0);
    store<u32>(slab, bytes, 4);
    if (this.first) store<usize>(this.last, slab);
    else this.first = slab;
    this.last = slab;
  }

  private nextSlab(): bool {
    let slab = this.slab ? load<usize>(this.slab) : this.first;
    if (!slab) {
      slab = this.takeSlab(SLAB_BYTES);
      if (!slab) return false;
      this.addSlab(slab, SLAB_BYTES);
    }
    this.slab = slab;
    this.free = slab + HEADER_BYTES;
    this.end = slab + load<u32>(slab, 4);
    return true;
  }
}
