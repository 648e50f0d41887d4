import { show } from "./check.ts";
import { FichasError } from "./errors.ts";
import { createPosition, isOurs, type Position } from "./position.ts";
import { resolveSetup } from "./setup.ts";
import { checkPosition } from "./text/possible.ts";
import { type Cell, tile } from "./tile.ts";

function notAPosition(why: string): FichasError {
  return new FichasError("bad-deal", `This is not a position: ${why}. Make one with deal or parseDeal.`);
}

function copyCell(cell: unknown, index: number): Cell {
  if (cell === null) return null;
  const isFace = (face: unknown): boolean => Number.isInteger(face) && (face as number) >= 0;
  if (Array.isArray(cell) && cell.length === 2 && isFace(cell[0]) && isFace(cell[1]))
    return tile(cell[0], cell[1]);
  throw notAPosition(`cell ${index} is neither two faces nor null`);
}

/** The position itself if the library made it, or else a checked copy. The core trusts what it is given. */
export function trusted(position: Position): Position {
  if (isOurs(position)) return position;
  if (!Array.isArray(position?.cells)) throw notAPosition(`${show(position)} has no cells`);
  const setup = resolveSetup(position);
  if (position.cells.length !== setup.rows * setup.cols) {
    throw notAPosition(`${position.cells.length} cells do not fill ${setup.rows}×${setup.cols}`);
  }
  const copy = createPosition(setup, Array.from(position.cells, copyCell));
  checkPosition(copy);
  return copy;
}
