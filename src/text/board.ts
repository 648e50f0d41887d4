import { type ErrorCode, FichasError } from "../games/errors.ts";
import type { Cell } from "../games/tile.ts";

/** A rectangle of cells that is not yet known to be a possible position. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  readonly cells: readonly Cell[];
  /** The line of text that each row came from, if any. */
  readonly lines?: readonly number[];
}

export function withEmptyRows(board: Board, count: number): Board {
  return {
    ...board,
    rows: board.rows + count,
    cells: [...board.cells, ...Array(count * board.cols).fill(null)],
  };
}

/** An error whose message says where it lies. */
export class LocatedError extends FichasError {
  readonly line: number | undefined;

  constructor(line: number | undefined, message: string, code: ErrorCode = "bad-deal") {
    super(code, message.endsWith(".") ? message : `${message}.`);
    this.line = line;
  }
}

/** Rows and cells count from 1, as people count them. */
export function placeName(lines: Board["lines"], row: number, col: number): string {
  if (!lines) return `row ${row + 1}, cell ${col + 1}`;
  const isOneLine = lines.length > 1 && lines[0] === lines[1];
  return `line ${lines[row]}, ${isOneLine ? `row ${row + 1}, ` : ""}cell ${col + 1}`;
}

export function placeOf({ lines, cols }: Board, cell: number): string {
  return placeName(lines, Math.floor(cell / cols), cell % cols);
}

export function faultAt(board: Board, cell: number, cause: string): LocatedError {
  return new LocatedError(board.lines?.[Math.floor(cell / board.cols)], `${placeOf(board, cell)}: ${cause}`);
}

/** A fault of the deal as a whole. */
export function faultOf(lines: Board["lines"], cause: string, code?: ErrorCode): LocatedError {
  if (!lines) return new LocatedError(undefined, cause, code);
  const [first, last] = [lines[0], lines[lines.length - 1]];
  return new LocatedError(
    first,
    `${first === last ? `line ${first}` : `lines ${first} to ${last}`}: ${cause}`,
    code,
  );
}
