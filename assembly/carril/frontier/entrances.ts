import { job } from "../../job";
import { Board, START } from "../board";
import { DOWN, Grid, LEFT, RIGHT, UP } from "../grid";
import { StateGraph } from "../state-graph";
import { MOST_PATTERN_CELLS } from "./pattern-database";

const NO_TILE = 255;
/** For each cell, the tile that was dealt to it if that touches an equal face there, or else `NO_TILE`. */
const CLASHING = memory.data(MOST_PATTERN_CELLS);

/**
 * A move can be undone, unless it parts two equal faces that have touched since the deal. The positions that such
 * a move may enter are the only ones that a frontier search can meet again later, so it remembers them.
 */
export class Entrances {
  private readonly graph: StateGraph = new StateGraph();

  /** Memory has run out, and `add` may have refused a new one. */
  @inline get full(): bool {
    return this.graph.full;
  }

  reset(): void {
    this.graph.reset();
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) {
      const tile = Board.at(START, cell);
      store<u8>(cell, Board.blockers(START, cell, tile) ? tile : NO_TILE, CLASHING);
    }
  }

  /** False if it has been met. */
  @inline add(board: usize, hash: u32): bool {
    return this.graph.addBoard(board, hash);
  }

  /** The tile that was dealt to the hole is beside it, and a tile that is still in its own cell keeps it out. */
  @inline static include(board: usize, hole: u32, legal: u32): bool {
    const tile: u32 = load<u8>(hole, CLASHING);
    const beside =
      (u32(Board.at(board, Grid.neighbour(hole, UP)) === tile) << UP) |
      (u32(Board.at(board, Grid.neighbour(hole, DOWN)) === tile) << DOWN) |
      (u32(Board.at(board, Grid.neighbour(hole, LEFT)) === tile) << LEFT) |
      (u32(Board.at(board, Grid.neighbour(hole, RIGHT)) === tile) << RIGHT);
    return (beside & ~legal) !== 0 && isKeptOutAsDealt(board, hole, tile);
  }
}

function isKeptOutAsDealt(board: usize, hole: u32, tile: u32): bool {
  for (let sides = Board.blockers(board, hole, tile); sides; sides &= sides - 1) {
    const cell = Grid.neighbour(hole, ctz(sides));
    if (Board.at(board, cell) === Board.at(START, cell)) return true;
  }
  return false;
}
