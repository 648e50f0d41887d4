import { createPosition, isOurs, type Position } from "./position.ts";
import { checkPosition } from "./possible.ts";
import { resolveSetup } from "./setup.ts";
import { tile } from "./tile.ts";

/** The position itself if the library made it, or else a checked copy. The core trusts what it is given. */
export function trusted(position: Position): Position {
  if (isOurs(position)) return position;
  checkPosition(position);
  const cells = position.cells.map((cell) => cell && tile(cell[0], cell[1]));
  return createPosition(resolveSetup(position), cells);
}
