import { type ErrorCode, FichasError, located } from "../games/errors.ts";
import { type Grid, placeOfAll } from "../games/grid.ts";
import type { Place } from "../games/place.ts";

export function withEmptyRows(board: Grid, count: number): Grid {
  return {
    ...board,
    rows: board.rows + count,
    cells: [...board.cells, ...Array(count * board.cols).fill(null)],
  };
}

export function faultAt(place: Place | undefined, cause: string, code: ErrorCode = "bad-deal"): FichasError {
  return located(new FichasError(code, `${cause}.`), place);
}

/** A fault of the deal as a whole. */
export function faultOf(lines: Grid["lines"], cause: string, code?: ErrorCode): FichasError {
  return faultAt(placeOfAll(lines), cause, code);
}
