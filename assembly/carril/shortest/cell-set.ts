import { job } from "../../job";

export const CELL_SET_BYTES: usize = 24;

/** A bit for each cell, in three words. A board uses only the first `CellSet.words()`; the others stay zero. */
@unmanaged
export class CellSet {
  first: u64 = 0;
  second: u64 = 0;
  third: u64 = 0;

  @inline static words(): u32 {
    return (job.cells + 63) >> 6;
  }

  @inline word(index: u32): u64 {
    return load<u64>(changetype<usize>(this) + index * 8);
  }

  @inline get size(): i32 {
    return <i32>(popcnt(this.first) + popcnt(this.second) + popcnt(this.third));
  }

  /** 1 or 0. */
  @inline count(cell: u32): u32 {
    return <u32>(this.word(cell >> 6) >> cell) & 1;
  }

  @inline add(cell: u32, times: u32 = 1): void {
    const word = changetype<usize>(this) + (cell >> 6) * 8;
    store<u64>(word, load<u64>(word) | ((<u64>times) << cell));
  }

  @inline remove(cell: u32): void {
    const word = changetype<usize>(this) + (cell >> 6) * 8;
    store<u64>(word, load<u64>(word) & rotl<u64>(~1, cell));
  }

  @inline clear(): void {
    this.first = 0;
    this.second = 0;
    this.third = 0;
  }

  @inline subtract(other: CellSet): void {
    this.first &= ~other.first;
    this.second &= ~other.second;
    this.third &= ~other.third;
  }

  @inline merge(other: CellSet): void {
    this.first |= other.first;
    this.second |= other.second;
    this.third |= other.third;
  }
}
