import { alternatives, checkBoolean } from "../check.ts";
import { FichasError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { SetupOptions, Size, SumaSetup } from "../position.ts";
import { setSize } from "../tile.ts";

const DEFAULT_SUITS = 7;

/** Every grid that the set fills, by rising number of rows. */
export function grids(suits: number): Size[] {
  const found: Size[] = [];
  for (let rows = 1; rows <= LIMITS.maxSide; rows++) {
    const cols = setSize(suits) / rows;
    if (Number.isInteger(cols) && cols <= LIMITS.maxSide) found.push({ suits, rows, cols });
  }
  return found;
}

function fitting(suits: number): string {
  const names = grids(suits).map(({ rows, cols }) => `${rows}×${cols}`);
  return `${suits} suits have ${setSize(suits)} tiles and fill ${alternatives(names)}`;
}

/** The smallest set with at least so many tiles, or else the largest. */
function suitsFor(tiles: number): number {
  let suits: number = LIMITS.minSuits;
  while (suits < LIMITS.maxSuits && setSize(suits) < tiles) suits++;
  return suits;
}

function suitsOfGrid(rows: number, cols: number): number {
  const suits = suitsFor(rows * cols);
  if (setSize(suits) === rows * cols) return suits;
  const between = suits > LIMITS.minSuits && setSize(suits) > rows * cols;
  const nearest = (between ? [suits - 1, suits] : [suits]).map(fitting).join("; ");
  throw new FichasError(
    "bad-size",
    `Suma deals a whole set, and no set of ${LIMITS.minSuits} to ${LIMITS.maxSuits} suits ` +
      `has the ${rows * cols} tiles of a ${rows}×${cols} grid. ${nearest}.`,
  );
}

function misfit(suits: number, { rows, cols }: SetupOptions): FichasError {
  const asked = rows && cols ? `a ${rows}×${cols} grid` : rows ? `${rows} rows` : `${cols} columns`;
  const tiles = (rows ?? 0) * (cols ?? 0);
  const needed = setSize(suitsFor(tiles)) === tiles ? ` That grid needs ${suitsFor(tiles)} suits.` : "";
  return new FichasError("bad-size", `Suma's set does not fit ${asked}: ${fitting(suits)}.${needed}`);
}

function resolveSize(options: SetupOptions): Size {
  const { rows, cols } = options;
  const suits = options.suits ?? (rows && cols ? suitsOfGrid(rows, cols) : DEFAULT_SUITS);
  const wanted = (grid: Size): boolean =>
    rows || cols
      ? grid.rows === (rows ?? grid.rows) && grid.cols === (cols ?? grid.cols)
      : grid.rows <= grid.cols;
  const size = grids(suits).filter(wanted).at(-1);
  if (!size) throw misfit(suits, options);
  return size;
}

export function resolve(options: SetupOptions): SumaSetup {
  const { suits, rows, cols } = resolveSize(options);
  const columnSum = checkBoolean("columnSum", options.columnSum, true);
  const leaveOne = checkBoolean("leaveOne", options.leaveOne, false);
  if (setSize(suits) % 2 === 1 && !leaveOne) {
    throw new FichasError(
      "odd-set",
      `${suits} suits have ${setSize(suits)} tiles, an odd number, so pairs can never clear the board. ` +
        "Choose --leave-one (leaveOne in the library), which wins with one tile left, or another set.",
    );
  }
  return { game: "suma", suits, rows, cols, columnSum, leaveOne };
}
