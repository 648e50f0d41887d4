// Bitboard depth-first search, which small even sets try first. It has no table, no scan and no branch to mispredict,
// and runs from both ends by turns: each move waits on the last, so the processor has time to spare for the other end.

import { Option } from "../../codes";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { clearLine, extendLine } from "../line";
import { Status } from "../status";
import { auditPosition, noteDeal } from "./audit";
import { EXHAUSTED, Frame } from "./frame";
import { lay } from "./layout";
import { MOST_SMALL_SUITS, Pair, Tile } from "./pairs";

const MOST_NODES = 1600;

export function fitsBitboards(): bool {
  return job.suits <= MOST_SMALL_SUITS && (job.cells & 1) === 0;
}

export function searchBitboards(deal: usize): Status {
  const goal = lay(deal);
  if (goal === 0) {
    clearLine();
    return Status.Cleared;
  }
  if (Frame.root(false).moves === 0) return Status.Exhausted;
  if (Frame.root(true).moves === 0) return Status.Exhausted;
  if (!ASC_NO_ASSERT) noteDeal(deal);
  const status = job.has(Option.KeepLine) ? BothEnds.search(deal, true) : BothEnds.search(deal, false);
  if (status === Status.Cleared) outcome.length = goal;
  return status;
}

class BothEnds {
  /** Plays a move of each end in turn, until either knows. It is inlined so that a study does not pay for lines. */
  @inline static search(deal: usize, keepsLine: bool): Status {
    let upright = Frame.start(false);
    let flipped = Frame.start(true);
    const nodes = <i32>min<i64>(MOST_NODES, job.maxNodes - outcome.nodes);
    let unspent = nodes;
    while (unspent >= 2) {
      if (!ASC_NO_ASSERT) {
        auditPosition(upright, false);
        auditPosition(flipped, true);
      }
      unspent -= 2;
      upright = Frame.step(upright, keepsLine);
      flipped = Frame.step(flipped, keepsLine);
      if ((upright | flipped) < 0) break;
    }
    const end = min(upright, flipped);
    outcome.nodes += end < 0 ? nodes - unspent : nodes;
    if (end >= 0) return Status.Open;
    if (end === EXHAUSTED) return Status.Exhausted;
    if (keepsLine) recordLine(deal, wholePairing(Frame.at(end)));
    return Status.Cleared;
  }
}

/** Any two mates that are left are alive, since a pair dies early only if no win has it. */
function wholePairing(won: Frame): u64 {
  let pairing = won.played;
  for (let rest = won.alive; rest !== 0; rest &= Pair.firstOf(rest).compatible) pairing |= rest & -rest;
  return pairing;
}

/** Plays the pairing upright, whichever end found it. */
function recordLine(deal: usize, pairing: u64): void {
  const length = lay(deal);
  const position = Frame.root(false);
  position.alive = pairing;
  clearLine();
  while (position.moves !== 0) {
    const pair = Pair.firstOf(position.moves);
    extendLine(cellOf(pair.first, deal), cellOf(pair.second, deal));
    position.alive &= pair.compatible;
    position.first |= pair.first.neighboursAsFirst | pair.second.neighboursAsFirst;
    position.second |= pair.first.neighboursAsSecond | pair.second.neighboursAsSecond;
  }
  assert(outcome.length === length, "the bitboard search's pairing does not win");
}

function cellOf(tile: Tile, deal: usize): i32 {
  let cell = 0;
  while (Tile.at(deal + 2 * cell) !== tile) cell++;
  return cell;
}
