import { Option, Verdict } from "../codes";
import { headStart } from "../handover";
import { job } from "../job";
import { outcome } from "../outcome";
import { Grid } from "./grid";

/** Keeps the outcome's line and bounds, and says which lines are still worth finding. */
export class BestLine {
  /** A longer line is of no use: it is over the depth limit, or no better than the best. */
  longest: i32 = 0;

  /** Nothing is left to look for. */
  @inline get settled(): bool {
    return outcome.lowerBound > this.longest || (outcome.verdict === Verdict.Won && !job.has(Option.Optimal));
  }

  begin(distance: i32): void {
    // All lines from a position have the parity of its distance.
    outcome.lowerBound = max(distance, headStart.lowerBound + ((headStart.lowerBound ^ distance) & 1));
    this.longest = job.depth < 0 ? i32.MAX_VALUE : job.depth - ((job.depth ^ distance) & 1);
  }

  /** Takes as the best line the cells that a search has written at `outcome.line`. */
  accept(moves: i32): void {
    for (let move = outcome.line; move < outcome.line + moves; move++)
      store<u8>(move, Grid.placeOf(load<u8>(move)));
    this.note(moves);
  }

  /** There is a line of so many moves. */
  note(moves: i32): void {
    outcome.verdict = Verdict.Won;
    outcome.length = moves;
    this.longest = moves - 2;
    this.raiseBound(0);
  }

  raiseBound(bound: i32): void {
    outcome.lowerBound = max(outcome.lowerBound, bound);
    outcome.optimal = outcome.verdict === Verdict.Won && outcome.lowerBound === outcome.length;
  }

  /** A complete search has found no line of use. */
  ruleOutRest(): void {
    this.raiseBound(this.longest + 2);
  }
}
