import { job } from "../job";
import { outcome } from "../outcome";
import { bitOf, board, columnOf, footOf, MOST_CELLS, MOST_TOTALS, matesOf, totalOf } from "./board";
import { Fixed } from "./fixed";
import { SumaPruning } from "./pruning";
import { removable, scan } from "./scan";
import { Table } from "./table";

export const bestLine = changetype<Fixed<u8>>(memory.data(MOST_CELLS));
const line = changetype<Fixed<u8>>(memory.data(MOST_CELLS));
const wasSafe = changetype<Fixed<bool, bool>>(memory.data(MOST_CELLS));
const asleepBefore = changetype<Fixed<i32>>(memory.data(MOST_CELLS * 4));
const asleep = changetype<Fixed<u8>>(memory.data(2048));
const feet = changetype<Fixed<u16>>(memory.data(MOST_TOTALS * 2));

/** Depth-first branch and bound on the number of pairs removed. */
export class Descent {
  private table: Table = new Table();
  private key: v128 = i64x2(0, 0);
  private depth: i32 = 0;
  private sleepers: i32 = 0;
  best: i32 = 0;
  private ceiling: i32 = 0;

  prepare(): void {
    this.table.prepare();
  }

  /** Looks for the longest line of more than `floor` pairs, stopping at `ceiling`. */
  begin(floor: i32, ceiling: i32): void {
    this.table.reset();
    this.key = i64x2(0, 0);
    this.depth = 0;
    this.sleepers = 0;
    this.best = floor;
    this.ceiling = ceiling;
    feet.clear(MOST_TOTALS);
    for (let column = 0; column < job.cols; column++) this.toggleFoot(footOf[column]);
  }

  run(limit: i64): bool {
    while (this.best < this.ceiling) {
      if (outcome.nodes >= limit) return false;
      outcome.nodes += 1 + ((board.goal - this.depth) >> 3);
      const bound = this.depth + scan();
      const hopeless = bound <= this.best && job.uses(SumaPruning.Scan);
      if ((hopeless || !this.advance()) && !this.retreat()) break;
    }
    return true;
  }

  private advance(): bool {
    let first = -1;
    let second = -1;
    let bestScore = -1;
    let safe = false;
    for (let column = 0; column < job.cols && !safe; column++) {
      const cell = footOf[column];
      if (cell < 0) continue;
      const total = totalOf[cell];
      const other = board.sum - total;
      const above = cell - job.cols;
      let mates = feet[other];
      if (above >= 0 && totalOf[above] === other) mates |= bitOf[above];
      for (mates &= matesOf[cell]; mates !== 0 && !safe; mates &= mates - 1) {
        const mate = board.first(other, mates);
        safe = this.isSettled(total, other);
        if (safe || cell + mate > bestScore) {
          bestScore = cell + mate;
          first = cell;
          second = mate;
        }
      }
    }
    if (first < 0) return false;
    const depth = this.depth++;
    line[2 * depth] = first;
    line[2 * depth + 1] = second;
    wasSafe[depth] = safe;
    asleepBefore[depth] = this.sleepers;
    this.take(first);
    this.take(second);
    if (this.depth > this.best) {
      this.best = this.depth;
      memory.copy(changetype<usize>(bestLine), changetype<usize>(line), 2 * this.depth);
      outcome.length = this.depth;
    }
    return !(job.uses(SumaPruning.Table) && this.table.visit(this.key));
  }

  private isSettled(total: i32, other: i32): bool {
    if (!job.uses(SumaPruning.SafeMove)) return false;
    if (((removable[total] & ~feet[total]) | (removable[other] & ~feet[other])) !== 0) return false;
    const count = popcnt<i32>(removable[total]);
    return total === other ? (count & 1) === 0 : count === popcnt<i32>(removable[other]);
  }

  private retreat(): bool {
    while (this.depth > 0) {
      const depth = --this.depth;
      const first = line[2 * depth];
      const second = line[2 * depth + 1];
      while (this.sleepers > asleepBefore[depth]) {
        this.sleepers--;
        this.toggleMates(asleep[2 * this.sleepers], asleep[2 * this.sleepers + 1]);
      }
      this.putBack(second);
      this.putBack(first);
      if (wasSafe[depth]) continue;
      asleep[2 * this.sleepers] = first;
      asleep[2 * this.sleepers + 1] = second;
      this.sleepers++;
      this.toggleMates(first, second);
      return true;
    }
    return false;
  }

  private take(cell: i32): void {
    this.toggleFoot(cell);
    this.toggleFoot(cell - job.cols);
    footOf[columnOf[cell]] = cell - job.cols;
    this.key = i64x2.add(this.key, Table.step(cell));
  }

  private putBack(cell: i32): void {
    this.toggleFoot(cell);
    this.toggleFoot(cell - job.cols);
    footOf[columnOf[cell]] = cell;
    this.key = i64x2.sub(this.key, Table.step(cell));
  }

  @inline private toggleFoot(cell: i32): void {
    if (cell >= 0) feet[totalOf[cell]] ^= bitOf[cell];
  }

  private toggleMates(first: i32, second: i32): void {
    matesOf[first] ^= bitOf[second];
    matesOf[second] ^= bitOf[first];
  }
}
