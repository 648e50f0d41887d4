import { type Board, faultAt, faultOf } from "../../text/board.ts";
import type { Notation } from "../../text/notation.ts";
import { LIMITS } from "../limits.ts";
import { checkNoRepeats } from "../repeats.ts";
import { formatTile, fullSet, highFirst, pips, sameTile, setSize, type Tile } from "../tile.ts";

/** A fraction unless a set has this many tiles. */
const suitsWith = (tiles: number): number => (Math.sqrt(8 * tiles + 1) - 1) / 2;

const highFace = (tile: Tile | null): number => (tile ? Math.max(tile[0], tile[1]) : 0);

function absent({ cells }: Board, suits: number): Tile[] {
  return fullSet(suits).filter((tile) => !cells.some((cell) => cell && sameTile(cell, tile)));
}

function listed(tiles: readonly Tile[]): string {
  return tiles.slice(0, 10).map(formatTile).join(" ") + (tiles.length > 10 ? " …" : "");
}

function notWholeSet(board: Board): Error {
  const { cells } = board;
  const suits = Math.min(Math.max(...cells.map(highFace)) + 1, LIMITS.maxSuits);
  const missing = absent(board, suits);
  const hint =
    cells.length < setSize(suits) ? ` Missing: ${listed(missing)}. Write "." for each removed tile` : "";
  const set = `the set with faces 0 to ${suits - 1} has ${setSize(suits)}${hint && "."}`;
  const what = cells.includes(null) ? "cells" : "tiles";
  return faultOf(board.lines, `these ${cells.length} ${what} are not a whole set: ${set}${hint}`);
}

function wholeSetSuits(board: Board): number {
  const suits = suitsWith(board.cells.length);
  if (!Number.isInteger(suits)) throw notWholeSet(board);
  const tooHigh = board.cells.filter((tile): tile is Tile => highFace(tile) >= suits);
  if (tooHigh.length === 0) return suits;
  // One or two are slips of the finger; more belong to a larger set, of which a part is missing.
  if (tooHigh.length > 2) throw notWholeSet(board);
  const set = `${board.cells.length} cells hold the set with faces 0 to ${suits - 1}`;
  throw faultAt(
    board,
    board.cells.indexOf(tooHigh[0]),
    `${formatTile(tooHigh[0])} has too high a face: ${set}`,
  );
}

function checkRemovedAreFeet(board: Board): void {
  const gap = board.cells.findIndex((tile, cell) => !tile && board.cells[cell + board.cols]);
  if (gap >= 0) {
    throw faultAt(board, gap, "a removed tile with tiles below it; only the foot of a column can be removed");
  }
}

function checkRemovedPairUp(board: Board, suits: number): void {
  const total = 2 * (suits - 1);
  const unpaired: Tile[] = [];
  for (const tile of absent(board, suits)) {
    const partner = unpaired.findIndex((other) => pips(other) + pips(tile) === total);
    if (partner < 0) unpaired.push(tile);
    else unpaired.splice(partner, 1);
  }
  if (unpaired.length === 0) return;
  const cause = `the removed tiles do not pair up to ${total} pips; without a partner: ${listed(unpaired)}`;
  throw faultOf(board.lines, cause);
}

export const sumaNotation: Notation = {
  fitsOneRow: (cells) => Number.isInteger(suitsWith(cells)),
  canonical: (cell) => cell && highFirst(cell),

  examine(board) {
    const suits = wholeSetSuits(board);
    checkNoRepeats(board);
    if (board.cells.includes(null)) {
      checkRemovedAreFeet(board);
      checkRemovedPairUp(board, suits);
    }
    return suits;
  },
};
