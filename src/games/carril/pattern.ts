// The checker's board, on which some tiles are known, and what the rules say of it.

import type { Size } from "../grid.ts";
import { type Cell, isDouble, type Tile } from "../tile.ts";
import { clash, neighbour, OFF_BOARD, SIDES } from "./moves.ts";
import type { Setup } from "./rules.ts";

/** On a board, a tile goes by the cell that it has in the claim's deal. This is any tile at all, or the hole. */
export const ANY = -1;
/** With 0 or 1 added: any tile that has the double's suit at that end. No board has so many cells. */
export const SUITED = 254;

const knownDistances = new Map<string, Int16Array>();

/** For each cell, the cell on each of its sides. */
function neighboursOf(size: Size): number[][] {
  const cells = Array.from({ length: size.rows * size.cols }, (_, cell) => cell);
  return cells.map((cell) => SIDES.map((side) => neighbour(size, cell, side)));
}

/** At `double * cells + hole`, the moves that it would take to win if no faces clashed. Breadth first from the goal. */
function distancesOf(goal: number, neighbours: number[][]): Int16Array {
  const cells = neighbours.length;
  const distances = new Int16Array(cells * cells).fill(-1).fill(0, goal * cells, (goal + 1) * cells);
  const queue = [...neighbours.keys()].filter((hole) => hole !== goal).map((hole) => [goal, hole]);
  for (const [double, hole] of queue) {
    for (const from of neighbours[hole]) {
      const after = from === double ? hole : double;
      if (from === OFF_BOARD || distances[after * cells + from] >= 0) continue;
      distances[after * cells + from] = distances[double * cells + hole] + 1;
      queue.push([after, from]);
    }
  }
  return distances;
}

export class Pattern {
  readonly setup: Setup;
  readonly deal: readonly Cell[];
  readonly neighbours: number[][];
  readonly board: Int16Array;
  readonly goal: number;
  /** The cells of the hole and the double in the deal. */
  readonly origin: number;
  readonly double: number;
  /** For each tile, the end that has the double's suit, or -1. */
  readonly suitEnds: readonly number[];
  /** For each number on the board. An unknown face is NaN, which equals none. */
  private readonly faces: readonly Cell[];
  private readonly distances: Int16Array;

  constructor(setup: Setup, deal: readonly Cell[]) {
    this.setup = setup;
    this.deal = deal;
    this.neighbours = neighboursOf(setup);
    this.board = new Int16Array(deal.length);
    this.goal = setup.cols - 1;
    this.origin = deal.indexOf(null);
    this.double = deal.findIndex((tile) => tile !== null && isDouble(tile));
    const suit = setup.suits - 1;
    this.suitEnds = deal.map((tile) => tile?.indexOf(suit) ?? -1);
    this.faces = Object.assign([...deal], { [SUITED]: [suit, NaN], [SUITED + 1]: [NaN, suit] });
    const size = `${setup.rows} ${setup.cols}`;
    this.distances = knownDistances.get(size) ?? distancesOf(this.goal, this.neighbours);
    knownDistances.set(size, this.distances);
  }

  distance(double: number, hole: number): number {
    return this.distances[double * this.deal.length + hole];
  }

  slide(from: number, hole: number): void {
    this.board[hole] = this.board[from];
    this.board[from] = ANY;
  }

  /** Whether the cell is known to hold that tile, or one of that kind. */
  holds(cell: number, named: number): boolean {
    const tile = this.board[cell];
    return tile === named || (named >= SUITED && this.suitEnds[tile] === named - SUITED);
  }

  /** Whether two known tiles would clash. */
  isBlocked(from: number, hole: number): boolean {
    const { board, faces } = this;
    if (board[from] === ANY) return false;
    return this.neighbours[hole].some((cell, side) => {
      if (cell === OFF_BOARD || cell === from || board[cell] === ANY) return false;
      return clash(faces[board[from]] as Tile, faces[board[cell]] as Tile, SIDES[side], this.setup.upright);
    });
  }
}
