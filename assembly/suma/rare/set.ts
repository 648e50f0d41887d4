// The set of tiles, by their totals.

import { job } from "../../job";
import { Fixed } from "../fixed";
import { chance } from "./chance";
import { bit } from "./grid";

/** From 0 to 36. */
export const MOST_TOTALS = 37;
/** Beyond the grid. It matches nothing, itself included. */
export const NO_TOTAL: u8 = 100;

export function pairTotal(): i32 {
  return 2 * (job.suits - 1);
}

function tilesWith(total: i32): i32 {
  return (min(total, pairTotal() - total) >> 1) + 1;
}

/** The share of deals that any one pairing wins: the ways to match the set, over the ways to pair as many cells. */
export function shareWon(): f64 {
  const middle = job.suits - 1;
  let share = 1.0;
  for (let total = 0; total < middle; total++) {
    for (let mates = tilesWith(total); mates > 1; mates--) share *= mates;
  }
  for (let mates = (tilesWith(middle) - 1) | 1; mates > 1; mates -= 2) share *= mates;
  for (let others = (job.cells - 1) | 1; others > 1; others -= 2) share /= others;
  return share;
}

/** Counts the tiles of each total, but for the spare one of an odd set, which has the middle total. */
export function fillStock(stock: Fixed<u8>): void {
  for (let total = 0; total <= pairTotal(); total++) stock[total] = tilesWith(total);
  stock[job.suits - 1] &= ~1;
}

/** The total of a tile drawn uniformly from the `allowed` that the stock has outside the `banned` totals. */
export function drawTotal(stock: Fixed<u8>, allowed: i32, banned: u64): i32 {
  let total = -1;
  for (let place = <i32>chance.below(allowed); place >= 0; ) {
    if (!(banned & bit(++total))) place -= stock[total];
  }
  return total;
}
