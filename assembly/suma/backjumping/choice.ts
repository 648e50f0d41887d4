import { job } from "../../job";
import { board, columnsShowing, complementOf, feet, footOf, remaining, stacked, totalOf } from "../board";
import { SumaPruning } from "../pruning";
import { FORCED, Move, moveOf, NO_MOVE } from "./move";
import { Weights } from "./weights";

/** The pair to branch on: a forced one if there is any, or else the most urgent. */
export function chooseMove(weights: Weights, mustClear: bool): Move {
  let best = NO_MOVE;
  let bestUrgency: f32 = -1;
  for (let columns = columnsWithPartner(); columns !== 0; columns &= columns - 1) {
    const column = ctz(columns);
    const foot = footOf[column];
    for (let partners = inline.always(partnerColumns(column)); partners !== 0; partners &= partners - 1) {
      const other = ctz(partners);
      const mate = footOf[other] + i32(other === column);
      if (!board.mates(foot).has(mate)) continue;
      if (inline.always(isForced(foot, mate, mustClear))) return moveOf(foot, mate) | FORCED;
      const urgency = (weights.urgency(foot) + weights.urgency(mate)) * inline.always(promise(foot, mate));
      best = select(moveOf(foot, mate), best, urgency > bestUrgency);
      bestUrgency = select(urgency, bestUrgency, urgency > bestUrgency);
    }
  }
  return best;
}

/** Found without a branch, since which columns have a move is a coin toss. */
function columnsWithPartner(): i32 {
  let columns = 0;
  for (let column = 0; column < board.columns; column++) {
    columns |= i32(inline.always(partnerColumns(column)) !== 0) << column;
  }
  return columns;
}

/** The later columns whose foot completes this column's, and the column itself for a column sum. */
function partnerColumns(column: i32): i32 {
  const foot = footOf[column];
  return (columnsShowing[complementOf[foot]] & (-2 << column)) | (i32(stacked.has(foot)) << column);
}

/** Favours a move that uncovers tiles with a partner waiting, and a column sum, which uses up only one foot. */
function promise(foot: i32, mate: i32): f32 {
  const openings =
    i32(columnsShowing[complementOf[foot + 1]] !== 0) + i32(columnsShowing[complementOf[mate + 1]] !== 0);
  const factor = (1 + 3 * openings) << i32(mate === foot + 1);
  return <f32>factor;
}

function isForced(foot: i32, mate: i32, mustClear: bool): bool {
  const footChoices = board.mates(foot).countShared(remaining);
  const mateChoices = board.mates(mate).countShared(remaining);
  if (mustClear) return min(footChoices, mateChoices) === 1 && job.uses(SumaPruning.ForcedMoves);
  return (footChoices + mateChoices === 2 || classCanLeave(foot)) && job.uses(SumaPruning.SafeMoves);
}

/** Whether all that remains of this tile's class are feet, and pair up. */
function classCanLeave(tile: i32): bool {
  const these = board.withTotal(totalOf[tile]);
  const those = board.withTotal(complementOf[tile]);
  const count = these.countShared(remaining);
  if (these === those && (count & 1) !== 0) return false;
  return these.countShared(feet) === count && those.countShared(feet) === count;
}
