import { arena } from "../arena";
import { outcome } from "../outcome";
import { Board, DOUBLE, HOLE, START } from "./board";
import { BoundedBfs, MOST_STATES, QUEUE_BYTES } from "./bounded-bfs";
import { STEP_BITS, Step } from "./packed-steps";
import { BOARD_SHIFT, OWN_MASK, PackedTree, STEP_MASK } from "./packed-tree";
import { Progress } from "./progress";

/** The same search, move for move, where a board is one vector. The queue is also the tree, and a move's own bits are its slack. */
export class PackedBfs extends BoundedBfs {
  private boards: usize = 0;
  private queue: usize = 0;

  begin(deal: usize, slack: i32): bool {
    this.boards = arena.take(MOST_STATES * 16 + QUEUE_BYTES);
    if (!this.boards) return false;
    const hole = Board.find(START, HOLE);
    const double = Board.find(START, DOUBLE);
    this.queue = this.boards + MOST_STATES * 16;
    this.head = this.queue;
    this.tail = BoundedBfs.enqueue(
      this.head,
      (slack << STEP_BITS) | PackedTree.root(this.boards, deal),
      BoundedBfs.affordableSides(START, double, hole, slack),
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
      const next = (move & OWN_MASK) + step.next;
      const affordable = select<u32>(step.sides, step.tightSides, next & OWN_MASK);
      const sides = step.unblocked(board) & affordable;
      if (!ASC_NO_ASSERT) PackedTree.audit(boards, this.queue, made >> 4);
      tail = BoundedBfs.enqueue(tail, (made << (BOARD_SHIFT - 4)) | next, sides);
    }
    outcome.nodes += (head - this.head) >> 2;
    this.head = head;
    this.tail = tail;
    this.found = won ? PackedTree.lineTo(boards, this.queue, made >> 4) : null;
    if (won) return Progress.Found;
    if (head === tail) return Progress.Exhausted;
    return head === end ? Progress.OutOfMemory : Progress.Paused;
  }
}
