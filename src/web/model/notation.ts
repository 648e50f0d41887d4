// Between tiles, the library's text for moves, and the cells of a board.

import { formatTile, type Move, type Position, type Tile } from "../../browser.ts";
import { sameTile } from "../../games/tile.ts";

/** Where a tile lies, whichever way round it is named, or −1. */
export function cellOf({ cells }: Position, tile: Tile): number {
  return cells.findIndex((cell) => cell !== null && sameTile(cell, tile));
}

export function moveOf({ cells }: Position, picked: readonly number[]): Move {
  return picked.map((cell) => formatTile(cells[cell] as Tile)).join("+");
}
