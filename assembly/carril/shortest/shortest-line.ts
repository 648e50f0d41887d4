import { arena } from "../../arena";
import { headStart, NO_BRANCH, Share } from "../../handover";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { stats } from "../../stats";
import { BestLine } from "../best-line";
import { FrontierSearch } from "../frontier/frontier-search";
import { Progress } from "../progress";
import { Tracer } from "../proof/tracer";
import { CarrilPruning, CarrilStage } from "../pruning";
import { State } from "../state";
import { StateGraph } from "../state-graph";
import { AStar } from "./a-star";
import { Packed } from "./packed";
import { Probes } from "./probes";
import { Prover } from "./prover";

/** A* notes its bound after this many nodes, and is reviewed each time that they have grown fourfold. */
const FIRST_REVIEW: i64 = 4000;
/** It goes on while its bound rises this much between reviews: the board is cramped, and IDA* would need many iterations. */
const CRAMPED_RISE = 6;
/** Of so many shares of the nodes, probes get one for each iteration that a better line could spare, up to a limit. */
const SHARES = 10;
/** The limit grows with the board: on a small one, the iteration that wins costs little more than the last that fails. */
const CELLS_PER_PROBE_SHARE = 32;
const MOST_PROBE_SHARES = 4;
const FIRST_TURN: i64 = 512;
/** The nodes in a share of a turn grow to this: enough to warm the caches, and soon over for a thread that waits. */
const LONGEST_TURN: i64 = 1 << 14;

/**
 * Closes the gap between the best line and the lower bound of a won deal. A* goes first. Where it explodes,
 * probes shorten the line and the prover raises the bound, by turns, until the two meet.
 */
export class ShortestLine extends Share {
  private readonly prover: Prover;
  private readonly probes: Probes;
  /** A* is over. */
  private proving: bool = false;
  private readonly aStar: AStar = new AStar();
  private readonly frontierSearch: FrontierSearch;
  /** It has taken over from A*. */
  private isOnFrontier: bool = false;
  private mark: usize = 0;
  private began: i64 = 0;
  private turnEnd: i64 = 0;
  private reviewedBound: i32 = 0;
  private isProbing: bool = false;
  private turnLength: i64 = 0;

  constructor(private readonly best: BestLine) {
    super();
    this.prover = new Prover(best);
    this.frontierSearch = new FrontierSearch(best);
    this.probes = new Probes(best);
  }

  /** A*'s, unless IDA* has taken over. */
  get graph(): StateGraph | null {
    return this.proving ? null : this.aStar.graph;
  }

  /** If it has taken over, and IDA* has not. */
  get frontier(): FrontierSearch | null {
    return this.isOnFrontier && !this.proving ? this.frontierSearch : null;
  }

  trace(tracer: Tracer): void {
    this.prover.trace(tracer);
  }

  /** False if there is no room. */
  begin(): bool {
    if (headStart.joins || !job.uses(CarrilPruning.AStar)) return this.beginProof();
    this.proving = false;
    this.isOnFrontier = false;
    this.reviewedBound = 0;
    this.began = outcome.nodes;
    this.turnEnd =
      outcome.nodes + (job.uses(CarrilPruning.Patience | CarrilPruning.FrontierPatience) ? FIRST_REVIEW : 0);
    this.mark = arena.mark();
    this.aStar.begin();
    return true;
  }

  waits(): bool {
    return this.proving && !this.prover.busy;
  }

  effort(): i32 {
    return this.proving ? this.probes.failures : headStart.effort;
  }

  take(lowerBound: i32, size: i32): bool {
    this.best.raiseBound(lowerBound);
    return lowerBound === outcome.lowerBound && lowerBound <= this.best.longest && this.prover.take(size);
  }

  /** A* can neither be shared nor saved: whoever goes on has the whole iteration for its bound to do. */
  write(): i32 {
    return this.proving ? this.prover.write() : 0;
  }

