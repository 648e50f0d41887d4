import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { board } from "../board";
import { Status } from "../status";
import { activity } from "./activity";
import { auditClauses, auditTrail } from "./audit";
import { clauses } from "./clauses";
import { Direction, downwards, upwards } from "./direction";
import { FRAME_BYTES } from "./frame";
import { graph, tileList } from "./graph";
import { analyse, conflictLevel, learnt, writeDeadlock } from "./lessons";
import { joined, pairOf } from "./literal";
import { lookahead } from "./lookahead";
import { meter } from "./meter";
import { playOut } from "./playout";
import { needMate, propagate } from "./propagation";
import { Cause, levelOf, trail } from "./trail";

/** The block grows with the square of the tiles, to 4.4 MB for the largest set. */
const BYTES_PER_TILE_SQUARED = 128;
const LEAST_BYTES = 16 << 10;
const MOST_FRAMES = 128;
/** The nth restart comes this many conflicts, times the root of n, after the one before. */
const RESTART_CONFLICTS = 500.0;

/**
 * The clause-learning search for a win. It has no moves: it decides which tiles leave together,
 * and a pairing of all the tiles wins if it has no deadlock.
 */
export class PairingSearch {
  private block: usize = 0;
  private bytes: i32 = 0;
  private deal: usize = 0;
  private started: bool = false;
  private status: Status = Status.Open;
  /** Nodes of work done and not yet counted. A step is taken whole, and its result waits until it is paid for. */
  private owed: i64 = 0;
  private direction: Direction = upwards;
  /** Lookaheads that must find nothing before the next choice. */
  private scansDue: i32 = 0;
  private restarts: i32 = 0;
  private conflictsLeft: i32 = 0;

  /** Takes the job's block, at most half of the arena, and tells whether there is room to search at all. */
  prepare(): bool {
    const wanted = max(4 * LEAST_BYTES, job.cells * job.cells * BYTES_PER_TILE_SQUARED);
    this.bytes = <i32>min<u64>(wanted, arena.available >> 1);
    this.block = this.bytes < LEAST_BYTES ? 0 : arena.take(this.bytes);
    return this.block !== 0;
  }

  /** Takes up a deal, at no cost until it is run. The first run lays the board afresh. */
  @inline reset(deal: usize): void {
    this.deal = deal;
    this.started = false;
  }

  /** Searches until it has the answer or `outcome.nodes` reaches `limit`. */
  run(limit: i64): Status {
    if (!this.started) this.start();
    while (outcome.nodes + this.owed <= limit) {
      outcome.nodes += this.owed;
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
    board.lay(this.deal, false, true);
    graph.copyBoard();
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
    for (let index = 0; index < graph.tiles; index++) {
      if (!needMate(tileList[index])) this.status = Status.Exhausted;
    }
  }

  private step(): void {
    if (!propagate()) this.learn();
    else if (this.conflictsLeft === 0) this.clearOut();
    else if (this.scansDue > 0) this.lookAhead();
    else if (trail.size < graph.pairs) this.choose();
    else this.status = Status.Cleared;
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
    trail.choose(joined(activity.mostActive()));
    this.scansDue = 2;
  }

  /** Learns a clause from the conflict, and goes back to where it implies something new, or to the start. */
  private learn(): void {
    const level = conflictLevel();
    if (level === 0) {
      this.status = Status.Exhausted;
      return;
    }
    this.undoDownTo(level);
    const glue = analyse();
    this.scansDue = 2;
    if (learnt.size === 1) {
      this.undoDownTo(0);
      trail.imply(learnt.items[0], Cause.Choice, 0);
      return;
    }
    this.undoDownTo(levelOf[pairOf(learnt.items[1])]);
    trail.imply(learnt.items[0], Cause.Clause, <u32>changetype<usize>(clauses.add(learnt, glue)));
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
  }
}
