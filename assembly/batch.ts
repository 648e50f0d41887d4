import { Reason } from "./codes";
import { job } from "./job";
import { outcome } from "./outcome";
import { Solver } from "./solver";

const MOST_DEALS = 1024;
const DEAL_BYTES = 1 << 16;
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
export const NODES = memory.data(MOST_DEALS * 8, 8);

/** What a deal costs a slice apart from its nodes, so that a run of instant deals also pauses. */
const DEAL_WORK: i64 = 8;

function record(index: usize): void {
  store<u8>(VERDICTS + index, outcome.verdict);
  store<u8>(REASONS + index, outcome.reason);
  store<u8>(PROOFS + index, outcome.proof);
  store<bool>(OPTIMAL + index, outcome.optimal);
  store<i32>(LENGTHS + index * 4, outcome.length);
  store<i32>(LOWER_BOUNDS + index * 4, outcome.lowerBound);
  store<f64>(NODES + index * 8, <f64>outcome.nodes);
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
    while (this.finished < this.size && work > 0) {
      if (!this.midDeal) this.begin(solver);
      const before = outcome.nodes;
      this.midDeal = !solver.resume(before + work);
      record(this.finished);
      if (this.midDeal) break;
      this.finished++;
      work -= outcome.nodes - before + DEAL_WORK;
    }
    return this.finished;
  }

  abandon(reason: Reason): i32 {
    if (this.finished === this.size) return this.finished;
    if (!this.midDeal) outcome.reset();
    outcome.reason = reason;
    record(this.finished);
    this.midDeal = false;
    return ++this.finished;
  }

  @inline private begin(solver: Solver): void {
    outcome.reset();
    solver.begin(DEALS + <usize>(this.finished * job.cells * 2));
  }
}
