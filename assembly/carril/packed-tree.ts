// The tree of a search on packed boards. Its nth move makes board n + 1, so a position is its 16 bytes and no more.
//
//   move   | 14 bits: the number of its board | 8 bits: the search's own | 10 bits: step |

import { job } from "../job";
import { plainLegalSides } from "./audit";
import { Board, DOUBLE, HOLE, START } from "./board";
import { Grid } from "./grid";
import { packDeal, STEP_BITS, Step } from "./packed-steps";
import { CarrilPruning } from "./pruning";
import { State } from "./state";

export const STEP_MASK: u32 = (1 << STEP_BITS) - 1;
export const OWN_MASK: u32 = 255 << STEP_BITS;
export const BOARD_SHIFT: u32 = STEP_BITS + 8;

const AUDITED_BOARDS: u32 = 64;
const UNPACKED = memory.data(16, 16);

export class PackedTree {
  static fits(): bool {
    return job.cells <= 16 && job.suits <= 16 && job.uses(CarrilPruning.PackedBoards);
  }

  /** Writes board 0, and returns its first move but for the side. */
  static root(boards: usize, deal: usize): u32 {
    v128.store(boards, packDeal(deal));
    return Step.number(Board.find(START, DOUBLE), Board.find(START, HOLE));
  }

  /** The line to that board, as states without boards. They overwrite the packed ones. */
  static lineTo(boards: usize, moves: usize, last: u32): State {
    for (let board = last; board; ) {
      const state = changetype<State>(boards + board * 16);
      const move = load<u32>(moves + (board - 1) * 4);
      board = move >> BOARD_SHIFT;
      state.hole = <u8>Step.numbered(move & STEP_MASK).hole;
      state.parent = changetype<State>(boards + board * 16);
    }
    changetype<State>(boards).parent = null;
    return changetype<State>(boards + last * 16);
  }

  /** For the checked build. It replays the line to the board, so it looks at the first ones only. */
  static audit(boards: usize, moves: usize, board: u32): void {
    if (board > AUDITED_BOARDS) return;
    const hole = replay(moves, board);
    const move = load<u32>(moves + (board - 1) * 4);
    const step = Step.numbered(move & STEP_MASK);
    const next = Step.number(Board.find(UNPACKED, DOUBLE), hole);
    assert((step.next & STEP_MASK) === next, "a packed move has lost its place");
    const sides = step.unblocked(v128.load(boards + (move >> BOARD_SHIFT) * 16)) & step.sides;
    const legal = plainLegalSides(UNPACKED, hole) & ~(1 << ((move & 3) ^ 1));
    assert(sides === legal, "a packed board's moves are not the legal ones");
  }
}

/** Leaves the board at `UNPACKED`, and returns its hole. */
function replay(moves: usize, board: u32): u32 {
  if (board === 0) {
    Board.copy(UNPACKED, START, 16);
    return Board.find(START, HOLE);
  }
  const move = load<u32>(moves + (board - 1) * 4);
  const hole = replay(moves, move >> BOARD_SHIFT);
  const from = Grid.neighbour(hole, move & 3);
  Board.slide(UNPACKED, from, hole);
  return from;
}
