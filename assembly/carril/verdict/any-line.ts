import { job } from "../../job";
import { outcome } from "../../outcome";
import { START } from "../board";
import { Progress } from "../progress";
import { CarrilPruning } from "../pruning";
import { State } from "../state";
import { Explorer } from "./explorer";
import { JamFinder } from "./jam-finder";
import { Jams } from "./jams";

/** Most won deals end within this many nodes, and never pay for a projection. */
const FIRST_ROUND: i64 = 3000;
const EAGER_FIRST_ROUND: i64 = 4;

/** The verdict: rounds of real search, each twice as long as the last, with a hunt for jams between them. */
export class AnyLine {
  /** The goal state, after `Progress.Found`. */
  found: State | null = null;
  readonly jams: Jams = new Jams();
  private readonly real: Explorer = new Explorer(this.jams);
  private readonly finder: JamFinder = new JamFinder(this.real, this.jams);
  private hunting: bool = false;
  private roundLength: i64 = 0;
  private roundEnd: i64 = 0;
  private openBeforeHunt: i32 = 0;
  /** The costliest jam so far. A later hunt may well need to find it again. */
  private dearestJam: i64 = 0;

  begin(): void {
    this.real.reset();
    this.real.addRoot(START);
    this.jams.reset();
    this.dearestJam = 0;
    this.beginRound(firstRound());
  }

  run(limit: i64): Progress {
    let progress = Progress.Paused;
    do {
      progress = this.hunting ? this.hunt(limit) : this.search(limit);
    } while (progress === Progress.Paused && outcome.nodes < limit);
    return progress;
  }

  private beginRound(length: i64): void {
    this.hunting = false;
    this.roundLength = length;
    this.roundEnd = job.uses(CarrilPruning.Projection) ? outcome.nodes + length : i64.MAX_VALUE;
  }

  private search(limit: i64): Progress {
    const progress = this.real.run(min(limit, this.roundEnd));
    this.found = this.real.found;
    if (progress === Progress.Paused && outcome.nodes >= this.roundEnd) {
      this.hunting = true;
      this.openBeforeHunt = this.real.open;
      this.finder.begin(max(max(this.roundLength, FIRST_ROUND) / 2, 2 * this.dearestJam));
    }
    return progress;
  }

  private hunt(limit: i64): Progress {
    const progress = this.finder.run(limit);
    this.found = this.finder.found;
    if (progress !== Progress.Exhausted || this.real.open === 0) return progress;
    // Once most open states are gone, the rest either escape or soon run into a jam of their own.
    const thinned = 2 * this.real.open < this.openBeforeHunt;
    if (thinned) this.dearestJam = max(this.dearestJam, this.finder.cost);
    this.beginRound(thinned ? max(firstRound(), this.finder.cost / 4) : 2 * this.roundLength);
    return Progress.Paused;
  }
}

function firstRound(): i64 {
  return job.uses(CarrilPruning.Patience) ? FIRST_ROUND : EAGER_FIRST_ROUND;
}
