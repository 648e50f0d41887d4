import { arena } from "../../arena";
import { outcome } from "../../outcome";
import { Board, HOLE, START } from "../board";
import { BoundedBfs } from "../bounded-bfs";
import { STEP_BITS, Step } from "../packed-steps";
import { BOARD_SHIFT, OWN_MASK, PackedTree, STEP_MASK } from "../packed-tree";
import { Progress } from "../progress";
import { GreedyProbe, MOVES_A_RANK } from "./greedy-probe";

const MOST_MOVES: u32 = 10_000;
/** So many moves are chosen before the first of them is made. They are then independent, and the processor overlaps them. */
const LEAD: u32 = 3;
/** Half of the longest distance on 16 cells, 10 for the scene, 7 for the age and 1 for a detour come to less. */
const RANKS: u32 = 48;
const BOARDS_BYTES: u32 = (MOST_MOVES + 1) * 16;
const MOVES_BYTES: u32 = (MOST_MOVES + LEAD) * 4;
/** A move adds two to the stacks at most. A stack has a zero beneath it, and a vector is stored at a time. */
const STACK_BYTES: u32 = (2 * MOST_MOVES + 16) * 4;

/** For each rank, the address above its stack of moves. */
const TOPS = memory.data(RANKS * 4, 16);

/**
 * The greedy probe where a board is one vector. It stacks moves in place of states, and a move's own bits count
 * the moves of its line, up to 255.
 */
export class PackedProbe extends GreedyProbe {
  private boards: usize = 0;
  private chosen: u32 = 0;

  begin(deal: usize): bool {
    this.boards = arena.take(BOARDS_BYTES + MOVES_BYTES + RANKS * STACK_BYTES);
    if (!this.boards) return false;
    for (let rank: u32 = 0; rank < RANKS; rank++) {
      const stack = this.boards + BOARDS_BYTES + MOVES_BYTES + rank * STACK_BYTES;
      store<u32>(stack, 0);
      store<usize>(rank * 4, stack + 4, TOPS);
    }
    this.moves = 0;
    this.chosen = 0;
    const first = PackedTree.root(this.boards, deal) | (1 << STEP_BITS);
    GreedyProbe.beginScenes(this.boards);
    this.ranks = PackedProbe.stack(0, first, Board.legalSides(START, Board.find(START, HOLE)));
    return true;
  }

  run(limit: i64): Progress {
    const boards = this.boards;
    const stop = <u32>min<i64>(MOST_MOVES, limit - outcome.nodes + this.moves);
    let moves = this.moves;
    let chosen = this.chosen;
    let ranks = this.ranks;
    let won = false;
    while (moves < stop) {
      while (ranks !== 0) {
        const rank = <u32>ctz(ranks);
        const below = load<usize>(rank * 4, TOPS) - 8;
        store<u32>(boards + chosen++ * 4, load<u32>(below, 4), BOARDS_BYTES);
        store<usize>(rank * 4, below + 4, TOPS);
        ranks ^= u64(!load<u32>(below)) << rank;
        if (chosen - moves >= LEAD) break;
      }
      if (chosen === moves) break;

      const move = load<u32>(boards + moves++ * 4, BOARDS_BYTES);
      const step = Step.numbered(move & STEP_MASK);
      const before = v128.load(boards + (move >> BOARD_SHIFT) * 16);
      const board = i8x16.swizzle(before, step.slide);
      v128.store(boards + moves * 16, board);
      if (step.wins) {
        won = true;
        break;
      }
      if (!ASC_NO_ASSERT) PackedTree.audit(boards, boards + BOARDS_BYTES, moves);
      const earlier = v128.load(boards + GreedyProbe.swapLatest(PackedProbe.hashOf(board), moves) * 16);
      if (!v128.any_true(v128.xor(board, earlier))) continue;

      const next = <u32>step.next & STEP_MASK;
      const age = min<u32>((move & OWN_MASK) + (1 << STEP_BITS), OWN_MASK);
      const penalty = GreedyProbe.meetScene(step.sceneOf(board), next);
      const rank = step.halfDistance + penalty + age / (MOVES_A_RANK << STEP_BITS);
      const sides = step.unblocked(before);
      const tight = sides & step.tightSides;
      const onward = (moves << BOARD_SHIFT) | age | next;
      ranks |=
        PackedProbe.stack(rank, onward, tight) |
        PackedProbe.stack(rank + 1, onward, (sides & step.sides) ^ tight);
    }
    outcome.nodes += moves - this.moves;
    this.moves = moves;
    this.chosen = chosen;
    this.ranks = ranks;
    this.found = won ? PackedTree.lineTo(boards, boards + BOARDS_BYTES, moves) : null;
    if (won) return Progress.Found;
    if (ranks === 0 && chosen === moves) return Progress.Exhausted;
    return moves === MOST_MOVES ? Progress.OutOfMemory : Progress.Paused;
  }

  /** Stacks the move for each of the sides, and returns the bit of the rank if there are any. */
  @inline private static stack(rank: u32, move: u32, sides: u32): u64 {
    assert(rank < RANKS, "a rank has no stack");
    store<usize>(rank * 4, BoundedBfs.enqueue(load<usize>(rank * 4, TOPS), move, sides), TOPS);
    return u64(sides !== 0) << rank;
  }

  @inline private static hashOf(board: v128): u32 {
    const folded = <u64>i64x2.extract_lane(board, 0) + rotl<u64>(i64x2.extract_lane(board, 1), 4);
    return <u32>((folded * 0x9e3779b97f4a7c15) >> 51);
  }
}
