/**
 * A stored position.
 *
 *   | parent u32 | next or slack u32 | hash u32 | hole u8 | double u8 | untried u8 | age u8 | board |
 *   0            4                   8          12                                          16
 */
@unmanaged
export class State {
  parent: State | null = null;
  /** The next state in whichever list this one waits in. */
  next: State | null = null;
  hash: u32 = 0;
  /** Also the move that led here: the cell that its tile left. */
  hole: u8 = 0;
  double: u8 = 0;
  /** The sides whose legal moves are still to be made. */
  untried: u8 = 0;
  /** The greedy probe's count of the moves that lead here, which stops at 255. */
  age: u8 = 0;

  /** The detours left, for the searches that keep no lists. It shares its word with `next`. */
  @inline get slack(): i32 {
    return load<i32>(changetype<usize>(this), offsetof<State>("next"));
  }

  @inline set slack(slack: i32) {
    store<i32>(changetype<usize>(this), slack, offsetof<State>("next"));
  }

  @inline get board(): usize {
    return changetype<usize>(this) + HEADER_BYTES;
  }

  /** The number of moves that lead here from the root. */
  depth(): i32 {
    let moves = 0;
    for (let state: State = this; state.parent; state = <State>state.parent) moves++;
    return moves;
  }

  ancestor(generations: i32): State {
    let state: State = this;
    while (generations-- > 0) state = <State>state.parent;
    return state;
  }

  writeLine(line: usize, moves: i32): void {
    for (let state: State = this; moves > 0; state = <State>state.parent)
      store<u8>(line + --moves, state.hole);
  }
}

/** In place of `untried`: a dead-end pattern has it. Its `parent` is then its image there, and its `slack` its number. */
export const DROPPED: u8 = 16;
/** In place of `untried`: a certificate has it. See proof/walk.ts. */
export const LISTED: u8 = 32;

export const HEADER_BYTES: usize = 16;
