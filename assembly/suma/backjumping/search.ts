import { Option } from "../../codes";
import { evidence } from "../../evidence";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { board, cellOf, NO_CELL, remaining } from "../board";
import { Fixed } from "../fixed";
import { clearLine, extendLine, MOST_PAIRS } from "../line";
import { SumaPruning } from "../pruning";
import { Status } from "../status";
import { auditMates, auditTiles } from "./audit";
import { chooseMove } from "./choice";
import { FORCED, firstOf, Move, NO_MOVE, secondOf } from "./move";
import { culprits, inDoubt, listAllStuck, listDeadlock, pairsStuck, scan } from "./scan";
import { SleepSet, sleepingMoves } from "./sleep-set";
import { TranspositionTable } from "./table";
import { Tracer } from "./tracer";
import { Weights } from "./weights";

/** The classes, a bit each, whose tiles make a position fail even if all the others leave freely. */
type ConflictSet = i32;
const NO_FAILURE: ConflictSet = 0;
const EVERY_CLASS: ConflictSet = -1;

const path = changetype<Fixed<Move>>(memory.data(MOST_PAIRS * 4, 4));
/** By depth: how many pairs were asleep on arriving there. */
const inherited = changetype<Fixed<i32>>(memory.data((MOST_PAIRS + 1) * 4, 4));

/**
 * Depth-first search with conflict-directed backjumping, for every size. Each step branches on one pair: play it now, or never.
 * It looks either for a win or, by branch and bound, for a line longer than the outcome's.
 */
export class BackjumpingSearch {
  private table: TranspositionTable = new TranspositionTable();
  private weights: Weights = new Weights();
  private sleepSet: SleepSet = new SleepSet();
  private tracer: Tracer = new Tracer();
  private mustClear: bool = false;
  private flipped: bool = false;
  private depth: i32 = 0;
  private restartedAt: i64 = 0;
  private depthSum: i64 = 0;

  /** Since the last restart. */
  get nodes(): i64 {
    return outcome.nodes - this.restartedAt;
  }

  get meanDepth(): f64 {
    return <f64>this.depthSum / <f64>this.nodes;
  }

  prepare(): void {
    board.prepare();
    this.table.prepare();
  }

  /** Takes up a new question, and forgets all that was learnt. */
  reset(mustClear: bool): void {
    this.mustClear = mustClear;
    this.table.reset();
    this.weights.reset();
    this.tracer.reset();
  }

  /** Goes back to the deal, or to the deal upside down, and keeps what was learnt. */
  restart(deal: usize, flipped: bool): void {
    board.lay(deal, flipped, this.mustClear);
    this.table.restart(flipped);
    this.weights.turn(flipped);
    this.sleepSet.reset();
    this.flipped = flipped;
    this.depth = 0;
    this.restartedAt = outcome.nodes;
    this.depthSum = 0;
    inDoubt.copy(remaining);
    this.audit();
    if (evidence.isWanted) this.tracer.restart(flipped);
  }

  /** Searches until it has the answer or `outcome.nodes` reaches `limit`. */
  run(limit: i64): Status {
    while (this.depth < board.goal) {
      if (!this.mustClear && outcome.length >= outcome.upperBound) return Status.Exhausted;
      if (outcome.nodes >= limit) return Status.Open;
      outcome.nodes++;
      this.depthSum += this.depth;
      let conflicts = this.refute();
      if (conflicts === NO_FAILURE) conflicts = this.advance();
      else if (this.depth + this.sleepSet.count === 0) return this.conclude(Status.Deadlocked);
      if (conflicts !== NO_FAILURE && !this.retreat(conflicts)) return this.conclude(Status.Exhausted);
    }
    this.recordLine();
    return Status.Cleared;
  }

  private conclude(failure: Status): Status {
    if (evidence.isWanted) this.tracer.fail();
    return failure;
  }

  private refute(): ConflictSet {
    if (!job.uses(SumaPruning.DeadlockDetection)) return NO_FAILURE;
    // A longest line may leave some tiles stuck, so no earlier scan vouches for any.
    if (!this.mustClear) inDoubt.copy(remaining);
    if (scan()) return NO_FAILURE;
    if (!this.mustClear && this.mayBeatBest()) return NO_FAILURE;
    let conflicts = NO_FAILURE;
    let count = this.mustClear ? listDeadlock() : listAllStuck();
    if (evidence.isWanted) this.tracer.noteWall(count);
    for (; count > 0; count--) {
      const tile = culprits[count - 1];
      conflicts |= board.classOf(tile) | this.sleepSet.conflictsOf(tile);
      this.weights.noteStuck(tile);
    }
    this.weights.age();
    return conflicts;
  }

