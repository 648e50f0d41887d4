import { Option, Verdict } from "../codes";
import { job } from "../job";
import { outcome } from "../outcome";
import { Board, HOLE, START } from "./board";
import { Grid, MOST_CELLS } from "./grid";

const REPLAY = memory.data(MOST_CELLS, 16);

/** Keeps the outcome's line and bounds, and says which lines are still worth finding. */
export class BestLine {
  /** A longer line is of no use: it is over the depth limit, or no better than the best. */
  longest: i32 = 0;

  /** Nothing is left to look for. */
  @inline get settled(): bool {
    return outcome.lowerBound > this.longest || (outcome.verdict === Verdict.Won && !job.has(Option.Optimal));
  }

  begin(distance: i32): void {
    outcome.lowerBound = distance;
    // All lines from a position have the parity of its distance.
    this.longest = job.depth < 0 ? i32.MAX_VALUE : job.depth - ((job.depth ^ distance) & 1);
  }

  /** Takes as the best line the cells that a search has written at `outcome.line`, after the moves that it kept. */
  accept(moves: i32, kept: i32 = 0): void {
    for (let move = outcome.line + kept; move < outcome.line + moves; move++)
      store<u8>(move, Grid.placeOf(load<u8>(move)));
    outcome.verdict = Verdict.Won;
    outcome.length = moves;
    this.longest = moves - 2;
    this.raiseBound(0);
  }

  /** The board after so many moves of the best line, valid until the next call. */
  boardAfter(moves: i32): usize {
    Board.copy(REPLAY, START, Board.bytes());
    for (let move = 0, hole = Board.find(START, HOLE); move < moves; move++) {
      const from = Grid.cellAt(load<u8>(outcome.line + move));
      Board.slide(REPLAY, from, hole);
      hole = from;
    }
    return REPLAY;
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
