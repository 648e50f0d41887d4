import { arena } from "../../arena";
import { Proof, Reason, Verdict } from "../../codes";
import { evidence } from "../../evidence";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Solver } from "../../solver";
import { BestLine } from "../best-line";
import { Board, DOUBLE, HOLE, START } from "../board";
import { MOST_BFS_SLACK } from "../bounded-bfs";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { CarrilPruning } from "../pruning";
import { ShortestLine } from "../shortest/shortest-line";
import { AnyLine } from "../verdict/any-line";
import { FOR_EVER } from "./entry";
import { PatternWalk } from "./pattern-walk";
import { Tracer } from "./tracer";
import { Walk } from "./walk";

enum Stage {
  /** For a loss at any depth. */
  Verdict,
  /** For a lower bound. */
  Bound,
  Walk,
  PatternWalk,
  Done,
}

/** Proves a claim with the solver's own searches, less those that only find lines or keep nothing to write. */
export class CarrilCertifier extends Solver {
  private readonly best: BestLine = new BestLine();
  private readonly anyLine: AnyLine = new AnyLine();
  private readonly shortestLine: ShortestLine = new ShortestLine(this.best);
  private readonly tracer: Tracer = new Tracer();
  private readonly walk: Walk = new Walk(this.anyLine.deadEnds);
  private readonly patternWalk: PatternWalk = new PatternWalk(this.anyLine.deadEnds);
  private stage: Stage = Stage.Done;
  private base: usize = 0;

  prepare(): void {
    job.disabled |= CarrilPruning.DiscrepancyProbes | CarrilPruning.PackedBoards;
    if (job.depth < 0) job.disabled |= CarrilPruning.GreedyProbe;
    Grid.prepare(job.rows, job.cols);
    Board.prepare();
    this.shortestLine.trace(this.tracer);
    this.base = arena.mark();
  }

  begin(deal: usize): void {
    arena.release(this.base);
    Board.load(deal);
    const distance = Grid.distance(Board.find(START, DOUBLE), Board.find(START, HOLE));
    const isLost = evidence.verdict === Verdict.Lost;
    this.best.begin(distance);
    const moves = evidence.lowerBound - 1;
    if (!isLost || job.depth >= 0) this.best.longest = moves - ((moves ^ distance) & 1);
    const tight = this.best.longest - distance <= 2 * MOST_BFS_SLACK && evidence.proof !== Proof.Projection;
    if (this.best.settled) this.complete();
    else if (!isLost || tight) this.beginBound();
    else {
      this.stage = Stage.Verdict;
      this.anyLine.begin(deal);
    }
  }

  resume(pauseAt: i64): bool {
    const limit = min(pauseAt, job.maxNodes);
    while (this.stage !== Stage.Done) {
      if (this.stage === Stage.Walk) {
        // Writing is no search, and takes nothing from the budget.
        if (!this.walk.run(max(1, pauseAt - outcome.nodes))) return false;
        this.complete();
      } else if (this.stage === Stage.PatternWalk) {
        if (!this.patternWalk.run(max(1, pauseAt - outcome.nodes))) return false;
        if (this.patternWalk.full) this.stop(Reason.Memory);
        else this.complete();
      } else if (outcome.nodes >= job.maxNodes) this.stop(Reason.Nodes);
      else if (outcome.nodes >= pauseAt) return false;
      else if (this.stage === Stage.Verdict) this.runVerdict(limit);
      else this.runBound(limit);
    }
    return true;
  }

  private runVerdict(limit: i64): void {
    const progress = this.anyLine.run(limit);
    if (progress === Progress.Paused) return;
    if (progress === Progress.Exhausted && this.anyLine.deadEnds.areAllKept) {
      this.stage = Stage.Walk;
      this.walk.begin(this.anyLine.graph, FOR_EVER);
    } else if (job.depth >= 0) this.beginBound();
    else this.stop(progress === Progress.Found ? Reason.None : Reason.Memory);
  }

  private beginBound(): void {
    arena.release(this.base);
    this.stage = Stage.Bound;
    outcome.line = arena.take(this.best.longest);
    if (!outcome.line || !this.shortestLine.begin()) this.stop(Reason.Memory);
  }

  private runBound(limit: i64): void {
    const progress = this.shortestLine.run(limit);
    if (outcome.verdict === Verdict.Won) this.stop(Reason.None);
    else if (progress === Progress.OutOfMemory) this.stop(Reason.Memory);
    if (this.stage === Stage.Done || progress === Progress.Paused) return;
    const graph = this.shortestLine.graph;
    const frontier = this.shortestLine.frontier;
    if (frontier) {
      this.stage = Stage.PatternWalk;
      frontier.end();
      this.patternWalk.beginWith(frontier.database, this.best.longest + 1);
    } else if (graph) {
      this.stage = Stage.Walk;
      this.walk.begin(graph, this.best.longest + 1);
    } else {
      this.complete();
    }
  }

  private complete(): void {
    evidence.complete();
    this.stage = Stage.Done;
  }

  /** With no reason, a line has won that the claim rules out. */
  private stop(reason: Reason): void {
    outcome.reason = reason;
    this.stage = Stage.Done;
  }
}
