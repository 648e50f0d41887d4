// For the checked build: works out the bitboard search's three words from the deal and the moves, and compares.

import { job } from "../../job";
import { Fixed } from "../fixed";
import { SumaRule } from "../rule";
import { Cursor, Frame } from "./frame";
import { Pair, Pairs, Tile } from "./pairs";

/** By tile: its column, and the tiles directly below and above it, as a bit or 0. */
const columnOf = changetype<Fixed<u8>>(memory.data(64));
const belowOf = changetype<Fixed<u64, u64>>(memory.data(64 * 8, 8));
const aboveOf = changetype<Fixed<u64, u64>>(memory.data(64 * 8, 8));
let dealt: u64 = 0;
/** The pairs of dealt tiles that are mates, and that a win may use. */
let possible: u64 = 0;

export function noteDeal(deal: usize): void {
  let asFirst: u64 = 0;
  let asSecond: u64 = 0;
  dealt = 0;
  for (let column = 0; column < job.cols; column++) {
    let lower = Tile.none();
    for (let row = job.rows - 1; row >= 0; row--) {
      const tile = Tile.at(deal + 2 * (row * job.cols + column));
      if (!tile.exists) continue;
      columnOf[tile.number] = column;
      belowOf[tile.number] = lower.exists ? bitOf(lower) : 0;
      aboveOf[tile.number] = 0;
      aboveOf[lower.number] = bitOf(tile);
      lower = tile;
      dealt |= bitOf(tile);
      asFirst |= tile.asFirst;
      asSecond |= tile.asSecond;
    }
  }
  possible = 0;
  for (let pairs = asFirst & asSecond; pairs !== 0; pairs &= pairs - 1) {
    const pair = Pair.firstOf(pairs);
    const stacked = covers(pair.first, pair.second) || covers(pair.second, pair.first);
    const apart = columnOf[pair.first.number] !== columnOf[pair.second.number];
    if (apart || (stacked && job.plays(SumaRule.ColumnSum))) possible |= pairs & -pairs;
  }
  possible = Pairs.usable(possible, (asFirst & asSecond) ^ possible);
}

export function auditPosition(cursor: Cursor, flipped: bool): void {
  const frame = Frame.at(cursor);
  let tiles = dealt;
  let mates = possible;
  for (let played = frame.played; played !== 0; played &= played - 1) {
    assert((mates & played & -played) !== 0, "the bitboard search played two tiles that were no mates");
    const pair = Pair.firstOf(played);
    tiles ^= bitOf(pair.first) | bitOf(pair.second);
    mates &= ~(pair.first.asFirst | pair.first.asSecond | pair.second.asFirst | pair.second.asSecond);
  }
  const coverOf = flipped ? aboveOf : belowOf;
  const first = uncovered(coverOf, mates, tiles, true);
  const second = uncovered(coverOf, mates, tiles, false);
  assert((frame.first & mates) === first, "the bitboard search's first tiles are wrong");
  assert((frame.second & mates) === second, "the bitboard search's second tiles are wrong");
  // Only a pair that could be played can have failed.
  const mayHaveFailed = first & second & ~frame.alive;
  assert(frame.alive === (mates ^ mayHaveFailed), "the bitboard search's living pairs are wrong");
  assert(Frame.movesOf(cursor) === frame.moves, "the bitboard search's moves are wrong");
}

/** The pairs whose first tile, or second, is covered by none of `tiles` but its partner. */
function uncovered(coverOf: Fixed<u64, u64>, pairs: u64, tiles: u64, first: bool): u64 {
  let found: u64 = 0;
  for (; pairs !== 0; pairs &= pairs - 1) {
    const pair = Pair.firstOf(pairs);
    const tile = first ? pair.first : pair.second;
    const partner = first ? pair.second : pair.first;
    if ((coverOf[tile.number] & tiles & ~bitOf(partner)) === 0) found |= pairs & -pairs;
  }
  return found;
}

function covers(lower: Tile, upper: Tile): bool {
  return belowOf[upper.number] === bitOf(lower);
}

function bitOf(tile: Tile): u64 {
  return (<u64>1) << tile.number;
}
