// States for the searches that lay them end to end, with no index to keep them in.

import { auditMove } from "./audit";
import { Board, DOUBLE, HOLE, START } from "./board";
import { State } from "./state";

export class Tree {
  /** Writes the deal's position at that address. */
  static root(address: usize): State {
    const root = changetype<State>(address);
    Board.copy(root.board, START, Board.bytes());
    root.parent = null;
    root.hole = <u8>Board.find(START, HOLE);
    root.double = <u8>Board.find(START, DOUBLE);
    return root;
  }

  /** Fills in a state whose parent's tile at `from` has slid into `hole`, leaving the double at `double`. */
  @inline static grow(state: State, parent: State, bytes: usize, from: u32, hole: u32, double: u32): void {
    Board.copyAndSlide(state.board, parent.board, bytes, from, hole);
    state.parent = parent;
    state.hole = <u8>from;
    state.double = <u8>double;
    if (!ASC_NO_ASSERT) auditMove(state);
  }
}
