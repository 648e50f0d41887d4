import { type Board, faultAt, faultOf, placeOf } from "../../text/board.ts";
import type { Notation } from "../../text/notation.ts";
import { checkNoRepeats } from "../repeats.ts";
import { formatTile, isDouble, type Tile } from "../tile.ts";

function checkOneHole(board: Board): void {
  const hole = board.cells.indexOf(null);
  if (hole < 0) throw faultOf(board.lines, `there is no hole; write "." in the empty cell`);
  const second = board.cells.indexOf(null, hole + 1);
  if (second >= 0) {
    throw faultAt(
      board,
      second,
      `a second hole, after the one at ${placeOf(board, hole)}; Carril has only one`,
    );
  }
}

function onlyDouble(board: Board): Tile {
  const doubles: { tile: Tile; cell: number }[] = [];
  board.cells.forEach((tile, cell) => {
    if (tile && isDouble(tile)) doubles.push({ tile, cell });
  });
  const [highest, second] = doubles.sort((a, b) => b.tile[0] - a.tile[0]);
  if (!highest) throw faultOf(board.lines, "there is no double; Carril needs the highest one of its set");
  if (!second) return highest.tile;
  const beside = `${formatTile(highest.tile)} at ${placeOf(board, highest.cell)}`;
  const cause = `${formatTile(second.tile)} is a second double, beside ${beside}; Carril plays only the highest`;
  throw faultAt(board, second.cell, cause);
}

export const carrilNotation: Notation = {
  fitsOneRow: () => false,
  canonical: (cell) => cell,

  examine(board) {
    checkOneHole(board);
    const double = onlyDouble(board);
    board.cells.forEach((tile, cell) => {
      if (!tile || Math.max(tile[0], tile[1]) <= double[0]) return;
      const cause = `${formatTile(tile)} has a face above the double's; with ${formatTile(double)}, faces run from 0 to ${double[0]}`;
      throw faultAt(board, cell, cause);
    });
    checkNoRepeats(board);
    return double[0] + 1;
  },
};
