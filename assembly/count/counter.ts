import { arena } from "../arena";
import { Reason } from "../codes";
import { job } from "../job";
import { outcome } from "../outcome";
import { Solver } from "../solver";

/** Gives the host a line, spelt as in `outcome.line`. */
declare function takeLine(address: usize, moves: i32): void;

/** What the host asks of the next count, and the answer so far. */
export class Tally {
  /** Of the optimal lines, which a search has proved. */
  length: i32 = 0;
  /** The nodes of that search. They come out of the same budget. */
  spent: i64 = 0;
  /** The count may end once it is above this. Doubles add exactly up to 2^53, and no sum is rounded below that. */
  most: f64 = 0;
  /** The lines that the host still wants to see. */
  wanted: i32 = 0;
  /** There are at least so many lines. It is their number if the count ends with no reason, and it is not above `most`. */
  lines: f64 = 0;

  list(line: usize, moves: i32): void {
    this.wanted--;
    takeLine(line, moves);
  }
}

export const tally = new Tally();

/** Counts the lines of a won deal into `tally`. Of the outcome, only the nodes and the reason mean anything. */
export abstract class Counter extends Solver {
  protected isDone: bool = false;
  /** The job's, which a search within the count may change. */
  protected maxNodes: i64 = 0;
  protected base: usize = 0;

  prepare(): void {
    this.maxNodes = job.maxNodes;
    this.base = arena.mark();
    this.prepareBoard();
  }

  begin(deal: usize): void {
    this.isDone = false;
    outcome.nodes = tally.spent;
    arena.release(this.base);
    this.takeUp(deal);
  }

  resume(pauseAt: i64): bool {
    while (!this.isDone) {
      if (outcome.nodes >= this.maxNodes) this.end(Reason.Nodes);
      else if (outcome.nodes >= pauseAt) return false;
      else this.run(min(pauseAt, this.maxNodes));
    }
    return true;
  }

  protected abstract prepareBoard(): void;

  protected abstract takeUp(deal: usize): void;

  /** Does some work, and none once `outcome.nodes` has reached `limit`. */
  protected abstract run(limit: i64): void;

  protected end(reason: Reason): void {
    outcome.reason = reason;
    this.isDone = true;
  }
}
