import type { Size } from "../grid.ts";
import type { Direction, Fault, Moves, Step } from "../moves.ts";
import { type Cell, formatTile, isDouble, type Tile } from "../tile.ts";
import type { Setup } from "./rules.ts";

export interface Side {
  readonly down: number;
  readonly right: number;
  /** The way that a tile on this side of the hole slides. */
  readonly slides: Direction;
}

export const SIDES: readonly Side[] = [
  { down: -1, right: 0, slides: "down" },
  { down: 0, right: -1, slides: "right" },
  { down: 0, right: 1, slides: "left" },
  { down: 1, right: 0, slides: "up" },
];

export const OFF_BOARD = -1;

export function neighbour({ rows, cols }: Size, cell: number, side: Side): number {
  const row = Math.floor(cell / cols) + side.down;
  const col = (cell % cols) + side.right;
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : OFF_BOARD;
}

function sideOf(size: Size, hole: number, cell: number): Side | undefined {
  return SIDES.find((side) => neighbour(size, hole, side) === cell);
}

/** The halves of `moved` and of `other`, which lies on that side of it, that touch with equal faces. */
export function clash(moved: Tile, other: Tile, side: Side, upright: boolean): number[] | undefined {
  const along = upright ? side.down : side.right;
  if (along === 0) {
    const end = moved[0] === other[0] ? 0 : 1;
    return moved[end] === other[end] ? [end, end] : undefined;
  }
  const end = along > 0 ? 1 : 0;
  return moved[end] === other[1 - end] ? [end, 1 - end] : undefined;
}

function besideHole(size: Size, cells: readonly Cell[]): number[] {
  const hole = cells.indexOf(null);
  return SIDES.map((side) => neighbour(size, hole, side)).filter((cell) => cell !== OFF_BOARD);
}

function fault(setup: Setup, cells: readonly Cell[], [from]: Step): Fault | null {
  const hole = cells.indexOf(null);
  const moved = cells[from] as Tile;
  const origin = sideOf(setup, hole, from);
  if (!origin)
    return { code: "not-adjacent", reason: `${formatTile(moved)} is not next to the hole`, cells: [from] };
  for (const side of SIDES) {
    const cell = neighbour(setup, hole, side);
    if (side === origin || cell === OFF_BOARD) continue;
    const other = cells[cell] as Tile;
    const halves = clash(moved, other, side, setup.upright);
    if (halves) {
      const face = moved[halves[0]];
      const contact = `its ${face} would touch the ${face} of ${formatTile(other)}`;
      return {
        code: "clash",
        reason: `${formatTile(moved)} may not go ${origin.slides}: ${contact}`,
        cells: [from, cell],
        face,
        halves,
      };
    }
  }
  return null;
}

function direction(size: Size, cells: readonly Cell[], [from]: Step): Direction | undefined {
  return sideOf(size, cells.indexOf(null), from)?.slides;
}

/**
 * As if no faces clashed. The hole comes to the double, which takes its first step. Each further step
 * costs 3 moves if it turns a corner, and 5 if it goes straight on.
 */
export function fewestMoves({ rows, cols }: Size): number {
  const steps = rows + cols - 2;
  const turns = Math.min(steps - 1, 2 * (Math.min(rows, cols) - 1));
  return steps + 3 * turns + 5 * (steps - 1 - turns);
}

export const moves: Moves<Setup> = {
  tilesPerMove: 1,
  example: "5|0",
  fault,
  direction,

  candidates: (setup, cells) => besideHole(setup, cells).map((cell) => [cell]),

  landmarks: (setup, cells) => ({
    exposed: besideHole(setup, cells),
    hole: cells.indexOf(null),
    runner: cells.findIndex((cell) => cell !== null && isDouble(cell)),
    goal: setup.cols - 1,
  }),

  apply(cells, [from]) {
    cells[cells.indexOf(null)] = cells[from];
    cells[from] = null;
  },

  isWon({ cols }, cells) {
    const goal = cells[cols - 1];
    return goal !== null && isDouble(goal);
  },
};
