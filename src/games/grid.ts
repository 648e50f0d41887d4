import type { Cell } from "./tile.ts";
import type { Place } from "./words.ts";

export interface Size {
  readonly suits: number;
  readonly rows: number;
  readonly cols: number;
}

/** A size as it is asked for, with some numbers left open. */
export type SizeOptions = { readonly [Key in keyof Size]?: number | undefined };

/** A rectangle of cells that is not yet known to be a possible position. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly cells: readonly Cell[];
  /** The line of text that each row came from, if any. */
  readonly lines?: readonly number[];
}

/** "4×7" */
export function gridName({ rows, cols }: Pick<Size, "rows" | "cols">): string {
  return `${rows}×${cols}`;
}

/** The place of a cell, given its row and column from 0. */
export function placeAt(lines: Grid["lines"], row: number, col: number): Place {
  const needsRow = !lines || lines[0] === lines[1];
  return { ...(lines && { line: lines[row] }), ...(needsRow && { row: row + 1 }), cell: col + 1 };
}

export function placeOf({ lines, cols }: Grid, cell: number): Place {
  return placeAt(lines, Math.floor(cell / cols), cell % cols);
}

/** The place of a deal as a whole. */
export function placeOfAll(lines: Grid["lines"]): Place | undefined {
  if (!lines) return undefined;
  const [line, lastLine] = [lines[0], lines[lines.length - 1]];
  return line === lastLine ? { line } : { line, lastLine };
}

/** Pairs of [most cells, deals in a block], rising. */
export type BlockTable = readonly (readonly [cells: number, deals: number])[];

/** Boards beyond the table go one deal to a block. */
export function dealsFor({ rows, cols }: Size, table: BlockTable): number {
  return table.find(([mostCells]) => rows * cols <= mostCells)?.[1] ?? 1;
}