  /** After a scan that failed. Before any move or sleep, its bound holds for the deal itself. */
  @inline private mayBeatBest(): bool {
    const most = board.goal - pairsStuck();
    if (this.depth + this.sleepSet.count === 0) outcome.upperBound = min(outcome.upperBound, most);
    return most > outcome.length;
  }

  /** Plays a move. Fails if there is none, or if it leads to a position that has failed before. */
  private advance(): ConflictSet {
    const move = chooseMove(this.weights, this.mustClear);
    if (move === NO_MOVE) return EVERY_CLASS;
    if (!job.uses(SumaPruning.SleepSets)) this.sleepSet.toggleFrom(inherited[this.depth]);
    path[this.depth++] = move;
    inherited[this.depth] = this.sleepSet.count;
    board.take(firstOf(move));
    board.take(secondOf(move));
    this.table.follow(move);
    this.audit();
    if (evidence.isWanted) this.tracer.play(move);

    const these = board.mates(firstOf(move));
    const those = board.mates(secondOf(move));
    inDoubt.assign(
      v128.and(remaining.low, v128.or(these.low, those.low)),
      v128.and(remaining.high, v128.or(these.high, those.high)),
    );
    if (job.has(Option.Optimal) && this.isLongestLine()) this.recordLine();
    return this.table.find();
  }

  /** Takes moves back up to one that is in the conflict set and was not forced, and puts it to sleep. */
  private retreat(conflicts: ConflictSet): bool {
    while (this.depth > 0) {
      if (job.uses(SumaPruning.TranspositionTable)) this.table.store(conflicts);
      const move = this.takeBack();
      const first = firstOf(move);
      const second = secondOf(move);
      if ((conflicts & board.classOf(first)) === 0 && job.uses(SumaPruning.Backjumping)) {
        if (evidence.isWanted) this.tracer.noteJump();
        continue;
      }
      if ((move & FORCED) !== 0) {
        if (evidence.isWanted) this.tracer.failForced(move);
        conflicts |= this.sleepSet.conflictsOf(first) | this.sleepSet.conflictsOf(second);
        continue;
      }
      if (evidence.isWanted) this.traceSleep();
      this.sleepSet.add(move, conflicts);
      this.audit();
      this.weights.noteFailedMove(move);
      inDoubt.clear();
      inDoubt.toggle(first);
      inDoubt.toggle(second);
      return true;
    }
    return false;
  }

  private traceSleep(): void {
    this.tracer.fail();
    if (!this.tracer.isFull) return;
    this.tracer.forget();
    this.table.reset();
  }

  @inline private takeBack(): Move {
    this.sleepSet.wakeDownTo(inherited[this.depth]);
    const move = path[--this.depth];
    board.putBack(secondOf(move));
    board.putBack(firstOf(move));
    this.table.unfollow(move);
    if (!job.uses(SumaPruning.SleepSets)) this.sleepSet.toggleFrom(inherited[this.depth]);
    this.audit();
    return move;
  }

  /** In the checked build, works out afresh all that moves and undoes keep up to date. */
  @inline private audit(): void {
    if (ASC_NO_ASSERT) return;
    auditTiles(path, this.depth);
    const firstAsleep = job.uses(SumaPruning.SleepSets) ? 0 : inherited[this.depth];
    auditMates(sleepingMoves, firstAsleep, this.sleepSet.count);
    this.sleepSet.audit();
    this.table.audit(this.flipped);
  }

  /** A line that wins waits for its verdict, which under leave one may take the ghost's move too. */
  @inline private isLongestLine(): bool {
    const length = this.depth - i32(board.ghostIsGone);
    return !this.flipped && length > outcome.length && length < board.goal - i32(board.ghost >= 0);
  }

  private recordLine(): void {
    clearLine();
    for (let step = 0; step < this.depth; step++) {
      const move = path[this.flipped ? this.depth - 1 - step : step];
      const first = cellOf[firstOf(move)];
      const second = cellOf[secondOf(move)];
      if (first !== NO_CELL && second !== NO_CELL) extendLine(first, second);
    }
  }
}
