import { job } from "../../../job";
import { Fixed } from "../../fixed";
import { SumaRule } from "../../rule";
import {
  after,
  bit,
  CELLS,
  columnOf,
  firstCell,
  firstRank,
  footOf,
  levelOf,
  MOST_STEPS,
  movesOfColumn,
  secondCell,
  touchedBy,
} from "../grid";
import { NO_CELL, partners } from "./pairing";

// The planted line plays, at each step, the first in rank of the pairing's moves that are ready.

export const positions = changetype<Fixed<u64, u64>>(memory.data(8 * MOST_STEPS, 8));
export const moves = changetype<Fixed<u8>>(memory.data(MOST_STEPS));
/**
 * For each step, its rivals: the moves that outrank the line's and would be legal if their totals matched.
 * Each is listed once, since a pair that can win later can win now.
 */
export const rivals = changetype<Fixed<u64, u64>>(memory.data(8 * MOST_STEPS, 8));
/** For each cell, the step that removes it. */
export const steps = changetype<Fixed<u8>>(memory.data(CELLS));

/** For each cell, 16 bytes: how many tiles the pairing takes from each column before that cell can be a foot. */
const NEEDS = memory.data(16 * CELLS, 16);

export function followPairing(): void {
  let possible: u64 = 0;
  for (let column = 0; column < job.cols; column++) possible |= movesOfColumn[column];
  for (let column = 0; column < job.cols; column++) {
    if (!job.plays(SumaRule.ColumnSum)) possible &= ~bit(firstRank[column]);
  }
  let position: u64 = 0;
  let listed: u64 = 0;
  for (let step = 0; step < job.cells >> 1; step++) {
    const move = firstReady(position);
    const one = firstCell(position, move);
    const other = secondCell(position, move);
    positions[step] = position;
    moves[step] = move;
    rivals[step] = possible & (bit(move) - 1) & ~listed;
    listed = (listed | rivals[step]) & ~touchedBy(move);
    steps[one] = steps[other] = step;
    passOnNeeds(one, other);
    possible &= ~(endedBy(one) | endedBy(other));
    position = after(position, move);
  }
}

/** Whether, once these two cells have gone together, their partners can go together, and the rest as planted. */
export function canSwap(one: i32, other: i32): bool {
  const first = partners[one];
  const second = partners[other];
  if (first === NO_CELL || second === NO_CELL) return false;
  if (columnOf(first) === columnOf(second) && !job.plays(SumaRule.ColumnSum)) return false;
  return !waitsOnCover(first, second) && !waitsOnCover(second, first);
}

/** Whether a cell is uncovered only after the tile above another has gone. */
function waitsOnCover(cell: i32, other: i32): bool {
  return <i32>load<u8>(NEEDS + 16 * cell + columnOf(other)) > levelOf(other) + 1;
}

function firstReady(position: u64): i32 {
  for (let column = 0; column < job.cols; column++) {
    const foot = footOf(position, column);
    const partner = partners[foot];
    if (partner === NO_CELL) continue;
    const other = columnOf(partner);
    if (other === column || partner === footOf(position, other)) return firstRank[column] + other - column;
  }
  return unreachable();
}

/** The moves that become impossible when this cell goes. */
function endedBy(cell: i32): u64 {
  const left = job.rows - 1 - levelOf(cell);
  if (left > 1) return 0;
  return left === 0 ? movesOfColumn[columnOf(cell)] : bit(firstRank[columnOf(cell)]);
}

function passOnNeeds(one: i32, other: i32): void {
  const isColumnSum = columnOf(one) === columnOf(other);
  const above = NEEDS + 16 * (other + 1);
  const before = v128.load(NEEDS + 16 * one);
  v128.store(above, isColumnSum ? before : i8x16.max_u(before, v128.load(NEEDS + 16 * other)));
  store<u8>(above + columnOf(one), levelOf(one) + 1);
  store<u8>(above + columnOf(other), levelOf(other) + 1);
  v128.store(NEEDS + 16 * (one + 1), v128.load(above));
}
