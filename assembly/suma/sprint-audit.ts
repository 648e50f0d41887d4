// For the checked build: works out the sprint's three words from the deal and the moves, and compares.

import { job } from "../job";
import { Fixed } from "./fixed";
import { Pair, Pairs, Tile } from "./pairs";
import { SumaRule } from "./rule";

/** By tile: its column, and the tiles directly below and above it, as a bit or 0. */
const columnOf = changetype<Fixed<u8>>(memory.data(64));
const belowOf = changetype<Fixed<u64, u64>>(memory.data(64 * 8, 8));
const aboveOf = changetype<Fixed<u64, u64>>(memory.data(64 * 8, 8));
let dealt: u64 = 0;
/** The pairs of dealt tiles that are mates, and that a win may use. */
let possible: u64 = 0;

export function noteSprint(deal: usize): void {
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
    const pair = Pair.numbered(<i32>ctz(pairs));
    const stacked = covers(pair.first, pair.second) || covers(pair.second, pair.first);
    const apart = columnOf[pair.first.number] !== columnOf[pair.second.number];
    if (apart || (stacked && job.plays(SumaRule.ColumnSum))) possible |= pairs & -pairs;
  }
  possible = Pairs.usable(possible, (asFirst & asSecond) ^ possible);
}

/**
 * `played` holds the line, last move first, down to `left`. After a step back the move that failed comes next.
 * Moves are tried in order, so those before each move of the line have failed too.
 */
export function auditSprint(
  flipped: bool,
  played: Fixed<u8>,
  left: i32,
  steppedBack: bool,
  alive: u64,
  first: u64,
  second: u64,
): void {
  const coverOf = flipped ? aboveOf : belowOf;
  let tiles = dealt;
  let expected = possible;
  for (let step = <i32>popcnt(dealt) / 2 - 1; step >= left - i32(steppedBack); step--) {
    const move = (<u64>1) << played[step];
    const moves = uncovered(coverOf, expected, tiles, true) & uncovered(coverOf, expected, tiles, false);
    assert((moves & move) !== 0, "the sprint played a pair that was not a move");
    expected &= ~(moves & (2 * move - 1));
    if (step < left) break;
    const pair = Pair.numbered(played[step]);
    tiles ^= bitOf(pair.first) | bitOf(pair.second);
    expected &= ~(pair.first.asFirst | pair.first.asSecond | pair.second.asFirst | pair.second.asSecond);
  }
  assert(alive === expected, "the sprint's living pairs are wrong");
  assert((first & alive) === uncovered(coverOf, alive, tiles, true), "the sprint's first tiles are wrong");
  assert((second & alive) === uncovered(coverOf, alive, tiles, false), "the sprint's second tiles are wrong");
}

/** The pairs whose first tile, or second, is covered by none of `tiles` but its partner. */
function uncovered(coverOf: Fixed<u64, u64>, pairs: u64, tiles: u64, first: bool): u64 {
  let found: u64 = 0;
  for (; pairs !== 0; pairs &= pairs - 1) {
    const pair = Pair.numbered(<i32>ctz(pairs));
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
