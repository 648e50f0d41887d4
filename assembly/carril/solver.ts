import { arena } from "../arena";
import { Proof, Reason, Verdict } from "../codes";
import { headStart, Share } from "../handover";
import { job } from "../job";
import { outcome } from "../outcome";
import { Solver } from "../solver";
import { BestLine } from "./best-line";
import { Board, DOUBLE, HOLE, START } from "./board";
import { BoundedBfs, MOST_BFS_SLACK } from "./bounded-bfs";
import { Grid } from "./grid";
import { PackedBfs } from "./packed-bfs";
import { prepareSteps } from "./packed-steps";
import { PackedTree } from "./packed-tree";
import { Progress } from "./progress";
import { CarrilPruning } from "./pruning";
import { ShortestLine } from "./shortest/shortest-line";
import { State } from "./state";
import { AnyLine } from "./verdict/any-line";

enum Stage {
  /** Under a tight depth limit only. */
  BoundedBfs,
  Verdict,
  /** When the line is over the depth limit, or is to be optimal. */
  Shortest,
  Done,
}

export class CarrilSolver extends Solver {
  private readonly best: BestLine = new BestLine();
  private readonly plainBfs: BoundedBfs = new BoundedBfs();
  private readonly packedBfs: BoundedBfs = new PackedBfs();
  private bfs: BoundedBfs = this.plainBfs;
  private readonly anyLine: AnyLine = new AnyLine();
  private readonly shortestLine: ShortestLine = new ShortestLine(this.best);
  private stage: Stage = Stage.Done;
  private deal: usize = 0;
  private base: usize = 0;
  private hasShare: bool = false;

  prepare(): void {
    Grid.prepare(job.rows, job.cols);
    Board.prepare();
    this.bfs = PackedTree.fits() ? this.packedBfs : this.plainBfs;
    if (PackedTree.fits()) prepareSteps();
    this.base = arena.mark();
  }

  begin(deal: usize): void {
    arena.release(this.base);
    this.deal = deal;
    Board.load(deal);
    const distance = Grid.distance(Board.find(START, DOUBLE), Board.find(START, HOLE));
    this.best.begin(distance);
    this.hasShare = false;
    if (distance === 0) this.best.accept(0);
    const isWon = headStart.length >= 0 && headStart.length <= this.best.longest;
    if (isWon) this.best.note(headStart.length);
    const slack = (this.best.longest - distance) >> 1;
    const tight = slack <= MOST_BFS_SLACK && job.uses(CarrilPruning.BoundedBfs | CarrilPruning.Patience);
    if (this.best.settled) this.conclude();
    else if (isWon || headStart.joins) this.skipVerdict();
    else if (tight && this.bfs.begin(deal, slack)) this.stage = Stage.BoundedBfs;
    else this.beginVerdict();
  }

  resume(pauseAt: i64): bool {
    const limit = min(pauseAt, job.maxNodes);
    while (this.stage !== Stage.Done) {
      if (outcome.nodes >= job.maxNodes) this.giveUp(Reason.Nodes);
      else if (outcome.nodes >= pauseAt) return false;
      else if (this.stage === Stage.BoundedBfs) this.runBfs(limit);
      else if (this.stage === Stage.Verdict) this.runVerdict(limit);
      else if (this.shortestLine.waits()) return false;
      else this.runShortest(limit);
    }
    return true;
  }

  share(): Share | null {
    return this.hasShare ? this.shortestLine : null;
  }

  private runBfs(limit: i64): void {
    const progress = this.bfs.run(limit);
    if (progress === Progress.Found) {
      this.best.raiseBound((<State>this.bfs.found).depth());
      this.takeFirstLine(<State>this.bfs.found);
    } else if (progress === Progress.Exhausted) {
      this.best.ruleOutRest();
      this.conclude();
    } else if (progress === Progress.OutOfMemory) {
      arena.release(this.base);
      this.beginVerdict();
    }
  }

  private beginVerdict(): void {
    this.stage = Stage.Verdict;
    this.anyLine.begin(this.deal);
  }

  private runVerdict(limit: i64): void {
    const progress = this.anyLine.run(limit);
    if (progress === Progress.Found) {
      this.takeFirstLine(<State>this.anyLine.found);
    } else if (progress === Progress.Exhausted) {
      this.anyLine.deadEnds.reportWitness();
      this.lose(outcome.witnessSize ? Proof.Projection : Proof.Exhausted);
    } else if (progress === Progress.OutOfMemory) {
      this.skipVerdict();
    }
  }

  /** A depth limit or a known line bounds IDA*, which can then decide the deal alone in what memory there is. */
  private skipVerdict(): void {
    arena.release(this.base);
    outcome.line = this.best.longest === i32.MAX_VALUE ? 0 : arena.take(this.best.longest);
    if (outcome.line) this.beginShortest();
    else this.giveUp(Reason.Memory);
  }

  private takeFirstLine(goal: State): void {
    const moves = goal.depth();
    // Every line of use is kept at the base, where the states that spell this one still lie.
    const draft = arena.take(moves);
    if (!draft) {
      this.skipVerdict();
      return;
    }
    goal.writeLine(draft, moves);
    arena.release(this.base);
    outcome.line = arena.take(min(moves, this.best.longest));
    if (moves <= this.best.longest) {
      memory.copy(outcome.line, draft, moves);
      this.best.accept(moves);
    }
    if (this.best.settled) this.conclude();
    else this.beginShortest();
  }

  private beginShortest(): void {
    this.stage = Stage.Shortest;
    this.hasShare = true;
    if (!this.shortestLine.begin()) this.giveUp(Reason.Memory);
  }

  private runShortest(limit: i64): void {
    const progress = this.shortestLine.run(limit);
    if (progress === Progress.Exhausted) this.conclude();
    else if (progress === Progress.OutOfMemory) this.giveUp(Reason.Memory);
  }

  /** The best line is settled. If there is none, the depth limit rules them all out. */
  private conclude(): void {
    if (outcome.verdict === Verdict.Won) this.stage = Stage.Done;
    else this.lose(Proof.Exhausted);
  }

  private lose(proof: Proof): void {
    outcome.verdict = Verdict.Lost;
    outcome.proof = proof;
    this.stage = Stage.Done;
  }

  private giveUp(reason: Reason): void {
    outcome.reason = reason;
    this.stage = Stage.Done;
  }
}
