import { job } from "../../../job";
import { Fixed } from "../../fixed";
import { bit, CELLS, cellAt, firstCell, MOST_MOVES, MOST_STEPS, secondCell } from "../grid";
import { drawTotal, fillStock, MOST_TOTALS, NO_TOTAL, pairTotal } from "../set";
import { canSwap, moves, positions, rivals, steps } from "./line";

const NO_BAN = -1;

/** The planted deal: each cell's pips. */
export const totals = changetype<Fixed<u8>>(memory.data(CELLS + 1));
/** For each total, the tiles not yet dealt. */
const stock = changetype<Fixed<u8>>(memory.data(MOST_TOTALS));

// A ban keeps two cells from matching. Each cell has a linked list of those with cells that are dealt earlier.
const firstBan = changetype<Fixed<i16>>(memory.data(2 * CELLS, 2));
const nextBan = changetype<Fixed<i16>>(memory.data(2 * MOST_STEPS * MOST_MOVES, 2));
const bannedCell = changetype<Fixed<i16>>(memory.data(2 * MOST_STEPS * MOST_MOVES, 2));

/**
 * Deals matching tiles along the line. A tile is passed over where it would let a rival win by a swap of
 * partners, since such a sample would weigh nothing. Returns the chance that a blind deal would have done the same.
 */
export function dealTotals(): f64 {
  listBans();
  fillStock(stock);
  clearTotals();
  let share = 1.0;
  for (let step = 0, tiles = job.cells & ~1; tiles > 0; step++, tiles -= 2) {
    const one = firstCell(positions[step], moves[step]);
    const other = secondCell(positions[step], moves[step]);
    let banned: u64 = 0;
    for (let ban = firstBan[one]; ban !== NO_BAN; ban = nextBan[ban]) {
      banned |= bit(pairTotal() - totals[bannedCell[ban]]);
    }
    for (let ban = firstBan[other]; ban !== NO_BAN; ban = nextBan[ban])
      banned |= bit(totals[bannedCell[ban]]);
    let allowed = tiles;
    for (let rest = banned; rest; rest &= rest - 1) allowed -= stock[<i32>ctz(rest)];
    if (allowed === 0) return 0;
    share *= <f64>allowed / tiles;
    const total = drawTotal(stock, allowed, banned);
    totals[one] = total;
    totals[other] = pairTotal() - total;
    stock[total]--;
    stock[pairTotal() - total]--;
  }
  return share;
}

/** The spare tile of an odd set has the middle total, which is left standing in every cell until it is dealt. */
function clearTotals(): void {
  const middle = job.suits - 1;
  memory.fill(changetype<usize>(totals), NO_TOTAL, CELLS + 1);
  for (let column = 0; column < job.cols; column++) totals[cellAt(column, job.rows - 1)] = middle;
}

function listBans(): void {
  memory.fill(changetype<usize>(firstBan), 0xff, 2 * cellAt(job.cols, 0));
  for (let step = 0, bans = 0; step < job.cells >> 1; step++) {
    for (let rest = rivals[step]; rest; rest &= rest - 1) {
      const one = firstCell(positions[step], <i32>ctz(rest));
      const other = secondCell(positions[step], <i32>ctz(rest));
      if (!canSwap(one, other)) continue;
      const later = steps[one] > steps[other] ? one : other;
      bannedCell[bans] = one + other - later;
      nextBan[bans] = firstBan[later];
      firstBan[later] = bans++;
    }
  }
}
