import { refusals } from "../errors.ts";
import type { Positions } from "../game.ts";
import { type Grid, placeOf, placeOfAll } from "../grid.ts";
import { checkNoRepeats } from "../repeats.ts";
import { formatTile, fullSet, isDouble, type Tile } from "../tile.ts";
import { problems } from "./en.ts";
import type { Setup } from "./rules.ts";

const refuse = refusals("bad-deal", problems);

function checkOneHole(grid: Grid): void {
  const hole = grid.cells.indexOf(null);
  if (hole < 0) throw refuse("no-hole", {}, placeOfAll(grid.lines));
  const second = grid.cells.indexOf(null, hole + 1);
  if (second >= 0) throw refuse("second-hole", { first: placeOf(grid, hole) }, placeOf(grid, second));
}

function onlyDouble(grid: Grid): Tile {
  const doubles: { tile: Tile; cell: number }[] = [];
  grid.cells.forEach((tile, cell) => {
    if (tile && isDouble(tile)) doubles.push({ tile, cell });
  });
  const [highest, second] = doubles.sort((a, b) => b.tile[0] - a.tile[0]);
  if (!highest) throw refuse("no-double", {}, placeOfAll(grid.lines));
  if (!second) return highest.tile;
  const beside = { double: formatTile(highest.tile), first: placeOf(grid, highest.cell) };
  throw refuse("second-double", { tile: formatTile(second.tile), ...beside }, placeOf(grid, second.cell));
}

export const positions: Positions<Setup> = {
  canonical: (cell) => cell,
  dealtCells: ({ suits }) => ({
    required: [null, [suits - 1, suits - 1]],
    others: fullSet(suits).filter((tile) => !isDouble(tile)),
  }),
  fitsOneRow: () => false,
  standsUpright: ({ upright }) => upright,

  examine(grid) {
    checkOneHole(grid);
    const [face] = onlyDouble(grid);
    grid.cells.forEach((tile, cell) => {
      if (!tile || Math.max(tile[0], tile[1]) <= face) return;
      throw refuse("above-double", { tile: formatTile(tile), face }, placeOf(grid, cell));
    });
    checkNoRepeats(grid);
    return face + 1;
  },
};
