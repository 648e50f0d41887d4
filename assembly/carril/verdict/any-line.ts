import { arena } from "../../arena";
import { evidence } from "../../evidence";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { START } from "../board";
import { Progress } from "../progress";
import { CarrilPruning } from "../pruning";
import { State } from "../state";
import { StateGraph } from "../state-graph";
import { Dive } from "./dive";
import { Explorer } from "./explorer";
import { JamFinder } from "./jam-finder";
import { Jams } from "./jams";

/** Real search before the first hunt for a jam. */
const FIRST_ROUND: i64 = 3000;
const EAGER_FIRST_ROUND: i64 = 4;

enum Phase {
  Dive,
  Search,
  Hunt,
}

/** The verdict: a dive, then rounds of real search, each twice as long as the last, with a hunt for jams between them. */
export class AnyLine {
  /** The goal state, after `Progress.Found`. */
  found: State | null = null;
  readonly jams: Jams = new Jams();
  private readonly dive: Dive = new Dive();
  private readonly real: Explorer = new Explorer(this.jams);
  private readonly finder: JamFinder = new JamFinder(this.real, this.jams);
  private phase: Phase = Phase.Dive;
  private base: usize = 0;
  private roundLength: i64 = 0;
  private roundEnd: i64 = 0;
  private openBeforeHunt: i32 = 0;
  /** The costliest jam so far. A later hunt may well need to find it again. */
  private dearestJam: i64 = 0;

  /** Of the real search. */
  get graph(): StateGraph {
    return this.real.graph;
  }

  begin(): void {
    this.jams.reset();
    this.base = arena.mark();
    this.phase = Phase.Dive;
    if (!worthDiving() || !this.dive.begin()) this.beginRounds();
  }

  run(limit: i64): Progress {
    let progress = Progress.Paused;
    do {
      if (this.phase === Phase.Dive) progress = this.runDive(limit);
      else progress = this.phase === Phase.Hunt ? this.hunt(limit) : this.search(limit);
    } while (progress === Progress.Paused && outcome.nodes < limit);
    return progress;
  }

  private runDive(limit: i64): Progress {
    const progress = this.dive.run(limit);
    this.found = this.dive.found;
    // A dive leaves no graph for a certificate.
    const isUseless = progress === Progress.Exhausted && evidence.isWanted;
    if (progress !== Progress.OutOfMemory && !isUseless) return progress;
    this.beginRounds();
    return Progress.Paused;
  }

  private beginRounds(): void {
    arena.release(this.base);
    this.real.reset();
    this.real.addRoot(START);
    this.dearestJam = 0;
    this.beginRound(firstRound());
  }

  private beginRound(length: i64): void {
    this.phase = Phase.Search;
    this.roundLength = length;
    this.roundEnd = job.uses(CarrilPruning.Projection) ? outcome.nodes + length : i64.MAX_VALUE;
  }

  private search(limit: i64): Progress {
    const progress = this.real.run(min(limit, this.roundEnd));
    this.found = this.real.found;
    if (progress === Progress.Paused && outcome.nodes >= this.roundEnd) {
      this.phase = Phase.Hunt;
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

/** On two rows or columns nearly every deal is lost in a jam, which a dive cannot prove. */
function worthDiving(): bool {
  return job.uses(CarrilPruning.Dive) && job.uses(CarrilPruning.Patience) && min(job.rows, job.cols) > 2;
}

function firstRound(): i64 {
  return job.uses(CarrilPruning.Patience) ? FIRST_ROUND : EAGER_FIRST_ROUND;
}