  give(isNeeded: bool): i32 {
    return this.proving ? this.prover.give(isNeeded) : NO_BRANCH;
  }

  exportNogoods(): i32 {
    return this.proving ? this.prover.exportNogoods() : 0;
  }

  importNogoods(size: i32): void {
    if (this.proving) this.prover.importNogoods(size);
  }

  /** `Exhausted` once the best line is settled. */
  run(limit: i64): Progress {
    while (!this.best.settled && outcome.nodes < limit && !this.waits()) {
      if (this.proving) this.takeTurn(limit);
      else if (!(this.isOnFrontier ? this.runFrontier(limit) : this.runAStar(limit)))
        return Progress.OutOfMemory;
    }
    return this.best.settled ? Progress.Exhausted : Progress.Paused;
  }

  /** False when memory does not allow going on. */
  private runAStar(limit: i64): bool {
    const aStar = this.aStar;
    const progress = aStar.run(min(limit, this.turnEnd), this.best.longest);
    this.best.raiseBound(aStar.bound);
    if (progress === Progress.Found) {
      (<State>aStar.found).writeLine(outcome.line, aStar.bound);
      this.best.accept(aStar.bound);
    } else if (progress === Progress.Exhausted) {
      this.best.ruleOutRest();
    }
    if (this.best.settled) return true;
    if (progress === Progress.Paused && outcome.nodes < this.turnEnd) return true;
    const isCramped = progress === Progress.Paused && this.passesReview();
    this.isOnFrontier = this.frontierSearch.isDue(this.began, isCramped);
    if (isCramped && !this.isOnFrontier) return true;
    arena.release(this.mark);
    return (this.isOnFrontier && this.frontierSearch.begin(this.began)) || this.beginProof();
  }

  private runFrontier(limit: i64): bool {
    if (this.frontierSearch.run(limit)) return true;
    arena.release(this.mark);
    return this.beginProof();
  }

  private passesReview(): bool {
    const cramped = this.aStar.bound >= this.reviewedBound + CRAMPED_RISE;
    this.reviewedBound = this.aStar.bound;
    this.turnEnd += 3 * (outcome.nodes - this.began);
    return cramped && job.uses(CarrilPruning.Patience);
  }

  private beginProof(): bool {
    Packed.prepare();
    this.proving = this.prover.begin(!headStart.joins);
    this.probes.begin();
    this.turnLength = job.uses(CarrilPruning.Patience) ? FIRST_TURN : 1;
    // However short a resumed run is, it advances the proof.
    this.beginTurn(!headStart.joins);
    return this.proving;
  }

  /** Probes get their share of the nodes of all the threads that this one probes for. */
  private get probeShares(): i32 {
    if (!this.probes.useful) return 0;
    const iterations = (this.best.longest - outcome.lowerBound) >> 1;
    // A lazy iteration soon finds its line, so a probe could spare it little.
    const most = this.prover.isLazy ? 1 : min(1 + job.cells / CELLS_PER_PROBE_SHARE, MOST_PROBE_SHARES);
    return min(headStart.probesFor * min(iterations, most), SHARES - 1);
  }

  private beginTurn(probesAreDue: bool): void {
    const shares = this.probeShares;
    this.isProbing = probesAreDue && shares > 0;
    if (this.isProbing) this.turnLength = min(LONGEST_TURN, this.turnLength + (this.turnLength >> 2) + 1);
    this.turnEnd = outcome.nodes + this.turnLength * (this.isProbing ? shares : SHARES - shares);
  }

  private takeTurn(limit: i64): void {
    if (this.isProbing) {
      stats.enter(CarrilStage.DiscrepancyProbes);
      this.probes.run(min(limit, this.turnEnd));
    } else {
      stats.enter(CarrilStage.IdaStar, outcome.lowerBound);
      this.prover.run(min(limit, this.turnEnd));
    }
    if (outcome.nodes >= this.turnEnd || (this.isProbing && this.probeShares <= 0))
      this.beginTurn(!this.isProbing);
  }
}
