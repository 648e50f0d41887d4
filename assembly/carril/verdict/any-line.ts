import { arena } from "../../arena";
import { evidence } from "../../evidence";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { stats } from "../../stats";
import { HOLE, START } from "../board";
import { PackedTree } from "../packed-tree";
import { Progress } from "../progress";
import { CarrilPruning, CarrilStage } from "../pruning";
import { State } from "../state";
import { StateGraph } from "../state-graph";
import { DeadEnds } from "./dead-ends";
import { impassableTile } from "./deadlock";
import { GreedyProbe } from "./greedy-probe";
import { GreedySearch } from "./greedy-search";
import { PackedProbe } from "./packed-probe";
import { Refinement } from "./refinement";

/** Real search before the first refinement. */
const FIRST_ROUND: i64 = 1000;
const EAGER_FIRST_ROUND: i64 = 4;
const LEAST_REFINEMENT: i64 = 1500;

enum Phase {
  Deadlock,
  Probe,
  Search,
  Refine,
}

/** The verdict: a probe, then rounds of real search, each twice as long as the last, with abstraction refinement between them. */
export class AnyLine {
  /** The goal state, after `Progress.Found`. */
  found: State | null = null;
  readonly deadEnds: DeadEnds = new DeadEnds();
  private readonly plainProbe: GreedyProbe = new GreedyProbe();
  private readonly packedProbe: GreedyProbe = new PackedProbe();
  private probe: GreedyProbe = this.plainProbe;
  private readonly real: GreedySearch = new GreedySearch(this.deadEnds);
  private readonly refinement: Refinement = new Refinement(this.real, this.deadEnds);
  private phase: Phase = Phase.Probe;
  private base: usize = 0;
  private roundLength: i64 = 0;
  private roundEnd: i64 = 0;
  private openBeforeRefining: i32 = 0;
  /** The costliest pattern so far. A later refinement may well need to find it again. */
  private dearestPattern: i64 = 0;

  /** Of the real search. */
  get graph(): StateGraph {
    return this.real.graph;
  }

  begin(deal: usize): void {
    this.deadEnds.reset();
    this.base = arena.mark();
    // A certificate needs the projection that keeps the tile, which the first refinement gives.
    const impassable = evidence.isWanted ? HOLE : impassableTile(START);
    if (impassable === HOLE) this.beginProbe(deal);
    else {
      this.phase = Phase.Deadlock;
      this.deadEnds.blame(impassable);
    }
  }

  run(limit: i64): Progress {
    if (this.phase === Phase.Deadlock) return Progress.Exhausted;
    let progress = Progress.Paused;
    do {
      if (this.phase === Phase.Probe) progress = this.runProbe(limit);
      else progress = this.phase === Phase.Refine ? this.refine(limit) : this.search(limit);
    } while (progress === Progress.Paused && outcome.nodes < limit);
    return progress;
  }

  private beginProbe(deal: usize): void {
    this.phase = Phase.Probe;
    this.probe = PackedTree.fits() ? this.packedProbe : this.plainProbe;
    const isWanted = job.uses(CarrilPruning.GreedyProbe) && job.uses(CarrilPruning.Patience);
    if (!isWanted || !this.probe.begin(deal)) this.beginRounds();
  }

  private runProbe(limit: i64): Progress {
    stats.enter(CarrilStage.GreedyProbe);
    const progress = this.probe.run(limit);
    this.found = this.probe.found;
    // A probe leaves no graph for a certificate.
    const isUseless = progress === Progress.Exhausted && evidence.isWanted;
    if (progress !== Progress.OutOfMemory && !isUseless) return progress;
    this.beginRounds();
    return Progress.Paused;
  }

  private beginRounds(): void {
    arena.release(this.base);
    this.real.reset();
    this.real.addRoot(START);
    this.dearestPattern = 0;
    this.beginRound(firstRound());
  }

  private beginRound(length: i64): void {
    this.phase = Phase.Search;
    this.roundLength = length;
    this.roundEnd = job.uses(CarrilPruning.Projection) ? outcome.nodes + length : i64.MAX_VALUE;
  }

  private search(limit: i64): Progress {
    stats.enter(CarrilStage.GreedySearch);
    const progress = this.real.run(min(limit, this.roundEnd));
    this.found = this.real.found;
    if (progress === Progress.Paused && outcome.nodes >= this.roundEnd) {
      this.phase = Phase.Refine;
      this.openBeforeRefining = this.real.open;
      this.refinement.begin(max(max(this.roundLength / 2, LEAST_REFINEMENT), 2 * this.dearestPattern));
    }
    return progress;
  }

  private refine(limit: i64): Progress {
    stats.enter(CarrilStage.Refinement);
    const progress = this.refinement.run(limit);
    this.found = this.refinement.found;
    if (progress !== Progress.Exhausted || this.real.open === 0) return progress;
    // Once most open states are gone, the rest either escape or soon run into a dead end of their own.
    const thinned = 2 * this.real.open < this.openBeforeRefining;
    if (thinned) this.dearestPattern = max(this.dearestPattern, this.refinement.cost);
    this.beginRound(thinned ? max(firstRound(), this.refinement.cost / 4) : 2 * this.roundLength);
    return Progress.Paused;
  }
}

function firstRound(): i64 {
  return job.uses(CarrilPruning.Patience) ? FIRST_ROUND : EAGER_FIRST_ROUND;
}
