import { type FichasError, refusals } from "../errors.ts";
import type { Sizes } from "../game.ts";
import { gridName, type Size, type SizeOptions } from "../grid.ts";
import { LIMITS } from "../limits.ts";
import { setSize } from "../tile.ts";
import { type Fit, problems } from "./en.ts";
import { isOddSet, type RuleName } from "./rules.ts";

const DEFAULT_SUITS = 7;

const refuse = refusals("bad-size", problems);

function grids(suits: number): Size[] {
  const found: Size[] = [];
  for (let rows = 1; rows <= LIMITS.maxSide; rows++) {
    const cols = setSize(suits) / rows;
    if (Number.isInteger(cols) && cols <= LIMITS.maxSide) found.push({ suits, rows, cols });
  }
  return found;
}

const fitOf = (suits: number): Fit => ({ suits, grids: grids(suits).map(gridName) });

/** The smallest set with at least so many tiles, or else the largest. */
function suitsFor(tiles: number): number {
  let suits: number = LIMITS.minSuits;
  while (suits < LIMITS.maxSuits && setSize(suits) < tiles) suits++;
  return suits;
}

function suitsOfGrid(rows: number, cols: number): number {
  const tiles = rows * cols;
  const suits = suitsFor(tiles);
  if (setSize(suits) === tiles) return suits;
  const between = suits > LIMITS.minSuits && setSize(suits) > tiles;
  const nearest = (between ? [suits - 1, suits] : [suits]).map(fitOf);
  throw refuse("no-such-set", { grid: gridName({ rows, cols }), tiles, nearest });
}

function misfit(suits: number, { rows, cols }: SizeOptions): FichasError {
  const other = setSize(suits) / Number(rows ?? cols);
  if (!(rows && cols) && Number.isInteger(other))
    return refuse("too-long", { rows, cols, other, fit: fitOf(suits) });
  const tiles = (rows ?? 0) * (cols ?? 0);
  const needed = setSize(suitsFor(tiles)) === tiles ? suitsFor(tiles) : undefined;
  return refuse("misfit", { rows, cols, fit: fitOf(suits), needed });
}

export const sizes: Sizes<RuleName> = {
  grids,

  resolve(asked, { leaveOne }) {
    const { rows, cols } = asked;
    const suits = asked.suits ?? (rows && cols ? suitsOfGrid(rows, cols) : DEFAULT_SUITS);
    const wanted = (grid: Size): boolean =>
      rows || cols
        ? grid.rows === (rows ?? grid.rows) && grid.cols === (cols ?? grid.cols)
        : grid.rows <= grid.cols;
    const size = grids(suits).filter(wanted).at(-1);
    if (!size) throw misfit(suits, asked);
    if (isOddSet(suits) && !leaveOne) throw refusals("odd-set", problems)("odd-set", { suits });
    return size;
  },
};
