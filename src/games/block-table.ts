import type { Size } from "./grid.ts";

/** Pairs of [most cells, deals in a block], rising. */
export type BlockTable = readonly (readonly [cells: number, deals: number])[];

/** Boards beyond the table go one deal to a block. */
export function dealsFor({ rows, cols }: Size, table: BlockTable): number {
  return table.find(([mostCells]) => rows * cols <= mostCells)?.[1] ?? 1;
}
