// A cell is its column × 32 + its level, and the foot is at level 0.
// A move is two columns, or one twice for a column sum. Moves are ranked (0,0), (0,1) … (1,1), (1,2) …,
// and a set of them is a word with a bit for each rank.

import { job } from "../../job";
import { Fixed } from "../fixed";

/** No board with more rows than columns has more, and they make 55 moves. */
export const MOST_COLUMNS = 10;
export const MOST_STEPS = 95;
export const MOST_MOVES = 55;
export const CELLS = 320;

export const firstColumn = changetype<Fixed<u8>>(memory.data(MOST_MOVES));
export const secondColumn = changetype<Fixed<u8>>(memory.data(MOST_MOVES));
/** For each column, the rank of its column sum. Its moves with later columns follow. */
export const firstRank = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
/** For each column, the moves that use it. */
export const movesOfColumn = changetype<Fixed<u64, u64>>(memory.data(8 * MOST_COLUMNS, 8));

export function rankMoves(): void {
  assert(job.cols <= MOST_COLUMNS && job.rows < 32);
  movesOfColumn.clear(MOST_COLUMNS);
  for (let first = 0, move = 0; first < job.cols; first++) {
    firstRank[first] = move;
    for (let second = first; second < job.cols; second++, move++) {
      firstColumn[move] = first;
      secondColumn[move] = second;
      movesOfColumn[first] |= bit(move);
      movesOfColumn[second] |= bit(move);
    }
  }
}

export function bit(place: i32): u64 {
  return (<u64>1) << place;
}

export function cellAt(column: i32, level: i32): i32 {
  return (column << 5) | level;
}

export function columnOf(cell: i32): i32 {
  return cell >> 5;
}

export function levelOf(cell: i32): i32 {
  return cell & 31;
}

/** The moves that share a column with this one, itself included. */
export function touchedBy(move: i32): u64 {
  return movesOfColumn[firstColumn[move]] | movesOfColumn[secondColumn[move]];
}

// A position is the number of tiles gone from each column, six bits each, column 0 lowest.

export function footOf(position: u64, column: i32): i32 {
  return cellAt(column, <i32>(position >> (6 * column)) & 63);
}

export function after(position: u64, move: i32): u64 {
  return position + bit(6 * firstColumn[move]) + bit(6 * secondColumn[move]);
}

export function firstCell(position: u64, move: i32): i32 {
  return footOf(position, firstColumn[move]);
}

export function secondCell(position: u64, move: i32): i32 {
  return footOf(position, secondColumn[move]) + i32(firstColumn[move] === secondColumn[move]);
}

/** The position in which this move leads to the one given. */
export function before(position: u64, move: i32): u64 {
  return position - after(0, move);
}
