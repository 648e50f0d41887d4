import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { BestLine } from "../best-line";
import { Progress } from "../progress";
import { CarrilPruning } from "../pruning";
import { State } from "../state";
import { AStar, NO_QUOTA } from "./a-star";
import { IdaStar } from "./ida-star";

/** A* notes its bound after this many nodes, and is reviewed each time that they have grown fourfold. */
const FIRST_REVIEW: i64 = 4000;
/** It goes on while its bound rises this much between reviews: the board is cramped, and IDA* would need many passes. */
const CRAMPED_RISE = 6;

const FIRST_QUOTA: u32 = 4;
const QUOTA_GROWTH: u32 = 4;
/** A line this far above the bound suggests that the beam is crowded out by openings that jam. */
const SUSPECT_GAP = 1.15;
/** IDA* gets this many nodes for each that the last turn of beams took. */
const PROOF_SHARE: i64 = 6;

enum Stage {
  AStar,
  Beam,
  IdaStar,
}

/**
 * Closes the gap between the best line and the lower bound of a won deal. A* goes first. Where it explodes,
 * ever wider beams shorten the line and IDA* raises the bound, by turns, until the two meet.
 */
export class ShortestLine {
  private readonly aStar: AStar = new AStar();
  private readonly idaStar: IdaStar = new IdaStar();
  private stage: Stage = Stage.AStar;
  private mark: usize = 0;
  private began: i64 = 0;
  private turnEnd: i64 = 0;
  private reviewedBound: i32 = 0;
  private quota: u32 = 0;
  /** The moves of the best line that the beam in hand keeps. */
  private opening: i32 = 0;
  private proving: bool = false;

  constructor(private readonly best: BestLine) {}

  begin(): void {
    this.proving = false;
    this.reviewedBound = 0;
    const patient = job.uses(CarrilPruning.Patience);
    this.quota = patient ? FIRST_QUOTA : 1;
    this.began = outcome.nodes;
    this.beginAStar(Stage.AStar, 0, NO_QUOTA);
    this.turnEnd = outcome.nodes + (patient ? FIRST_REVIEW : 0);
  }

  /** `Exhausted` once the best line is settled. */
  run(limit: i64): Progress {
    do {
      if (this.stage === Stage.IdaStar) this.prove(limit);
      else if (!this.search(limit)) return Progress.OutOfMemory;
    } while (!this.best.settled && outcome.nodes < limit);
    return this.best.settled ? Progress.Exhausted : Progress.Paused;
  }

  private beginAStar(stage: Stage, opening: i32, quota: u32): void {
    this.stage = stage;
    this.mark = arena.mark();
    this.opening = opening;
    this.turnEnd = i64.MAX_VALUE;
    this.aStar.begin(this.best.boardAfter(opening), opening, quota);
  }

  /** False when memory does not allow going on. */
  private search(limit: i64): bool {
    const aStar = this.aStar;
    const progress = aStar.run(min(limit, this.turnEnd), this.best.longest);
    this.best.raiseBound(aStar.proved);
    if (progress === Progress.Found) {
      (<State>aStar.found).writeLine(outcome.line + this.opening, aStar.bound - this.opening);
      this.best.accept(aStar.bound, this.opening);
    } else if (progress === Progress.Exhausted && aStar.complete) {
      this.best.ruleOutRest();
    }
    if (this.best.settled) return true;
    if (progress === Progress.Paused && (outcome.nodes < this.turnEnd || this.passesReview())) return true;
    arena.release(this.mark);
    if (!job.uses(CarrilPruning.Beam)) return this.beginProof(false);
    if (this.stage === Stage.Beam) return this.afterBeam(progress);
    this.beginBeams();
    return true;
  }

  private passesReview(): bool {
    const cramped = this.aStar.bound >= this.reviewedBound + CRAMPED_RISE;
    this.reviewedBound = this.aStar.bound;
    this.turnEnd += 3 * (outcome.nodes - this.began);
    return cramped && job.uses(CarrilPruning.Patience);
  }

  private beginBeams(): void {
    this.began = outcome.nodes;
    this.beginAStar(Stage.Beam, 0, this.quota);
  }

  /** While the gap is wide, narrower beams follow that keep ever longer openings of the best line. */
  private afterBeam(progress: Progress): bool {
    if (progress === Progress.OutOfMemory) return this.beginProof(false);
    const opening = max(2, 2 * this.opening);
    if (opening < outcome.length && <f64>outcome.length >= SUSPECT_GAP * outcome.lowerBound) {
      this.beginAStar(Stage.Beam, opening, max<u32>(1, this.quota / QUOTA_GROWTH));
      return true;
    }
    this.quota *= QUOTA_GROWTH;
    return this.beginProof(true);
  }

  private beginProof(anotherBeam: bool): bool {
    this.stage = Stage.IdaStar;
    const share = PROOF_SHARE * (outcome.nodes - this.began);
    this.turnEnd = anotherBeam ? outcome.nodes + share : i64.MAX_VALUE;
    if (this.proving) return true;
    this.proving = this.idaStar.begin(this.best.longest);
    if (this.proving) this.idaStar.beginPass(outcome.lowerBound);
    return this.proving;
  }

  private prove(limit: i64): void {
    const idaStar = this.idaStar;
    const progress = idaStar.run(min(limit, this.turnEnd));
    if (progress === Progress.Found) {
      idaStar.writeLine(outcome.line);
      this.best.accept(idaStar.bound);
    } else if (progress === Progress.Exhausted) {
      this.best.raiseBound(idaStar.bound + 2);
      if (!this.best.settled) idaStar.beginPass(outcome.lowerBound);
    } else if (outcome.nodes >= this.turnEnd) {
      this.beginBeams();
    }
  }
}
