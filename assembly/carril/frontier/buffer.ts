import { arena } from "../../arena";

/** Bytes that grow at the end. A full block is left behind in the arena for one of twice the size or more. */
export class Buffer {
  start: usize = 0;
  end: usize = 0;
  private limit: usize = 0;

  /** Once the arena has been released. */
  forget(): void {
    this.start = 0;
    this.end = 0;
    this.limit = 0;
  }

  /** Makes room for so many more, and may move the others. False if there is none. */
  @inline reserve(bytes: usize): bool {
    return this.limit - this.end >= bytes || this.grow(bytes);
  }

  /** Empties it and makes room. */
  @inline restart(bytes: usize): bool {
    this.end = this.start;
    return this.reserve(bytes);
  }

  private grow(bytes: usize): bool {
    const size = this.end - this.start;
    const capacity = 2 * (<u64>size + bytes);
    const block = arena.take(capacity);
    if (!block) return false;
    memory.copy(block, this.start, size);
    this.start = block;
    this.end = block + size;
    this.limit = block + <usize>capacity;
    return true;
  }
}
