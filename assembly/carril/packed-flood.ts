import { arena } from "../arena";
import { job } from "../job";
import { outcome } from "../outcome";
import { Board, DOUBLE, HOLE, START } from "./board";
import { Flood, MOST_STATES, QUEUE_BYTES } from "./flood";
import { Grid } from "./grid";
import { packDeal, prepareSteps, STEP_BITS, Step } from "./packed-steps";
import { Progress } from "./progress";
import { CarrilPruning } from "./pruning";
import { HEADER_BYTES, State } from "./state";
import { Tree } from "./tree";

const STEP_MASK: u32 = (1 << STEP_BITS) - 1;
const SLACK_MASK: u32 = 15 << STEP_BITS;
const BOARD_SHIFT: u32 = STEP_BITS + 4;
const AUDITED_BOARDS: u32 = 64;
/** Room for a line's states. On 16 cells, the longest distance and the most detours make fewer moves than this. */
const LINE_BYTES: usize = 128 * (HEADER_BYTES + 16);

/**
 * The same flood, move for move, where a board is one vector. The nth move of the queue makes board n + 1,
 * so the queue is also the tree, and a position is its 16 bytes and no more.
 *
 *   queued move   | 18 bits: the number of its board | 4 bits: slack | 10 bits: step |
 */
export class PackedFlood extends Flood {
  private boards: usize = 0;
  private queue: usize = 0;

  static fits(): bool {
    return job.cells <= 16 && job.suits <= 16 && job.uses(CarrilPruning.Packing);
  }

  prepare(): void {
    super.prepare();
    prepareSteps();
  }

  begin(deal: usize, slack: i32): bool {
    this.boards = arena.take(MOST_STATES * 16 + QUEUE_BYTES + LINE_BYTES);
    if (!this.boards) return false;
    v128.store(this.boards, packDeal(deal));
    const hole = Board.find(START, HOLE);
    const double = Board.find(START, DOUBLE);
    this.queue = this.boards + MOST_STATES * 16;
    this.head = this.queue;
    this.tail = Flood.enqueue(
      this.head,
      (slack << STEP_BITS) | Step.number(double, hole),
      Flood.affordableSides(START, double, hole, slack),
    );
    return true;
  }

  run(limit: i64): Progress {
    const boards = this.boards;
    const end = this.queue + (MOST_STATES - 1) * 4;
    const stop = this.head + <usize>min<i64>(limit - outcome.nodes, (end - this.head) >> 2) * 4;
    let head = this.head;
    let tail = this.tail;
    // Where the last board lies, from `boards`.
    let made = <u32>(head - this.queue) * 4;
    let won = false;
    while (head < tail) {
      if (head >= stop) break;
      const move = load<u32>(head);
      const step = Step.numbered(move & STEP_MASK);
      const board = v128.load(boards + (move >> BOARD_SHIFT) * 16);
      head += 4;
      made += 16;
      v128.store(boards + made, i8x16.swizzle(board, step.slide));
      if (step.wins) {
        won = true;
        break;
      }
      const next = (move & SLACK_MASK) + step.next;
      const affordable = select<u32>(step.sides, step.tightSides, next & SLACK_MASK);
      const sides = step.unblocked(board) & affordable;
      if (!ASC_NO_ASSERT) this.audit(made >> 4, next, sides);
      tail = Flood.enqueue(tail, (made << (BOARD_SHIFT - 4)) | next, sides);
    }
    outcome.nodes += (head - this.head) >> 2;
    this.head = head;
    this.tail = tail;
    this.found = won ? this.unpack(made >> 4) : null;
    if (won) return Progress.Found;
    if (head === tail) return Progress.Exhausted;
    return head === end ? Progress.OutOfMemory : Progress.Paused;
  }

  /** For the checked build. It replays the line to the board, so it looks at the first ones only. */
  private audit(board: u32, next: u32, sides: u32): void {
    if (board > AUDITED_BOARDS) return;
    const state = this.unpack(board);
    assert((next & STEP_MASK) === Step.number(state.double, state.hole), "a packed move has lost its place");
    const back = (load<u32>(this.queue + (board - 1) * 4) & 3) ^ 1;
    const affordable = Flood.affordableSides(state.board, state.double, state.hole, next >> STEP_BITS);
    assert(sides === (affordable & ~(1 << back)), "a packed board's moves are not the legal ones");
  }

  /** The state of that board, with its ancestors. */
  private unpack(board: u32): State {
    if (board === 0) return Tree.root(this.queue + QUEUE_BYTES);
    const move = load<u32>(this.queue + (board - 1) * 4);
    const parent = this.unpack(move >> BOARD_SHIFT);
    const state = changetype<State>(parent.board + 16);
    const from = Grid.neighbour(parent.hole, move & 3);
    Tree.grow(state, parent, 16, from, parent.hole, from === parent.double ? parent.hole : parent.double);
    return state;
  }
}
