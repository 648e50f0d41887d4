import { type Board, faultAt, placeOf } from "../text/board.ts";
import { formatTile } from "./tile.ts";

/** Throws if a tile is on the board twice, whichever way it lies. */
export function checkNoRepeats(board: Board): void {
  const seenAt = new Map<number, number>();
  board.cells.forEach((tile, cell) => {
    if (!tile) return;
    const key = Math.max(tile[0], tile[1]) * 100 + Math.min(tile[0], tile[1]);
    const first = seenAt.get(key);
    seenAt.set(key, cell);
    if (first === undefined) return;
    const twin = formatTile(board.cells[first] ?? tile);
    const turned = twin === formatTile(tile) ? "" : ` as ${twin}`;
    throw faultAt(
      board,
      cell,
      `${formatTile(tile)} is repeated: it is already at ${placeOf(board, first)}${turned}`,
    );
  });
}
