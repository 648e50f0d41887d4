// The search that small even sets try first. It has no table and no scan, and lives in registers.

import { Option } from "../codes";
import { job } from "../job";
import { outcome } from "../outcome";
import { Fixed } from "./fixed";
import { clearLine, extendLine } from "./line";
import { MOST_SMALL_SUITS, Pair, Tile } from "./pairs";
import { SumaRule } from "./rule";
import { auditSprint, noteSprint } from "./sprint-audit";
import { Status } from "./status";

/**
 * A position, in words with a bit for each pair. Its moves are `alive & first & second`. With 7 suits:
 *
 *   bit     | 0    | 1    | 2 … 5 | 6 … 9 | 10 … 18 | 19 … 27 | 28 … 33 |
 *   totals  | 0+12 | 1+11 | 2+10  | 3+9   | 4+8     | 5+7     | 6+6     |
 */
@final
@unmanaged
class Branch {
  /** Neither tile is gone, and the pair has not failed here or on the way here. */
  alive: u64;
  /** The pair's first tile is uncovered, or is the upper tile of a column sum. */
  first: u64;
  second: u64;
  /** The pairs still to remove. */
  left: i32;
}

const BRANCH_BYTES: usize = 32;
const MOST_PAIRS = 18;
/** The stack of positions to come back to. */
const BRANCHES = memory.data((MOST_PAIRS + 1) * <i32>BRANCH_BYTES, 64);
/** The line, last move first. */
const played = changetype<Fixed<u8>>(memory.data(MOST_PAIRS));

export function canSprint(): bool {
  return job.suits <= MOST_SMALL_SUITS && (job.cells & 1) === 0;
}

/** Looks for a win in at most `nodes` moves, on the deal or on the deal upside down. */
export function sprint(deal: usize, flipped: bool, nodes: i32): Status {
  const goal = lay(deal, flipped, changetype<Branch>(BRANCHES));
  if (!ASC_NO_ASSERT) noteSprint(deal, flipped);
  const status = search(<i32>min<i64>(nodes, job.maxNodes - outcome.nodes));
  if (status === Status.Cleared) {
    outcome.length = goal;
    if (job.has(Option.KeepLine)) recordLine(deal, flipped, goal);
  }
  return status;
}

/** Fills in the first position and what each tile covers, and returns the pairs in a win. */
function lay(deal: usize, flipped: bool, root: Branch): i32 {
  const rows = job.rows;
  const cols = job.cols;
  const down = flipped ? -2 * cols : 2 * cols;
  const top = flipped ? deal - down * (rows - 1) : deal;
  let tiles = 0;
  // Each vector is the union of some tiles' `pairs`.
  let dealt = i64x2(0, 0);
  let uncovered = i64x2(0, 0);
  let uppers = i64x2(0, 0);
  let inOneColumn: u64 = 0;
  for (let column = 0; column < cols; column++) {
    let above = i64x2(0, 0);
    let inColumn = i64x2(0, 0);
    for (let row = rows, at = top + 2 * column; row > 0; row--, at += down) {
      const tile = Tile.at(at);
      if (!tile.exists) continue;
      tiles++;
      tile.cover(above);
      const pairs = tile.pairs;
      // A pair with one end above and its other end here is a column sum.
      uppers = v128.or(uppers, v128.and(above, i64x2.shuffle(pairs, pairs, 1, 0)));
      inColumn = v128.or(inColumn, pairs);
      above = pairs;
    }
    uncovered = v128.or(uncovered, above);
    dealt = v128.or(dealt, inColumn);
    inOneColumn |= i64x2.extract_lane(inColumn, 0) & i64x2.extract_lane(inColumn, 1);
  }
  const bothDealt = i64x2.extract_lane(dealt, 0) & i64x2.extract_lane(dealt, 1);
  const columnSums = i64x2.extract_lane(uppers, 0) | i64x2.extract_lane(uppers, 1);
  root.alive = (bothDealt & ~inOneColumn) | (job.plays(SumaRule.ColumnSum) ? columnSums : 0);
  root.first = i64x2.extract_lane(v128.or(uncovered, uppers), 0);
  root.second = i64x2.extract_lane(v128.or(uncovered, uppers), 1);
  root.left = tiles >> 1;
  return root.left;
}

function search(nodes: i32): Status {
  let status = Status.Exhausted;
  let unspent = nodes;
  for (let top = BRANCHES + BRANCH_BYTES; top !== BRANCHES && status === Status.Exhausted; ) {
    top -= BRANCH_BYTES;
    let alive = changetype<Branch>(top).alive;
    let first = changetype<Branch>(top).first;
    let second = changetype<Branch>(top).second;
    let left = changetype<Branch>(top).left;
    if (!ASC_NO_ASSERT) auditSprint(played, left, unspent < nodes, alive, first, second);
    let moves = alive & first & second;
    for (; moves !== 0 && unspent > 0; moves = alive & first & second, unspent--) {
      const index = <i32>ctz(moves);
      const pair = Pair.numbered(index);
      const others = moves & (moves - 1);
      alive ^= moves ^ others;

      // The way back is always written, and kept only if both tiles can do without this pair.
      const branch = changetype<Branch>(top);
      branch.alive = alive;
      branch.first = first;
      branch.second = second;
      branch.left = left;
      const optional = i32((alive & pair.firstRivals) !== 0) & i32((alive & pair.secondRivals) !== 0);
      top += <usize>(optional & i32(others !== 0)) * BRANCH_BYTES;

      alive &= ~(pair.firstRivals | pair.secondRivals);
      first |= pair.first.coversFirst | pair.second.coversFirst;
      second |= pair.first.coversSecond | pair.second.coversSecond;
      played[--left] = index;
      if (!ASC_NO_ASSERT) auditSprint(played, left, false, alive, first, second);
    }
    if (left === 0) status = Status.Cleared;
    else if (moves !== 0) status = Status.Open;
  }
  outcome.nodes += nodes - unspent;
  return status;
}

function recordLine(deal: usize, flipped: bool, length: i32): void {
  clearLine();
  for (let step = 0; step < length; step++) {
    const pair = Pair.numbered(played[flipped ? step : length - 1 - step]);
    extendLine(cellOf(pair.first, deal), cellOf(pair.second, deal));
  }
}

function cellOf(tile: Tile, deal: usize): i32 {
  let cell = 0;
  while (Tile.at(deal + 2 * cell) !== tile) cell++;
  return cell;
}
