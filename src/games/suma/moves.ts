import type { Size } from "../grid.ts";
import type { Fault, Moves, Step } from "../moves.ts";
import { type Cell, formatTile, pips, type Tile } from "../tile.ts";
import { pairTotal, type Setup } from "./rules.ts";

export const pairsIn = (cells: readonly Cell[]): number => cells.filter(Boolean).length >> 1;

function isFoot({ cols }: Size, cells: readonly Cell[], cell: number): boolean {
  return cells[cell] !== null && (cell + cols >= cells.length || cells[cell + cols] === null);
}

/** From left to right. */
function feetOf(size: Size, cells: readonly Cell[]): number[] {
  const feet = [...cells.keys()].filter((cell) => isFoot(size, cells, cell));
  return feet.sort((a, b) => (a % size.cols) - (b % size.cols));
}

function fault(setup: Setup, cells: readonly Cell[], step: Step): Fault | null {
  for (const cell of step) {
    if (isFoot(setup, cells, cell)) continue;
    const below = cell + setup.cols;
    const stacked = step.includes(below) && isFoot(setup, cells, below);
    if (stacked && setup.columnSum) continue;
    const note = stacked ? ", and column sum is off" : "";
    return {
      code: "not-foot",
      reason: `${formatTile(cells[cell] as Tile)} is not the foot of its column${note}`,
      cells: [cell],
    };
  }
  const total = pips(cells[step[0]] as Tile) + pips(cells[step[1]] as Tile);
  const target = pairTotal(setup);
  if (total === target) return null;
  const [first, second] = [formatTile(cells[step[0]] as Tile), formatTile(cells[step[1]] as Tile)];
  return {
    code: "wrong-total",
    reason: `${first} and ${second} total ${total}, not ${target}`,
    cells: step,
  };
}

export const moves: Moves<Setup> = {
  tilesPerMove: 2,
  example: "6|2+3|1",
  fault,

  candidates(setup, cells) {
    const { cols } = setup;
    const feet = feetOf(setup, cells);
    return feet.flatMap((foot, order) => {
      const above = foot >= cols ? [foot - cols] : [];
      return [...above, ...feet.slice(order + 1)].map((partner) => [foot, partner]);
    });
  },

  landmarks: (setup, cells) => ({ exposed: feetOf(setup, cells), total: pairTotal(setup) }),

  apply(cells, step) {
    for (const cell of step) cells[cell] = null;
  },

  // Tiles leave in pairs, so only an odd set, under leave one, ever has a single tile left.
  isWon(_setup, cells) {
    let left = 0;
    for (let cell = 0; cell < cells.length && left < 2; cell++) if (cells[cell] !== null) left++;
    return left < 2;
  },
};
