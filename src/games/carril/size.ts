import { alternatives, checkBoolean } from "../check.ts";
import { FichasError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { CarrilSetup, SetupOptions, Size } from "../position.ts";
import { setSize } from "../tile.ts";

const MIN_SIDE = 2;
const MOST_GRIDS_LISTED = 8;

/** The non-doubles, the double and the hole. */
function mostCells(suits: number): number {
  return setSize(suits) - suits + 2;
}

function mostCols(suits: number, rows: number): number {
  return Math.min(LIMITS.maxSide, Math.floor(mostCells(suits) / rows));
}

export function grids(suits: number): Size[] {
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

function tooFewTiles(suits: number, rows: number, cols: number): FichasError {
  let needed = suits;
  while (mostCells(needed) < rows * cols) needed++;
  const limit = needed > LIMITS.maxSuits ? `, and the limit is ${LIMITS.maxSuits}` : "";
  const largest = largestGrids(suits);
  const fitting = largest.length > 0 ? `grids up to ${alternatives(largest)}, either way round` : "no grid";
  return new FichasError(
    "bad-size",
    `A ${rows}×${cols} Carril board needs at least ${needed} suits${limit}. ${suits} suits fill ${fitting}.`,
  );
}

export function resolve({ suits = 7, rows = 4, cols = 4, upright }: SetupOptions): CarrilSetup {
  if (rows < MIN_SIDE || cols < MIN_SIDE) {
    throw new FichasError("limit", `Carril needs at least 2 rows and 2 columns, not ${rows}×${cols}.`);
  }
  if (rows * cols > mostCells(suits)) throw tooFewTiles(suits, rows, cols);
  return { game: "carril", suits, rows, cols, upright: checkBoolean("upright", upright, false) };
}
