// Linear memory:  | static data and start-up objects | the arena, grown on demand up to its cap |
//                 0                              FIXED_BYTES

export const FIXED_BYTES: i32 = 2 << 20;
const PAGE_BITS: u64 = 16;
const CACHE_LINE: u64 = 64;

/** Throws in the host. To go on with less than the budget would make results depend on the machine. */
declare function memoryRefused(bytes: f64): void;

/** A bump allocator with a cap. Blocks hold stale bytes; they are freed by going back to a mark. */
export class Arena {
  private top: u64 = <u64>FIXED_BYTES;
  private end: u64 = <u64>FIXED_BYTES;

  setCapacity(bytes: u64): void {
    this.top = <u64>FIXED_BYTES;
    this.end = this.top + bytes;
  }

  @inline get available(): u64 {
    return this.end - this.top;
  }

  @inline mark(): usize {
    return <usize>this.top;
  }

  @inline release(mark: usize): void {
    this.top = <u64>mark;
  }

  /** A block aligned to a cache line, or 0 when it does not fit under the cap. */
  take(bytes: u64): usize {
    const start = this.top;
    const top = (start + bytes + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
    if (top > this.end) return 0;
    if (pagesFor(top) > memory.size()) this.grow(top);
    this.top = top;
    return <usize>start;
  }

  /** Each growth may cost the host a garbage collection, and untouched pages cost nothing: so ask for double. */
  private grow(needed: u64): void {
    const pages = memory.size();
    if (memory.grow(pagesFor(min(2 * needed, this.end)) - pages) >= 0) return;
    if (memory.grow(pagesFor(needed) - pages) < 0) memoryRefused(<f64>needed);
  }
}

function pagesFor(bytes: u64): i32 {
  return <i32>((bytes + (1 << PAGE_BITS) - 1) >> PAGE_BITS);
}

export const arena = new Arena();
