import { faultAt, faultOf } from "../text/board.ts";
import type { Notation } from "../text/notation.ts";
import { carrilNotation } from "./carril/possible.ts";
import { FichasError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { GameName, Position } from "./position.ts";
import { gameOf, resolveSetup } from "./setup.ts";
import { sumaNotation } from "./suma/possible.ts";

const NOTATIONS: Readonly<Record<GameName, Notation>> = { carril: carrilNotation, suma: sumaNotation };

export function notationOf(game: GameName): Notation {
  // Refuses a name that is no game's.
  gameOf({ game });
  return NOTATIONS[game];
}

const isFace = (face: unknown): boolean =>
  Number.isInteger(face) && (face as number) >= 0 && (face as number) < LIMITS.maxSuits;

const isCell = (cell: unknown): boolean =>
  cell === null || (Array.isArray(cell) && cell.length === 2 && isFace(cell[0]) && isFace(cell[1]));

/** Throws unless the position, which may have been built by hand, is possible. */
export function checkPosition(position: Position): void {
  if (!Array.isArray(position?.cells)) {
    throw new FichasError("bad-deal", "This is not a position; make one with deal or parseDeal.");
  }
  const { game, suits, rows, cols } = resolveSetup(position);
  const { cells } = position;
  if (position.rows !== rows || position.cols !== cols || cells.length !== rows * cols) {
    throw faultOf(
      undefined,
      `${cells.length} cells do not fill ${position.rows} rows and ${position.cols} columns`,
    );
  }
  const malformed = cells.findIndex((cell) => !isCell(cell));
  if (malformed >= 0) throw faultAt(position, malformed, "a cell must be null or two faces, like [6, 5]");
  const found = notationOf(game).examine(position);
  if (found !== suits || position.suits !== suits) {
    throw faultOf(undefined, `The tiles are those of ${found} suits, not ${position.suits}`);
  }
}
