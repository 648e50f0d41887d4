import { job } from "../../job";
import { outcome } from "../../outcome";

const GROWTH = 1.1;
/** Until each end has had a few rounds, their depths say little. */
const EVEN_ROUNDS = 6;
/** How much of an end's earlier depths is remembered after each of its rounds. */
const MEMORY = 0.8;
const MOST_FAVOUR = 5.0;

/** Shares the nodes out in ever longer rounds, from alternate ends. The end that fails sooner gets more. */
export class Restarts {
  flipped: bool = false;
  /** The round is over when `outcome.nodes` reaches this. */
  end: i64 = 0;
  private alternate: bool = false;
  private count: i32 = 0;
  private usualNodes: f64 = 0;
  /** Fading sums of mean depths, for the end being searched and for the other. */
  private depth: f64 = 0;
  private otherDepth: f64 = 0;

  reset(alternate: bool): void {
    this.alternate = alternate;
    this.flipped = false;
    this.count = 0;
    this.depth = 0;
    this.otherDepth = 0;
    this.usualNodes = job.cells;
    this.end = outcome.nodes + job.cells;
  }

  /** Opens the next round, given the mean depth of the one that is over. */
  next(meanDepth: f64): void {
    let favour = 1.0;
    if (this.alternate) {
      const justSearched = this.depth * MEMORY + meanDepth + 1;
      this.depth = this.otherDepth;
      this.otherDepth = justSearched;
      this.flipped = !this.flipped;
      if (++this.count >= EVEN_ROUNDS) favour = this.otherDepth / this.depth;
    }
    this.usualNodes *= GROWTH;
    const share = max(1 / MOST_FAVOUR, min(MOST_FAVOUR, favour * favour));
    this.end = outcome.nodes + <i64>ceil(this.usualNodes * share);
  }
}
