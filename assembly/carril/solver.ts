import { arena } from "../arena";
import { Option, Proof, Reason, Verdict } from "../codes";
import { job } from "../job";
import { outcome } from "../outcome";
import { Solver } from "../solver";
import { AStar } from "./a-star";
import { AnyLine } from "./any-line";
import { Board, DOUBLE, HOLE, START } from "./board";
import { Grid } from "./grid";
import { Progress } from "./progress";
import { State } from "./state";

enum Stage {
  Verdict,
  Shortest,
  Done,
}

export class CarrilSolver extends Solver {
  private readonly anyLine: AnyLine = new AnyLine();
  private readonly aStar: AStar = new AStar();
  private stage: Stage = Stage.Done;
  private base: usize = 0;
  private longest: i32 = 0;

  prepare(): void {
    Grid.prepare(job.rows, job.cols);
    Board.prepare();
    this.base = arena.mark();
  }

  begin(deal: usize): void {
    arena.release(this.base);
    Board.load(deal);
    this.longest = job.depth < 0 ? i32.MAX_VALUE : job.depth;
    outcome.lowerBound = Grid.distance(Board.find(START, DOUBLE), Board.find(START, HOLE));
    this.stage = Stage.Done;
    if (outcome.lowerBound === 0) {
      outcome.verdict = Verdict.Won;
      outcome.optimal = true;
    } else if (outcome.lowerBound > this.longest) {
      this.lose(Proof.Exhausted);
    } else {
      this.stage = Stage.Verdict;
      this.anyLine.begin();
    }
  }

  resume(pauseAt: i64): bool {
    const limit = min(pauseAt, job.maxNodes);
    while (this.stage !== Stage.Done) {
      const progress = this.stage === Stage.Verdict ? this.decide(limit) : this.shorten(limit);
      if (progress === Progress.OutOfMemory) this.giveUp(Reason.Memory);
      if (progress !== Progress.Paused) continue;
      if (outcome.nodes < job.maxNodes) return false;
      this.giveUp(Reason.Nodes);
    }
    return true;
  }

  private decide(limit: i64): Progress {
    const progress = this.anyLine.run(limit);
    if (progress === Progress.Found) {
      if (!this.keepLine(<State>this.anyLine.found)) return Progress.OutOfMemory;
      if (this.stage === Stage.Done) return progress;
      this.stage = Stage.Shortest;
      this.aStar.begin();
    } else if (progress === Progress.Exhausted) {
      this.anyLine.jams.reportWitness();
      this.lose(this.anyLine.jams.foundJam ? Proof.Projection : Proof.Exhausted);
    }
    return progress;
  }

  private shorten(limit: i64): Progress {
    const progress = this.aStar.run(limit, this.longest);
    outcome.lowerBound = max(outcome.lowerBound, this.aStar.bound);
    if (progress === Progress.Found) {
      if (!this.keepLine(<State>this.aStar.found)) return Progress.OutOfMemory;
    } else if (progress === Progress.Exhausted) {
      this.stage = Stage.Done;
      if (outcome.verdict === Verdict.Won) outcome.optimal = true;
      else this.lose(Proof.Exhausted);
    }
    return progress;
  }

  private keepLine(goal: State): bool {
    const moves = goal.depth();
    const line = arena.take(moves);
    if (!line) return false;
    goal.writeLine(line, moves);
    arena.release(this.base);
    if (moves > this.longest) return true;
    outcome.line = arena.take(moves);
    memory.copy(outcome.line, line, moves);
    outcome.verdict = Verdict.Won;
    outcome.length = moves;
    outcome.optimal = moves === outcome.lowerBound;
    this.longest = moves - 2;
    if (outcome.optimal || !job.has(Option.Optimal)) this.stage = Stage.Done;
    return true;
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
