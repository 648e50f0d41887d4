import { FichasError, located } from "./errors.ts";
import { placeOf } from "./grid.ts";
import { LIMITS } from "./limits.ts";
import { createPosition, isOurs, type Position } from "./position.ts";
import { gameOf, resolveSetup } from "./setup.ts";
import { tile } from "./tile.ts";

const isFace = (face: unknown): boolean =>
  Number.isInteger(face) && (face as number) >= 0 && (face as number) < LIMITS.maxSuits;

const isCell = (cell: unknown): boolean =>
  cell === null || (Array.isArray(cell) && cell.length === 2 && isFace(cell[0]) && isFace(cell[1]));

const malformed = (message: string): FichasError => new FichasError("bad-deal", message);

/** Throws unless the position, which may have been built by hand, is possible. */
function checkPosition(position: Position): void {
  if (!Array.isArray(position?.cells))
    throw malformed("This is not a position; make one with deal or parseDeal.");
  const { suits, rows, cols } = resolveSetup(position);
  const { cells } = position;
  if (position.rows !== rows || position.cols !== cols || cells.length !== rows * cols) {
    throw malformed(`${cells.length} cells do not fill ${position.rows} rows and ${position.cols} columns.`);
  }
  const odd = cells.findIndex((cell) => !isCell(cell));
  if (odd >= 0)
    throw located(malformed("a cell must be null or two faces, like [6, 5]."), placeOf(position, odd));
  const found = gameOf(position).positions.examine(position);
  if (found !== suits || position.suits !== suits) {
    throw malformed(`The tiles are those of ${found} suits, not ${position.suits}.`);
  }
}

/** The position itself if the library made it, or else a checked copy. The core trusts what it is given. */
export function trusted(position: Position): Position {
  if (isOurs(position)) return position;
  checkPosition(position);
  const cells = position.cells.map((cell) => cell && tile(cell[0], cell[1]));
  return createPosition(resolveSetup(position), cells);
}
