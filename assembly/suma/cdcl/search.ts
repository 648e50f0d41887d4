import { arena } from "../../arena";
import { evidence } from "../../evidence";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { board } from "../board";
import { SumaPruning } from "../pruning";
import { Status } from "../status";
import { activity, NO_PAIR } from "./activity";
import { auditClauses, auditTrail } from "./audit";
import { bounds } from "./bounds";
import { clauses } from "./clauses";
import { analyse, conflictLevel, learnt, traceUnits, writeCount, writeDeadlock } from "./conflict-analysis";
import { counting } from "./counting";
import { Direction, downwards, upwards } from "./direction";
import { FRAME_BYTES } from "./frame";
import { graph, tileList } from "./graph";
import { joined, pairOf, parted } from "./literal";
import { lookahead } from "./lookahead";
import { meter } from "./meter";
import { playOut, tilesLeaving } from "./playout";
import { needMate, propagate } from "./propagation";
import { traceKeep, traceLemma, traceUnit } from "./tracer";
import { Cause, levelOf, trail } from "./trail";

/** The block grows with the square of the tiles, to 4.4 MB for the largest set. */
const BYTES_PER_TILE_SQUARED = 128;
const LEAST_BYTES = 16 << 10;
const MOST_FRAMES = 128;
/** The nth restart comes this many conflicts, times the root of n, after the one before. */
const RESTART_CONFLICTS = 500.0;
/** In a certificate, the one id that no learnt clause has. */
const SPARE_ID = 0;

/**
 * Conflict-driven clause learning. It has no moves: it decides which tiles leave together, and a pairing of all
 * the tiles wins if it has no deadlock. For the most pairs a tile may also stay, and each line tightens the bound.
 */
export class CdclSearch {
  private block: usize = 0;
  private bytes: i32 = 0;
  private deal: usize = 0;
  private mustClear: bool = false;
  private started: bool = false;
  private status: Status = Status.Open;
  /** Nodes of work done and not yet counted. A step is taken whole, and its result waits until it is paid for. */
  private owed: i64 = 0;
  private direction: Direction = upwards;
  /** Lookaheads that must find nothing before the next choice. */
  private scansDue: i32 = 0;
  private restarts: i32 = 0;
  private conflictsLeft: i32 = 0;
  /** A certificate has this many of the literals of level 0. */
  private traced: i32 = 0;

  /** The search is over, and only has its last step to pay for. */
  @inline get hasRefuted(): bool {
    return this.started && this.status === Status.Exhausted;
  }

  /** Takes the job's block, at most half of the arena, and tells whether there is room to search at all. */
  prepare(): bool {
    const wanted = max(4 * LEAST_BYTES, job.cells * job.cells * BYTES_PER_TILE_SQUARED);
    this.bytes = <i32>min<u64>(wanted, arena.available >> 1);
    this.block = this.bytes < LEAST_BYTES ? 0 : arena.take(this.bytes);
    return this.block !== 0;
  }

  /** Takes up a deal, at no cost until it is run. The first run lays the board afresh. */
  @inline reset(deal: usize, mustClear: bool): void {
    this.mustClear = mustClear;
    this.deal = deal;
    this.started = false;
  }

  /** Searches until it has the answer or `outcome.nodes` reaches `limit`. */
  run(limit: i64): Status {
    if (!this.started) this.start();
    while (outcome.nodes + this.owed <= limit) {
      outcome.nodes += this.owed;
      if (!this.mustClear) this.exchangeBounds();
      if (this.status === Status.Cleared) playOut();
      if (this.status !== Status.Open) return this.status;
      this.step();
      if (!ASC_NO_ASSERT) auditTrail();
      this.owed = meter.read();
    }
    this.owed -= limit - outcome.nodes;
    outcome.nodes = limit;
    return Status.Open;
  }

  private start(): void {
    const frames = min(MOST_FRAMES, this.bytes / 3 / FRAME_BYTES);
    board.lay(this.deal, false, this.mustClear);
    graph.copyBoard(!this.mustClear);
    bounds.reset(board.goal - outcome.length - 1);
    counting.isDue = graph.hasStays;
    trail.reset();
    activity.reset();
    lookahead.reset(this.block, frames);
    clauses.reset(this.block + frames * FRAME_BYTES, this.bytes - frames * FRAME_BYTES);
    this.started = true;
    this.status = Status.Open;
    this.owed = 1;
    this.direction = upwards;
    this.scansDue = 2;
    this.restarts = 0;
    this.conflictsLeft = <i32>RESTART_CONFLICTS;
    this.traced = 0;
    for (let index = 0; index < graph.tiles && this.status === Status.Open; index++) {
      if (!needMate(tileList[index])) this.learn();
    }
  }

