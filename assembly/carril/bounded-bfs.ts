import { arena } from "../arena";
import { outcome } from "../outcome";
import { Board } from "./board";
import { Grid } from "./grid";
import { Progress } from "./progress";
import { HEADER_BYTES, State } from "./state";
import { Tree } from "./tree";

/** With more detours to spend, the tree is too large to walk without a table. */
export const MOST_BFS_SLACK = 12;
export const MOST_STATES: usize = 16_000;
/** A state queues three moves at most. The root may add a fourth, and a vector is stored at a time. */
export const QUEUE_BYTES: usize = (3 * MOST_STATES + 8) * 4;

/** For each set of sides, its members in the first lanes of a vector. */
const SIDE_LISTS = memory.data(16 * 16, 16);
for (let sides: u32 = 0; sides < 16; sides++) {
  for (let rest = sides, lane = SIDE_LISTS + sides * 16; rest; rest &= rest - 1, lane += 4)
    store<u32>(lane, ctz(rest));
}

/**
 * Breadth first through the whole tree within a tight depth limit, with no table and no set-up. Its loop has
 * no branch to mispredict, and consecutive states are independent, so the processor overlaps them.
 *
 *   queued move   | 30 bits: the address of its state, which is a multiple of 16 | 2 bits: side |
 */
export class BoundedBfs {
  /** The end of a shortest line, after `Progress.Found`. */
  found: State | null = null;
  protected head: usize = 0;
  protected tail: usize = 0;
  private free: usize = 0;
  private end: usize = 0;

  /** False if there is no room. */
  begin(_deal: usize, slack: i32): bool {
    const stride = HEADER_BYTES + Board.bytes();
    const states = arena.take(MOST_STATES * stride + QUEUE_BYTES);
    if (!states) return false;
    const root = Tree.root(states);
    root.slack = slack;
    this.free = states + stride;
    this.end = states + MOST_STATES * stride;
    this.head = this.end;
    this.tail = BoundedBfs.enqueue(
      this.head,
      states,
      BoundedBfs.affordableSides(root.board, root.double, root.hole, slack),
    );
    return true;
  }

  /** `OutOfMemory` when the tree outgrows the room set aside for it. */
  run(limit: i64): Progress {
    const bytes = Board.bytes();
    const stride = HEADER_BYTES + bytes;
    const goal = Grid.goal;
    const stop = this.free + <usize>min<i64>(limit - outcome.nodes, (this.end - this.free) / stride) * stride;
    let head = this.head;
    let tail = this.tail;
    let free = this.free;
    let found: State | null = null;
    for (; head < tail && free < stop && !found; head += 4, free += stride) {
      const move = load<usize>(head);
      const side = <u32>move & 3;
      const parent = changetype<State>(move - side);
      const state = changetype<State>(free);
      const hole: u32 = parent.hole;
      const before: u32 = parent.double;
      const from = Grid.neighbour(hole, side);
      const double = select<u32>(hole, before, from === before);
      const slack = parent.slack - 1 + ((Grid.tightSides(before, hole) >> side) & 1);
      Tree.grow(state, parent, bytes, from, hole, double);
      state.slack = slack;
      tail = BoundedBfs.enqueue(
        tail,
        free,
        BoundedBfs.affordableSides(state.board, double, from, slack) & ~(1 << (side ^ 1)),
      );
      if (double === goal) found = state;
    }
    outcome.nodes += (head - this.head) >> 2;
    this.head = head;
    this.tail = tail;
    this.free = free;
    this.found = found;
    if (found) return Progress.Found;
    if (head === tail) return Progress.Exhausted;
    return free === this.end ? Progress.OutOfMemory : Progress.Paused;
  }

  @inline protected static affordableSides(board: usize, double: u32, hole: u32, slack: i32): u32 {
    return Board.legalSides(board, hole) & (Grid.tightSides(double, hole) | (-slack >> 31));
  }

  /** Queues the move once for each of the sides, with that side in its last two bits. */
  @inline static enqueue(tail: usize, move: usize, sides: u32): usize {
    v128.store(tail, v128.or(i32x4.splat(<i32>move), v128.load(sides * 16, SIDE_LISTS)));
    return tail + 4 * popcnt(sides);
  }
}
