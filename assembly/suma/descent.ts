import { Option } from "../codes";
import { evidence } from "../evidence";
import { job } from "../job";
import { outcome } from "../outcome";
import { board, cellOf, NO_CELL, remaining } from "./board";
import { auditMates, auditTiles } from "./board-audit";
import { chooseMove } from "./choice";
import { Fixed } from "./fixed";
import { clearLine, extendLine, MOST_PAIRS } from "./line";
import { FORCED, firstOf, Move, NO_MOVE, secondOf } from "./move";
import { SumaPruning } from "./pruning";
import { culprits, inDoubt, listAllStuck, listDeadlock, pairsStuck, scan } from "./scan";
import { Sleepers, sleepingMoves } from "./sleepers";
import { Status } from "./status";
import { Table } from "./table";
import { Transcript } from "./transcript";
import { Weights } from "./weights";

/** The classes, a bit each, whose tiles make a position fail even if all the others leave freely. */
type Blame = i32;
const NO_FAILURE: Blame = 0;
const EVERY_CLASS: Blame = -1;

const path = changetype<Fixed<Move>>(memory.data(MOST_PAIRS * 4, 4));
/** By depth: how many pairs were asleep on arriving there. */
const inherited = changetype<Fixed<i32>>(memory.data((MOST_PAIRS + 1) * 4, 4));

/**
 * The depth-first search for every size. Each step branches on one pair: play it now, or never.
 * It looks either for a win or, by branch and bound, for a line longer than the outcome's.
 */
export class Descent {
  private table: Table = new Table();
  private weights: Weights = new Weights();
  private sleepers: Sleepers = new Sleepers();
  private transcript: Transcript = new Transcript();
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
    this.transcript.reset();
  }

  /** Goes back to the deal, or to the deal upside down, and keeps what was learnt. */
  restart(deal: usize, flipped: bool): void {
    board.lay(deal, flipped, this.mustClear);
    this.table.restart(flipped);
    this.weights.turn(flipped);
    this.sleepers.reset();
    this.flipped = flipped;
    this.depth = 0;
    this.restartedAt = outcome.nodes;
    this.depthSum = 0;
    inDoubt.copy(remaining);
    this.audit();
    if (evidence.isWanted) this.transcript.restart(flipped);
  }

  /** Searches until it has the answer or `outcome.nodes` reaches `limit`. */
  run(limit: i64): Status {
    while (this.depth < board.goal) {
      if (outcome.nodes >= limit) return Status.Open;
      outcome.nodes++;
      this.depthSum += this.depth;
      let blame = this.refute();
      if (blame === NO_FAILURE) blame = this.advance();
      else if (this.depth + this.sleepers.count === 0) return this.conclude(Status.Deadlocked);
      if (blame !== NO_FAILURE && !this.retreat(blame)) return this.conclude(Status.Exhausted);
    }
    this.recordLine();
    return Status.Cleared;
  }

  private conclude(failure: Status): Status {
    if (evidence.isWanted) this.transcript.fail();
    return failure;
  }

  private refute(): Blame {
    if (!job.uses(SumaPruning.Scan)) return NO_FAILURE;
    // A longest line may leave some tiles stuck, so no earlier scan vouches for any.
    if (!this.mustClear) inDoubt.copy(remaining);
    if (scan()) return NO_FAILURE;
    if (!this.mustClear && board.goal - pairsStuck() > outcome.length) return NO_FAILURE;
    let blame = NO_FAILURE;
    let count = this.mustClear ? listDeadlock() : listAllStuck();
    if (evidence.isWanted) this.transcript.noteWall(count);
    for (; count > 0; count--) {
      const tile = culprits[count - 1];
      blame |= board.classOf(tile) | this.sleepers.blame(tile);
      this.weights.noteStuck(tile);
    }
    this.weights.age();
    return blame;
  }

  /** Plays a move. Fails if there is none, or if it leads to a position that has failed before. */
  private advance(): Blame {
    const move = chooseMove(this.weights, this.mustClear);
    if (move === NO_MOVE) return EVERY_CLASS;
    if (!job.uses(SumaPruning.Sleep)) this.sleepers.toggleFrom(inherited[this.depth]);
    path[this.depth++] = move;
    inherited[this.depth] = this.sleepers.count;
    board.take(firstOf(move));
    board.take(secondOf(move));
    this.table.follow(move);
    this.audit();
    if (evidence.isWanted) this.transcript.play(move);

    const these = board.mates(firstOf(move));
    const those = board.mates(secondOf(move));
    inDoubt.assign(
      v128.and(remaining.low, v128.or(these.low, those.low)),
      v128.and(remaining.high, v128.or(these.high, those.high)),
    );
    if (job.has(Option.Optimal) && this.isLongestLine()) this.recordLine();
    return this.table.find();
  }

  /** Takes moves back up to one that shares the blame and was not forced, and puts it to sleep. */
  private retreat(blame: Blame): bool {
    while (this.depth > 0) {
      if (job.uses(SumaPruning.Table)) this.table.store(blame);
      const move = this.takeBack();
      const first = firstOf(move);
      const second = secondOf(move);
      if ((blame & board.classOf(first)) === 0 && job.uses(SumaPruning.Backjump)) {
        if (evidence.isWanted) this.transcript.noteJump();
        continue;
      }
      if ((move & FORCED) !== 0) {
        if (evidence.isWanted) this.transcript.failForced(move);
        blame |= this.sleepers.blame(first) | this.sleepers.blame(second);
        continue;
      }
      if (evidence.isWanted) this.transcribeSleep();
      this.sleepers.add(move, blame);
      this.audit();
      this.weights.noteFailedMove(move);
      inDoubt.clear();
      inDoubt.toggle(first);
      inDoubt.toggle(second);
      return true;
    }
    return false;
  }

  private transcribeSleep(): void {
    this.transcript.fail();
    if (!this.transcript.isFull) return;
    this.transcript.forget();
    this.table.reset();
  }

  @inline private takeBack(): Move {
    this.sleepers.wakeDownTo(inherited[this.depth]);
    const move = path[--this.depth];
    board.putBack(secondOf(move));
    board.putBack(firstOf(move));
    this.table.unfollow(move);
    if (!job.uses(SumaPruning.Sleep)) this.sleepers.toggleFrom(inherited[this.depth]);
    this.audit();
    return move;
  }

  /** In the checked build, works out afresh all that moves and undoes keep up to date. */
  @inline private audit(): void {
    if (ASC_NO_ASSERT) return;
    auditTiles(path, this.depth);
    const firstAsleep = job.uses(SumaPruning.Sleep) ? 0 : inherited[this.depth];
    auditMates(sleepingMoves, firstAsleep, this.sleepers.count);
    this.sleepers.audit();
    this.table.audit(this.flipped);
  }

  @inline private isLongestLine(): bool {
    return !this.flipped && this.depth - i32(board.ghostIsGone) > outcome.length;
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
