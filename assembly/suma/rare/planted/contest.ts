import { arena } from "../../../arena";
import { job } from "../../../job";
import { outcome } from "../../../outcome";
import { Fixed } from "../../fixed";
import { SumaRule } from "../../rule";
import { Status } from "../../status";
import { after, bit, firstRank, footOf, MOST_STEPS, touchedBy } from "../grid";
import { pairTotal } from "../set";
import { positions, rivals } from "./line";
import { totals } from "./totals";

/** A position, and the number of the sample that reached it. */
const ENTRY_BYTES = 16;
const MOST_TABLE_BITS = 20;

// For each depth of the search:
const path = changetype<Fixed<u64, u64>>(memory.data(8 * (MOST_STEPS + 1), 8));
const untried = changetype<Fixed<u64, u64>>(memory.data(8 * (MOST_STEPS + 1), 8));
/** Moves that have failed here or above. They would fail below too. */
const asleep = changetype<Fixed<u64, u64>>(memory.data(8 * (MOST_STEPS + 1), 8));

/**
 * Searches for a win that begins with a rival of the planted line. It takes the last steps first, where
 * searches are short. A position that is reached again has failed, or the search would be over.
 */
export class Contest {
  private table: usize = 0;
  private tableBits: i32 = 0;
  private sample: u64 = 0;
  /** The step whose rivals are being tried. */
  private step: i32 = 0;
  private depth: i32 = 0;

  prepare(): void {
    const fitting = 63 - <i32>clz(arena.available / ENTRY_BYTES);
    this.tableBits = min(8 + job.cells / 12, min(MOST_TABLE_BITS, fitting));
    this.table = arena.take(ENTRY_BYTES << this.tableBits);
    memory.fill(this.table, 0, ENTRY_BYTES << this.tableBits);
  }

  begin(): void {
    this.sample++;
    this.step = this.depth = job.cells >> 1;
    untried[this.depth] = 0;
  }

  /** `Cleared` if a rival wins, `Exhausted` if none does, and `Open` once `outcome.nodes` has reached `limit`. */
  run(limit: i64): Status {
    const last = (job.cells >> 1) - 1;
    let depth = this.depth;
    while (true) {
      const moves = untried[depth];
      if (moves === 0) {
        if (depth === 0) return Status.Exhausted;
        if (--depth < this.step) this.takeUp(depth);
        continue;
      }
      if (depth === last) return Status.Cleared;
      if (outcome.nodes >= limit) break;
      outcome.nodes++;
      const move = <i32>ctz(moves);
      const position = after(path[depth], move);
      untried[depth] = moves & (moves - 1);
      asleep[depth] |= bit(move);
      if (!this.isNew(position)) continue;
      const sleeping = asleep[depth++] & ~touchedBy(move);
      path[depth] = position;
      asleep[depth] = sleeping;
      untried[depth] = legalMoves(position) & ~sleeping;
    }
    this.depth = depth;
    return Status.Open;
  }

  private takeUp(step: i32): void {
    this.step = step;
    path[step] = positions[step];
    asleep[step] = 0;
    untried[step] = rivals[step] ? rivals[step] & legalMoves(positions[step]) : 0;
  }

  @inline private isNew(position: u64): bool {
    const entry =
      this.table + <usize>((position * 0x9e3779b97f4a7c15) >> (64 - this.tableBits)) * ENTRY_BYTES;
    if (load<u64>(entry) === position && load<u64>(entry, 8) === this.sample) return false;
    store<u64>(entry, position);
    store<u64>(entry, this.sample, 8);
    return true;
  }
}

/** For each total, the columns seen so far whose foot has it. All zero between calls. */
const columnsWith = changetype<Fixed<u16>>(memory.data(2 * 256, 2));

function legalMoves(position: u64): u64 {
  const columnSum = job.plays(SumaRule.ColumnSum);
  const sum = pairTotal();
  let moves: u64 = 0;
  for (let column = job.cols - 1; column >= 0; column--) {
    const foot = footOf(position, column);
    const wanted = (sum - totals[foot]) & 255;
    const mates = (columnsWith[wanted] >> column) | i32(columnSum && totals[foot + 1] === wanted);
    moves |= (<u64>mates) << firstRank[column];
    columnsWith[totals[foot]] |= 1 << column;
  }
  for (let column = 0; column < job.cols; column++) columnsWith[totals[footOf(position, column)]] = 0;
  return moves;
}