  /** Gives the outcome what the last step found, and takes its best line as the one to beat. Clauses stay true. */
  private exchangeBounds(): void {
    const pairs = graph.tiles >> 1;
    if (this.status === Status.Exhausted) return;
    if (this.status === Status.Cleared && tilesLeaving() > 2 * outcome.length) playOut();
    bounds.least = max(bounds.least, pairs - outcome.upperBound);
    outcome.upperBound = pairs - bounds.least;
    this.status = outcome.length === outcome.upperBound ? Status.Exhausted : Status.Open;
    if (pairs - outcome.length > bounds.most) return;
    this.undoDownTo(0);
    bounds.tighten(pairs - outcome.length - 1);
    this.scansDue = 2;
  }

  private step(): void {
    if (!propagate()) {
      this.learn();
      return;
    }
    if (trail.level === 0 && evidence.isWanted) this.traceUnits();
    if (this.conflictsLeft === 0) this.clearOut();
    else if (counting.isDue) this.count();
    else if (this.scansDue > 0) this.lookAhead();
    else if (trail.level > 0 || !this.probe()) this.choose();
  }

  private count(): void {
    if (counting.propagate()) return;
    writeCount();
    this.learn();
  }

  /** Every other restart works on the upper bound. A probe that fails lowers it, and one that succeeds is a line. */
  private probe(): bool {
    if (this.mustClear || !job.uses(SumaPruning.BoundProbes)) return false;
    bounds.update();
    if ((this.restarts & 1) !== 0 || !bounds.probe()) return false;
    counting.isDue = true;
    this.scansDue = 2;
    return true;
  }

  /** The ends alternate. What one finds is news mostly to the other. */
  private lookAhead(): void {
    const known = trail.size;
    const holds = lookahead.scan(this.direction);
    if (holds) {
      this.scansDue = trail.size > known ? 1 : this.scansDue - 1;
      this.direction = this.direction === upwards ? downwards : upwards;
    } else {
      writeDeadlock();
      this.learn();
    }
  }

  private choose(): void {
    if (!ASC_NO_ASSERT) auditClauses();
    const pair = activity.mostActive();
    if (pair === NO_PAIR) this.status = Status.Cleared;
    else trail.choose(pair < graph.firstStay ? joined(pair) : parted(pair));
    this.scansDue = 2;
  }

  /** Learns a clause from the conflict, and goes back to where it implies something new, or to the start. */
  private learn(): void {
    const level = conflictLevel();
    if (level === 0) {
      if (evidence.isWanted) this.traceEmptyClause();
      this.status = Status.Exhausted;
      return;
    }
    this.undoDownTo(level);
    const glue = analyse();
    this.scansDue = 2;
    if (learnt.size === 1) {
      if (evidence.isWanted) traceUnit();
      this.undoDownTo(0);
      trail.imply(learnt.items[0], Cause.Choice, 0);
      return;
    }
    this.undoDownTo(levelOf[pairOf(learnt.items[1])]);
    const clause = clauses.add(learnt, glue);
    if (evidence.isWanted) traceKeep(clause.id);
    trail.imply(learnt.items[0], Cause.Clause, <u32>changetype<usize>(clause));
    this.conflictsLeft = clauses.isFull ? 0 : this.conflictsLeft - 1;
    if (this.conflictsLeft === 0) this.undoDownTo(0);
  }

  private clearOut(): void {
    clauses.clearOut();
    this.conflictsLeft = <i32>(RESTART_CONFLICTS * sqrt(<f64>(++this.restarts + 1)));
  }

  private undoDownTo(level: i32): void {
    trail.undoDownTo(level);
    lookahead.dropAbove(level);
    counting.isDue = graph.hasStays;
    if (level === 0) bounds.endProbe();
  }

  private traceUnits(): void {
    traceUnits(this.traced);
    this.traced = trail.size;
  }

  /** The false clause is put aside until the literals that make it so are derived. */
  private traceEmptyClause(): void {
    traceKeep(SPARE_ID);
    this.undoDownTo(0);
    this.traceUnits();
    traceLemma(SPARE_ID);
    traceUnit();
  }
}
