import { Proof, Reason, Verdict } from "./codes";

/** What is known of the deal in hand. It is true between any two slices, so it is also the progress. */
export class Outcome {
  verdict: Verdict = Verdict.Unknown;
  reason: Reason = Reason.None;
  proof: Proof = Proof.None;
  optimal: bool = false;
  /** Moves in the best line so far. */
  length: i32 = 0;
  lowerBound: i32 = 0;
  /** Where longer lines are better: none is longer than this. */
  upperBound: i32 = i32.MAX_VALUE;
  nodes: i64 = 0;
  /** The address of the line: a byte for each tile moved or removed, giving the cell that it left. */
  line: usize = 0;
  /** The address of the cells, a byte each, whose tiles the proof of a loss relies on. */
  witness: usize = 0;
  witnessSize: i32 = 0;

  @inline reset(): void {
    this.verdict = Verdict.Unknown;
    this.reason = Reason.None;
    this.proof = Proof.None;
    this.optimal = false;
    this.length = 0;
    this.lowerBound = 0;
    this.upperBound = i32.MAX_VALUE;
    this.nodes = 0;
    this.witnessSize = 0;
  }
}

export const outcome = new Outcome();
