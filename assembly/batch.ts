import { Reason, Verdict } from "./codes";
import { job } from "./job";
import { Outcome, outcome } from "./outcome";
import { Solver } from "./solver";

const MOST_DEALS = 2048;
const DEAL_BYTES = 1 << 17;
/** Room for a vector load that starts in the last deal. */
const SLACK = 64;

/** Deals in, one column of results out for each field. */
export const DEALS = memory.data(DEAL_BYTES + SLACK, 64);
export const VERDICTS = memory.data(MOST_DEALS);
export const REASONS = memory.data(MOST_DEALS);
export const PROOFS = memory.data(MOST_DEALS);
export const OPTIMAL = memory.data(MOST_DEALS);
export const LENGTHS = memory.data(MOST_DEALS * 4, 4);
export const LOWER_BOUNDS = memory.data(MOST_DEALS * 4, 4);
export const UPPER_BOUNDS = memory.data(MOST_DEALS * 4, 4);
export const NODES = memory.data(MOST_DEALS * 8, 8);

/** What a deal costs a slice apart from its nodes, so that a run of instant deals also pauses. */
const DEAL_WORK: i64 = 8;

function record(found: Outcome, index: usize): void {
  store<u8>(index, found.verdict, VERDICTS);
  store<u8>(index, found.reason, REASONS);
  store<u8>(index, found.proof, PROOFS);
  store<bool>(index, found.optimal, OPTIMAL);
  store<i32>(index * 4, found.length, LENGTHS);
  store<i32>(index * 4, found.lowerBound, LOWER_BOUNDS);
  store<i32>(index * 4, found.upperBound, UPPER_BOUNDS);
  store<f64>(index * 8, <f64>found.nodes, NODES);
}

/** How many of the first deals have this verdict. */
export function countVerdict(verdict: Verdict, deals: i32): i32 {
  const wanted = i8x16.splat(<i8>verdict);
  let count = 0;
  for (let at = 0; at < deals; at += 16) {
    const matches = i8x16.bitmask(i8x16.eq(v128.load(at, VERDICTS), wanted));
    count += popcnt(matches & ((1 << min(deals - at, 16)) - 1));
  }
  return count;
}

/** The nodes of the first deals. */
export function countNodes(deals: i32): f64 {
  let nodes = 0.0;
  for (let at = 0; at < deals; at++) nodes += load<f64>(8 * at, NODES);
  return nodes;
}

/** Feeds the deals to a solver in order, a slice at a time. */
export class Batch {
  private size: i32 = 0;
  private finished: i32 = 0;
  private midDeal: bool = false;

  get capacity(): i32 {
    return min(MOST_DEALS, DEAL_BYTES / (2 * job.cells));
  }

  start(size: i32): void {
    assert(size <= this.capacity);
    this.size = size;
    this.finished = 0;
    this.midDeal = false;
  }

  run(solver: Solver, work: i64): i32 {
    const dealBytes = 2 * job.cells;
    let finished = this.finished;
    let midDeal = this.midDeal;
    for (; finished < this.size && work > 0; finished++) {
      if (!midDeal) {
        outcome.reset();
        solver.begin(DEALS + <usize>(finished * dealBytes));
      }
      const before = outcome.nodes;
      midDeal = !solver.resume(before + work);
      record(outcome, finished);
      if (midDeal) break;
      work -= outcome.nodes - before + DEAL_WORK;
    }
    this.finished = finished;
    this.midDeal = midDeal;
    return finished;
  }

  abandon(reason: Reason): i32 {
    if (this.finished === this.size) return this.finished;
    if (!this.midDeal) outcome.reset();
    outcome.reason = reason;
    record(outcome, this.finished);
    this.midDeal = false;
    return ++this.finished;
  }
}
