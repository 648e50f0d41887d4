import type { Fault, Game, Step } from "../game.ts";
import type { CarrilSetup, Size } from "../position.ts";
import { type Cell, formatTile, isDouble, type Tile } from "../tile.ts";
import { dealer } from "./dealer.ts";
import { resolve } from "./size.ts";

interface Side {
  readonly down: number;
  readonly right: number;
  /** The way that a tile on this side of the hole slides. */
  readonly slides: string;
}

const SIDES: readonly Side[] = [
  { down: -1, right: 0, slides: "down" },
  { down: 0, right: -1, slides: "right" },
  { down: 0, right: 1, slides: "left" },
  { down: 1, right: 0, slides: "up" },
];

const OFF_BOARD = -1;

function neighbour({ rows, cols }: Size, cell: number, side: Side): number {
  const row = Math.floor(cell / cols) + side.down;
  const col = (cell % cols) + side.right;
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : OFF_BOARD;
}

function sideOf(size: Size, hole: number, cell: number): Side | undefined {
  return SIDES.find((side) => neighbour(size, hole, side) === cell);
}

/** The face of `moved` that touches its equal in `other`, which lies on that side of it. */
function clash(moved: Tile, other: Tile, side: Side, upright: boolean): number | undefined {
  const along = upright ? side.down : side.right;
  if (along === 0) return moved.find((face, end) => face === other[end]);
  const end = along > 0 ? 1 : 0;
  return moved[end] === other[1 - end] ? moved[end] : undefined;
}

function fault(setup: CarrilSetup, cells: readonly Cell[], [from]: Step): Fault | null {
  const hole = cells.indexOf(null);
  const moved = cells[from] as Tile;
  const origin = sideOf(setup, hole, from);
  if (!origin) return { reason: `${formatTile(moved)} is not next to the hole`, cells: [from] };
  for (const side of SIDES) {
    const cell = neighbour(setup, hole, side);
    if (side === origin || cell === OFF_BOARD) continue;
    const other = cells[cell] as Tile;
    const face = clash(moved, other, side, setup.upright);
    if (face !== undefined) {
      const contact = `its ${face} would touch the ${face} of ${formatTile(other)}`;
      return {
        reason: `${formatTile(moved)} may not go ${origin.slides}: ${contact}`,
        cells: [from, cell],
        face,
      };
    }
  }
  return null;
}

export const carril: Game<CarrilSetup> = {
  title: "Carril",
  ruleOptions: ["upright"],
  tilesPerMove: 1,
  exampleMove: "5|0",
  seeksShortest: true,
  resolve,
  dealer,
  fault,

  isReflected: (setup) => setup.upright,

  candidates(setup, cells) {
    const hole = cells.indexOf(null);
    return SIDES.map((side) => [neighbour(setup, hole, side)]).filter(([cell]) => cell !== OFF_BOARD);
  },

  apply(cells, [from]) {
    cells[cells.indexOf(null)] = cells[from];
    cells[from] = null;
  },

  isWon({ cols }, cells) {
    const goal = cells[cols - 1];
    return goal !== null && isDouble(goal);
  },

  describe(setup, cells, [from]) {
    return `${formatTile(cells[from] as Tile)} ${sideOf(setup, cells.indexOf(null), from)?.slides}`;
  },
};
