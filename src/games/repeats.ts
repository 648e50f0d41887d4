import { refusals } from "./errors.ts";
import { type Grid, placeOf } from "./grid.ts";
import { PROBLEMS } from "./problems.ts";
import { formatTile, highFirst, pack, type Tile } from "./tile.ts";

/** Throws if a tile is on the board twice, whichever way it lies. */
export function checkNoRepeats(grid: Grid): void {
  const seenAt = new Map<number, number>();
  grid.cells.forEach((tile, cell) => {
    if (!tile) return;
    const key = pack(highFirst(tile));
    const first = seenAt.get(key);
    seenAt.set(key, cell);
    if (first === undefined) return;
    const twin = { first: placeOf(grid, first), lying: formatTile(grid.cells[first] as Tile) };
    const refuse = refusals("bad-deal", PROBLEMS);
    throw refuse("repeated-tile", { tile: formatTile(tile), ...twin }, placeOf(grid, cell));
  });
}
