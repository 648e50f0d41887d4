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

/** The claim that a position fails: every line leaves `kept` pairs or more on the board. */
export class Failure {
  readonly setup: Setup;
  readonly kept: number;
  /** 1 if a tile of the middle total stays without counting. */
  readonly spare: number;
  private readonly cells: readonly Cell[];
  /** Upright and flipped, each laid out when it is first needed. */
  private readonly layouts: Layout[] = [];

  constructor(setup: Setup, cells: readonly Cell[], kept: number) {
    this.setup = setup;
    this.cells = cells;
    this.kept = kept;
    this.spare = kept > 1 ? cells.length % 2 : 0;
  }

  layout(isFlipped: boolean): Layout {
    const hasGhost = this.cells.length % 2 > this.spare;
    this.layouts[Number(isFlipped)] ??= layOut(this.setup, this.cells, isFlipped, hasGhost);
    return this.layouts[Number(isFlipped)];
  }

  /** By total: the tiles of every column from that rank up. */
  count(layout: Layout, ranks: readonly number[]): number[] {
    const counts: number[] = new Array(pairTotal(this.setup) + 1).fill(0);
    layout.columns.forEach((tiles, column) => {
      for (let rank = ranks[column]; rank < tiles.length; rank++) counts[tiles[rank].total]++;
    });
    return counts;
  }

  /** By class, from the lowest total to the middle one: the fewest pairs on a board that has these tiles. */
  fewestPairs(counts: readonly number[]): number[] {
    const middle = counts.length >> 1;
    const pairs = counts.slice(0, middle).map((count, total) => Math.max(count, counts[2 * middle - total]));
    return [...pairs, (counts[middle] + 1 - this.spare) >> 1];
  }
}

/** By column: the rank of the lowest of these tiles, or the column's height if it has none. */
export function lowestRanks(layout: Layout, tiles: readonly Place[]): number[] {
  const ranks = layout.columns.map((column) => column.length);
  for (const { column, rank } of tiles) ranks[column] = Math.min(ranks[column], rank);
  return ranks;
}

/** Whether a tile's mate has to wait for the tile of that rank in another column. */
export function isBuried(mate: Place, tile: Place, ranks: readonly number[]): boolean {
  return mate.column !== tile.column && mate.rank > ranks[mate.column];
}

/** A board has fewer than 256 cells. */
export function pairOf(a: Place, b: Place): number {
  return Math.min(a.cell, b.cell) * 256 + Math.max(a.cell, b.cell);
}

/**
 * The ghost stands for the tile that a win leaves behind, and is the mate of each that could be it.
 * It has a column of its own, and the cell after the last.
 */
function layOut(setup: Setup, cells: readonly Cell[], isFlipped: boolean, hasGhost: boolean): Layout {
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
