// A position as the checker of certificates sees it: columns of tiles, and the mates of each.

import { type Cell, pips, type Tile } from "../tile.ts";
import { pairTotal, type Setup } from "./rules.ts";

/** A tile where it lies. */
export interface Place {
  /** Its number in the evidence. */
  readonly cell: number;
  readonly column: number;
  /** How many tiles of its column must leave before it. */
  readonly rank: number;
  readonly total: number;
  /** Its total and the complement, as one bit. */
  readonly class: number;
  /** The tiles that it could ever leave with. */
  readonly mates: Place[];
}

/** A position seen from one end. */
export interface Layout {
  /** Each from its foot. */
  readonly columns: readonly (readonly Place[])[];
  readonly byCell: readonly (Place | undefined)[];
}

/**
 * The ghost stands for the tile that a win leaves behind, and is the mate of each that could be it.
 * It has a column of its own, and the cell after the last.
 */
export function layOut(setup: Setup, cells: readonly Cell[], isFlipped: boolean, hasGhost: boolean): Layout {
  const { cols, columnSum } = setup;
  const sum = pairTotal(setup);
  const ghost = cells.length;
  const columns: Place[][] = Array.from({ length: cols + 1 }, () => []);
  const byCell: (Place | undefined)[] = new Array(ghost + 1).fill(undefined);
  const byTotal: Place[][] = Array.from({ length: sum + 1 }, () => []);

  function canPair(a: Place, b: Place): boolean {
    if (a.cell === ghost) return b.cell < cols;
    return a.column !== b.column || (columnSum && Math.abs(a.rank - b.rank) === 1);
  }

  function add(cell: number, column: number, total: number): void {
    const rank = columns[column].length;
    const place: Place = { cell, column, rank, total, class: 1 << Math.min(total, sum - total), mates: [] };
    for (const other of byTotal[sum - total]) {
      if (!canPair(place, other)) continue;
      place.mates.push(other);
      other.mates.push(place);
    }
    columns[column].push(place);
    byTotal[total].push(place);
    byCell[cell] = place;
  }

  for (let count = 0; count < cells.length; count++) {
    const cell = isFlipped ? count : cells.length - 1 - count;
    if (cells[cell]) add(cell, cell % cols, pips(cells[cell] as Tile));
  }
  if (hasGhost) add(ghost, cols, sum / 2);
  return { columns, byCell };
}
