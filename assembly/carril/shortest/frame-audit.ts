// For the checked build: works out the boards and the top frame from the deal and the moves, and compares.

import { job } from "../../job";
import { auditMarks, plainLegalSides } from "../audit";
import { Board, HOLE, START } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { BLOCKED_MOVES, Choice, DETOURS, Frame } from "./frame";
import { CHUNK_BYTES, PACKED, Packed } from "./packed";

const EXPECTED = memory.data(MOST_CELLS, 16);

/** Returns the length of the longest line that the top frame's slack allows. */
export function auditFrame(board: usize, root: Frame, top: Frame): i32 {
  memory.copy(EXPECTED, START, MOST_CELLS);
  let moves = 0;
  for (let frame = root; frame !== top; frame = frame.child, moves++) {
    store<u8>(EXPECTED + frame.hole, Board.at(EXPECTED, frame.child.hole));
    store<u8>(EXPECTED + frame.child.hole, HOLE);
  }
  assert(Board.same(EXPECTED, board, Board.bytes()), "the board is not the one that the moves left");
  auditTop(board, top);
  return moves + Grid.distance(top.double, top.hole) + 2 * top.slack;
}

/** Holds the top frame and the packed board to the board. */
export function auditTop(board: usize, top: Frame): void {
  auditMarks(board, top.double, top.hole);
  auditPacked(board, top.hole);
  assert(
    top.conflictSet.count(top.double) && !top.conflictSet.count(top.hole),
    "the conflict set has slipped",
  );
  if (top.choice !== <u8>Choice.Move) return;
  const legal = plainLegalSides(board, top.hole);
  const tight = Grid.tightSides(top.double, top.hole);
  const possible = (legal & tight) | ((legal & ~tight) << DETOURS) | ((~legal & 15) << BLOCKED_MOVES);
  assert((top.moves & ~possible) === 0, "a frame's moves are of the wrong kinds");
}

function auditPacked(board: usize, hole: u32): void {
  for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) {
    const chunk = PACKED + (cell >> 6) * CHUNK_BYTES;
    const bit = i64x2.splat((<i64>1) << cell);
    const low = i64x2.bitmask(i64x2.eq(v128.and(v128.load(chunk), bit), bit));
    const high = i64x2.bitmask(i64x2.eq(v128.and(v128.load(chunk, 16), bit), bit));
    const code = Packed.code(Board.at(board, cell), cell);
    assert(cell === hole || <u32>(low | (high << 2)) === code, "the packed board is not the board");
  }
}
