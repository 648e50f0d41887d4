// For the checked build: works out afresh what the searches keep up to date move by move, and compares.

import { job } from "../job";
import { Board, DOUBLE, HOLE, START, TILE_NAMES, WILDCARD } from "./board";
import { Grid, MOST_CELLS } from "./grid";
import { State } from "./state";

const SEEN = memory.data(TILE_NAMES);
const EXPECTED = memory.data(MOST_CELLS, 16);

export function auditMarks(board: usize, double: u32, hole: u32): void {
  assert(Board.at(board, hole) === HOLE, "the hole is not where it is noted");
  assert(Board.at(board, double) === DOUBLE, "the double is not where it is noted");
}

/** The board holds the deal's tiles once each, or wildcards for some, with the double and the hole as noted. */
function auditBoard(board: usize, double: u32, hole: u32): void {
  const cells: u32 = job.cells;
  auditMarks(board, double, hole);
  memory.fill(SEEN, 0, TILE_NAMES);
  for (let cell: u32 = 0; cell < cells; cell++) store<bool>(SEEN + Board.at(START, cell), true);
  for (let cell: u32 = 0; cell < cells; cell++) {
    const tile = Board.at(board, cell);
    assert(tile === WILDCARD || load<bool>(SEEN + tile), "a tile is on the board twice, or was never dealt");
    store<bool>(SEEN + tile, false);
  }
  for (let cell = cells; cell < <u32>Board.bytes(); cell++)
    assert(!Board.at(board, cell), "a tile is off the board");
}

/** The sides whose tiles may slide in, one contact at a time. */
export function plainLegalSides(board: usize, hole: u32): u32 {
  let legal = Grid.sides(hole);
  for (let side: u32 = 0; side < 4; side++) {
    const mover = Board.at(board, Grid.neighbour(hole, side));
    for (let other: u32 = 0; other < 4; other++)
      if (Board.blocks(board, hole, other, mover)) legal &= ~(1 << side);
  }
  return legal;
}

/** The state's board is its parent's after one legal move. */
export function auditMove(state: State): void {
  const parent = <State>state.parent;
  auditMarks(state.board, state.double, state.hole);
  let side: u32 = 0;
  while (side < 4 && Grid.neighbour(parent.hole, side) !== state.hole) side++;
  assert((plainLegalSides(parent.board, parent.hole) >> side) & 1, "a state was reached by no legal move");
  memory.copy(EXPECTED, parent.board, Board.bytes());
  store<u8>(EXPECTED + parent.hole, Board.at(parent.board, state.hole));
  store<u8>(EXPECTED + state.hole, HOLE);
  assert(Board.same(EXPECTED, state.board, Board.bytes()), "a move changed other cells");
}

/** A state that a graph has just made. */
export function auditState(state: State): void {
  let untried = plainLegalSides(state.board, state.hole);
  const parent = state.parent;
  if (parent) {
    auditMove(state);
    for (let side: u32 = 0; side < 4; side++)
      if (Grid.neighbour(state.hole, side) === parent.hole) untried &= ~(1 << side);
  } else {
    auditBoard(state.board, state.double, state.hole);
  }
  assert(state.hash === Board.hash(state.board), "a state's hash is not its board's");
  assert(state.untried === untried, "a state's moves are not the legal ones");
}
