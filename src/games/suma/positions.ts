import { type FichasError, refusals } from "../errors.ts";
import type { Positions } from "../game.ts";
import { type Grid, placeOf, placeOfAll } from "../grid.ts";
import { LIMITS } from "../limits.ts";
import { checkNoRepeats } from "../repeats.ts";
import { type Cell, formatTile, fullSet, highFirst, pips, sameTile, setSize, type Tile } from "../tile.ts";
import { problems } from "./en.ts";
import type { Setup } from "./rules.ts";

const refuse = refusals("bad-deal", problems);

/** A fraction unless a set has this many tiles. */
const suitsWith = (tiles: number): number => (Math.sqrt(8 * tiles + 1) - 1) / 2;

const highFace = (tile: Cell): number => (tile ? Math.max(tile[0], tile[1]) : 0);

function absent({ cells }: Grid, suits: number): Tile[] {
  return fullSet(suits).filter((tile) => !cells.some((cell) => cell && sameTile(cell, tile)));
}

function notWholeSet(grid: Grid): FichasError {
  const { cells, lines } = grid;
  const suits = Math.min(Math.max(...cells.map(highFace)) + 1, LIMITS.maxSuits);
  const missing = cells.length < setSize(suits) ? absent(grid, suits).map(formatTile) : [];
  const hasGaps = cells.includes(null);
  return refuse("partial-set", { cells: cells.length, hasGaps, suits, missing }, placeOfAll(lines));
}

function wholeSetSuits(grid: Grid): number {
  const suits = suitsWith(grid.cells.length);
  if (!Number.isInteger(suits)) throw notWholeSet(grid);
  const tooHigh = grid.cells.filter((tile): tile is Tile => highFace(tile) >= suits);
  if (tooHigh.length === 0) return suits;
  // One or two are slips of the finger; more belong to a larger set, of which a part is missing.
  if (tooHigh.length > 2) throw notWholeSet(grid);
  const [tile] = tooHigh;
  throw refuse("above-set", { tile: formatTile(tile), suits }, placeOf(grid, grid.cells.indexOf(tile)));
}

function checkRemovedAreFeet(grid: Grid): void {
  const gap = grid.cells.findIndex((tile, cell) => !tile && grid.cells[cell + grid.cols]);
  if (gap >= 0) throw refuse("buried-gap", {}, placeOf(grid, gap));
}

function checkRemovedPairUp(grid: Grid, suits: number): void {
  const total = 2 * (suits - 1);
  const unpaired: Tile[] = [];
  for (const tile of absent(grid, suits)) {
    const partner = unpaired.findIndex((other) => pips(other) + pips(tile) === total);
    if (partner < 0) unpaired.push(tile);
    else unpaired.splice(partner, 1);
  }
  if (unpaired.length === 0) return;
  throw refuse("unpaired", { total, tiles: unpaired.map(formatTile) }, placeOfAll(grid.lines));
}

export const positions: Positions<Setup> = {
  canonical: (cell) => cell && highFirst(cell),
  dealtCells: ({ suits }) => ({ required: [], others: fullSet(suits) }),
  fitsOneRow: (cells) => Number.isInteger(suitsWith(cells)),

  examine(grid) {
    const suits = wholeSetSuits(grid);
    checkNoRepeats(grid);
    if (grid.cells.includes(null)) {
      checkRemovedAreFeet(grid);
      checkRemovedPairUp(grid, suits);
    }
    return suits;
  },
};
