// For the checked build: works out the board from the tiles as laid and the moves since, and compares.

import { job } from "../../job";
import {
  baseOf,
  board,
  cellOf,
  columnOf,
  columnsShowing,
  complementOf,
  feet,
  footOf,
  MOST_TOTALS,
  NO_TOTAL,
  remaining,
  stacked,
  totalOf,
} from "../board";
import { Fixed } from "../fixed";
import { SumaRule } from "../rule";
import { MOST_TILES, SET_BYTES, TileSet } from "../tile-set";
import { firstOf, Move, secondOf } from "./move";

const expected = changetype<TileSet>(memory.data(SET_BYTES, 32));
const showing = changetype<Fixed<i32>>(memory.data(MOST_TOTALS * 4, 4));
const MATES = memory.data(MOST_TILES * SET_BYTES, 64);

export function auditTiles(path: Fixed<Move>, depth: i32): void {
  expected.clear();
  for (let column = 0; column < board.columns; column++) {
    for (let tile = baseOf[column]; totalOf[tile] !== NO_TOTAL; tile++) expected.toggle(tile);
  }
  for (let step = 0; step < depth; step++) {
    remove(firstOf(path[step]));
    remove(secondOf(path[step]));
  }
  assert(remaining.equals(expected), "the remaining tiles are not those that the moves left");

  expected.clear();
  showing.clear(MOST_TOTALS);
  for (let column = 0; column < board.columns; column++) {
    let foot = baseOf[column];
    while (totalOf[foot] !== NO_TOTAL && !remaining.has(foot)) foot++;
    assert(footOf[column] === foot, "a column's foot is not its lowest tile");
    expected.toggle(foot);
    showing[totalOf[foot]] |= 1 << column;
  }
  assert(feet.equals(expected), "the set of feet is wrong");
  for (let total = 0; total < MOST_TOTALS; total++) {
    assert(columnsShowing[total] === showing[total], "a total is not shown by the columns listed");
  }
}

function remove(tile: i32): void {
  const covered = tile > baseOf[columnOf[tile]] && expected.has(tile - 1);
  assert(expected.has(tile) && !covered, "a move took a tile that was not a foot");
  expected.toggle(tile);
}

/** The moves from `start` up to `end` are asleep. */
export function auditMates(moves: Fixed<Move>, start: i32, end: i32): void {
  for (let column = 0; column < board.columns; column++) {
    for (let tile = baseOf[column]; totalOf[tile] !== NO_TOTAL; tile++) findMates(tile);
  }
  for (let index = start; index < end; index++) {
    const first = firstOf(moves[index]);
    const second = secondOf(moves[index]);
    assert(matesOf(first).has(second), "a sleeper is no pair, or sleeps twice");
    matesOf(first).toggle(second);
    matesOf(second).toggle(first);
  }
  expected.clear();
  for (let column = 0; column < board.columns; column++) {
    for (let tile = baseOf[column]; totalOf[tile] !== NO_TOTAL; tile++) {
      assert(board.mates(tile).equals(matesOf(tile)), "a tile's mates are wrong");
      if (matesOf(tile).has(tile + 1)) expected.toggle(tile);
    }
  }
  assert(stacked.equals(expected), "the set of column sums is wrong");
}

function matesOf(tile: i32): TileSet {
  return changetype<TileSet>(MATES + tile * SET_BYTES);
}

function findMates(tile: i32): void {
  const mates = matesOf(tile);
  const all = board.withTotal(complementOf[tile]);
  const own = board.column(columnOf[tile]);
  mates.assign(v128.andnot(all.low, own.low), v128.andnot(all.high, own.high));
  if (job.plays(SumaRule.ColumnSum)) {
    if (tile > 0 && all.has(tile - 1)) mates.toggle(tile - 1);
    if (all.has(tile + 1)) mates.toggle(tile + 1);
  }
  if (board.ghost < 0 || !all.has(board.ghost)) return;
  // The ghost pairs with the top row alone.
  for (let other = 0; other < board.ghost; other++) {
    if (!all.has(other) || cellOf[other] < job.cols) continue;
    if (tile === board.ghost) mates.toggle(other);
    if (tile === other) mates.toggle(board.ghost);
  }
}
