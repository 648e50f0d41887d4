import { job } from "../job";
import { bitOf, board, footOf, MOST_CELLS, MOST_TOTALS, matesOf, totalOf } from "./board";
import { Fixed } from "./fixed";

/** By total: the tiles that the last scan removed. No real line removes any other. */
export const removable = changetype<Fixed<u16>>(memory.data(MOST_TOTALS * 2));
const uncovered = changetype<Fixed<u16>>(memory.data(MOST_TOTALS * 2));
const pending = changetype<Fixed<i32>>(memory.data(MOST_CELLS * 4));

/**
 * Plays a relaxed game, in which a foot leaves alone once any of its mates has been uncovered,
 * and returns a bound on the pairs that the real game can still remove.
 */
export function scan(): i32 {
  const cols = job.cols;
  const sum = board.sum;
  removable.clear(MOST_TOTALS);
  uncovered.clear(MOST_TOTALS);
  let count = 0;
  for (let column = 0; column < cols; column++) pending[count++] = footOf[column];
  while (count > 0) {
    const cell = pending[--count];
    if (cell < 0) continue;
    const total = totalOf[cell];
    const other = sum - total;
    const above = cell - cols;
    uncovered[total] |= bitOf[cell];
    const mates = matesOf[cell] & uncovered[other];
    const stacked = above >= 0 && totalOf[above] === other && (matesOf[cell] & bitOf[above]) !== 0;
    if (mates === 0 && !stacked) continue;
    removable[total] |= bitOf[cell];
    pending[count++] = above;
    for (let freed = <i32>(mates & ~removable[other]); freed !== 0; freed &= freed - 1) {
      pending[count++] = board.first(other, freed) - cols;
    }
    removable[other] |= mates;
  }
  let pairs = popcnt<i32>(removable[sum >> 1]) >> 1;
  for (let total = 0; total < sum >> 1; total++) {
    pairs += min(popcnt<i32>(removable[total]), popcnt<i32>(removable[sum - total]));
  }
  return pairs;
}
