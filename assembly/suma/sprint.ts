// The search that small even sets try first. It has no table, no scan and no branch to mispredict, and runs
// from both ends at once: each move waits on the last, so the processor has time to spare for the other end.

import { Option } from "../codes";
import { job } from "../job";
import { outcome } from "../outcome";
import { Branch } from "./branch";
import { clearLine, extendLine } from "./line";
import { MOST_SMALL_SUITS, Pair, Pairs, Tile } from "./pairs";
import { SumaRule } from "./rule";
import { noteSprint } from "./sprint-audit";
import { Status } from "./status";

const SPRINT_NODES = 400;

export function canSprint(): bool {
  return job.suits <= MOST_SMALL_SUITS && (job.cells & 1) === 0;
}

/** Looks for a win on the deal and on the deal upside down, a move of each by turns, until either knows. */
export function sprint(deal: usize): Status {
  const goal = lay(deal);
  let upright = Branch.root(false);
  let flipped = Branch.root(true);
  if (goal === 0) return win(deal, false, 0);
  if (upright.moves === 0 || flipped.moves === 0) return Status.Exhausted;
  if (!ASC_NO_ASSERT) {
    noteSprint(deal);
    upright.audit(false, false);
    flipped.audit(true, false);
  }
  if (job.rows <= 2 && winsStraight()) return win(deal, false, goal);
  const nodes = <i32>min<i64>(SPRINT_NODES, job.maxNodes - outcome.nodes);
  let unspent = nodes;
  for (; unspent >= 2; unspent -= 2) {
    // With one pair left, and a move to make, an end has won. With none, it has come down to its floor.
    if (upright.left <= 1) break;
    if (flipped.left <= 1) break;
    upright = upright.step(false);
    flipped = flipped.step(true);
  }
  const left = min(upright.left, flipped.left);
  outcome.nodes += left > 1 ? nodes : nodes - unspent;
  if (left > 1) return Status.Open;
  if (left === 0) return Status.Exhausted;
  const wonFlipped = upright.left > 1;
  Branch.line(wonFlipped)[0] = <i32>ctz(select<Branch>(flipped, upright, wonFlipped).moves);
  return win(deal, wonFlipped, goal);
}

/** On two rows, the first move that comes nearly always does: so try that, upright and with no way back. */
function winsStraight(): bool {
  const root = Branch.root(false);
  const last = root.left - <i32>min<i64>(root.left, job.maxNodes - outcome.nodes);
  let uncovered = root.uncovered;
  let alive = root.alive;
  let left = root.left;
  for (let moves = root.moves; moves !== 0 && left > last; moves = alive & Pairs.whole(uncovered)) {
    const pair = Pair.numbered(<i32>ctz(moves));
    Branch.line(false)[--left] = <i32>ctz(moves);
    alive &= ~(pair.firstRivals | pair.secondRivals | (moves & -moves));
    uncovered = v128.or(uncovered, v128.or(pair.first.covered(false), pair.second.covered(false)));
  }
  outcome.nodes += root.left - left;
  return left === 0;
}

/** Fills in each end's first position and what each tile covers, and returns the pairs in a win. */
function lay(deal: usize): i32 {
  const down = 2 * job.cols;
  const end = deal + down * job.rows;
  let tiles = job.cells;
  let dealt = i64x2(0, 0);
  let heads = i64x2(0, 0);
  let feet = i64x2(0, 0);
  let uppers = i64x2(0, 0);
  let inOneColumn = i64x2(0, 0);
  for (let top = deal; top < deal + down; top += 2) {
    let upper = Tile.none();
    let above = i64x2(0, 0);
    let inColumn = i64x2(0, 0);
    for (let at = top; at < end; at += down) {
      const tile = Tile.at(at);
      if (!tile.exists) {
        tiles--;
        continue;
      }
      const pairs = tile.pairs;
      tile.cover(above, false);
      upper.cover(pairs, true);
      // A pair with one end above and its other end here is a column sum.
      uppers = v128.or(uppers, v128.and(above, Pairs.partners(pairs)));
      inColumn = v128.or(inColumn, pairs);
      above = pairs;
      upper = tile;
    }
    upper.cover(i64x2(0, 0), true);
    // Upside down, `none` has been noted as covering the column's head.
    heads = v128.or(heads, Tile.none().covered(true));
    feet = v128.or(feet, above);
    dealt = v128.or(dealt, inColumn);
    inOneColumn = v128.or(inOneColumn, v128.and(inColumn, Pairs.partners(inColumn)));
  }
  const lowers = Pairs.partners(uppers);
  const columnSums = job.plays(SumaRule.ColumnSum) ? Pairs.whole(v128.or(uppers, lowers)) : 0;
  const barred = Pairs.whole(inOneColumn) & ~columnSums;
  const alive = Pairs.usable(Pairs.whole(dealt) ^ barred, barred);
  Branch.root(false).set(v128.or(feet, uppers), alive, tiles >> 1);
  Branch.root(true).set(v128.or(heads, lowers), alive, tiles >> 1);
  return tiles >> 1;
}

function win(deal: usize, flipped: bool, length: i32): Status {
  outcome.length = length;
  if (job.has(Option.KeepLine)) recordLine(deal, flipped, length);
  return Status.Cleared;
}

function recordLine(deal: usize, flipped: bool, length: i32): void {
  clearLine();
  for (let step = 0; step < length; step++) {
    const pair = Pair.numbered(Branch.line(flipped)[flipped ? step : length - 1 - step]);
    extendLine(cellOf(pair.first, deal), cellOf(pair.second, deal));
  }
}

function cellOf(tile: Tile, deal: usize): i32 {
  let cell = 0;
  while (Tile.at(deal + 2 * cell) !== tile) cell++;
  return cell;
}
