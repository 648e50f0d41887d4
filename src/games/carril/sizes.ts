import { type FichasError, refusals } from "../errors.ts";
import type { Sizes } from "../game.ts";
import { gridName, type Size } from "../grid.ts";
import { LIMITS } from "../limits.ts";
import { setSize } from "../tile.ts";
import { problems } from "./en.ts";
import type { RuleName } from "./rules.ts";

const MIN_SIDE = 2;
const MOST_GRIDS_LISTED = 8;

/** The non-doubles, the double and the hole. */
function mostCells(suits: number): number {
  return setSize(suits) - suits + 2;
}

function mostCols(suits: number, rows: number): number {
  return Math.min(LIMITS.maxSide, Math.floor(mostCells(suits) / rows));
}

function grids(suits: number): Size[] {
  const found: Size[] = [];
  for (let rows = MIN_SIDE; rows <= LIMITS.maxSide; rows++) {
    for (let cols = MIN_SIDE; cols <= mostCols(suits, rows); cols++) found.push({ suits, rows, cols });
  }
  return found;
}

/** The grids with rows ≤ columns that can grow no further, squarest first. */
function largestGrids(suits: number): string[] {
  const widest = (rows: number): number => mostCols(suits, rows);
  const names: string[] = [];
  for (let rows = MIN_SIDE; rows <= widest(rows); rows++) {
    if (widest(rows + 1) < widest(rows)) names.unshift(`${rows}×${widest(rows)}`);
  }
  return names.slice(0, MOST_GRIDS_LISTED);
}

function tooFewTiles(size: Size): FichasError {
  const { suits, rows, cols } = size;
  let needed = suits;
  while (mostCells(needed) < rows * cols) needed++;
  const shortage = { grid: gridName(size), suits, needed, fitting: largestGrids(suits) };
  return refusals("bad-size", problems)("too-few-tiles", shortage);
}

export const sizes: Sizes<RuleName> = {
  grids,

  resolve({ suits = 7, rows = 4, cols = 4 }) {
    const size = { suits, rows, cols };
    if (Math.min(rows, cols) < MIN_SIDE)
      throw refusals("limit", problems)("too-narrow", { grid: gridName(size) });
    if (rows * cols > mostCells(suits)) throw tooFewTiles(size);
    return size;
  },
};
