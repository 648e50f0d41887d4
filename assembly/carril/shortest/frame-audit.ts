// For the checked build: works out IDA*'s board and top frame from the deal and the moves, and compares.

import { auditMarks, plainLegalSides } from "../audit";
import { Board, HOLE, START } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { BLOCKED_MOVES, Frame, TIGHT_MOVES } from "./frame";
import { Pattern } from "./pattern";

const EXPECTED = memory.data(MOST_CELLS, 16);

export function auditFrame(board: usize, root: Frame, top: Frame, stride: isize, bound: i32): void {
  memory.copy(EXPECTED, START, MOST_CELLS);
  let moves = 0;
  for (let frame = root; frame !== top; frame = frame.offsetBy(stride), moves++) {
    const from = frame.offsetBy(stride).hole;
    store<u8>(EXPECTED + frame.hole, Board.at(EXPECTED, from));
    store<u8>(EXPECTED + from, HOLE);
  }
  assert(Board.same(EXPECTED, board, Board.bytes()), "the board is not the one that the moves left");
  auditMarks(board, top.double, top.hole);
  assert(moves + Grid.distance(top.double, top.hole) + 2 * top.slack === bound, "a frame's slack is wrong");
  const legal = plainLegalSides(board, top.hole);
  const tight = Grid.tightSides(top.double, top.hole);
  const possible = (legal & ~tight) | ((legal & tight) << TIGHT_MOVES) | ((~legal & 15) << BLOCKED_MOVES);
  assert((top.moves & ~possible) === 0, "a frame's moves are of the wrong kinds");
  assert(Pattern.fits(top.blamed, board, Pattern.bytes()), "a blamed tile is not in its cell");
}
