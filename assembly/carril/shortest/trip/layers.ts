import { job } from "../../../job";
import { Board, DOUBLE, HOLE, START } from "../../board";
import { Grid, MOST_CELLS } from "../../grid";
import { CELL_SET_BYTES, CellSet } from "../cell-set";

/** Above the steps between any two cells. */
const MOST_LAYERS = 64;

/** For each cell, its layer. Padded with zeros, like a board. */
export const LAYERS = memory.data(MOST_CELLS, 16);
const DOWN_SIDES = memory.data(MOST_CELLS);
const ABOVE = memory.data(MOST_LAYERS * <i32>CELL_SET_BYTES, 8);
/** The cells down to the last layer, from the origin on. */
const IN_ORDER = memory.data(MOST_CELLS);

/**
 * A cell's layer is its steps from the origin, where the hole starts, so each move takes the hole one layer down or up.
 * The trip is the beginning of a line, until the hole first gets to the last layer: the one just above the double.
 */
export class Layers {
  static origin: u32 = 0;
  static double: u32 = 0;
  static last: u32 = 0;
  /** The number of cells above the last layer, and in it. */
  static uppers: u32 = 0;
  static ends: u32 = 0;

  static prepare(): void {
    Layers.origin = Board.find(START, HOLE);
    Layers.double = Board.find(START, DOUBLE);
    Layers.last = Grid.steps(Layers.origin, Layers.double) - 1;
    memory.fill(LAYERS, 0, MOST_CELLS);
    memory.fill(ABOVE, 0, MOST_LAYERS * <i32>CELL_SET_BYTES);
    const cells: u32 = job.cells;
    for (let cell: u32 = 0; cell < cells; cell++) store<u8>(LAYERS + cell, Grid.steps(Layers.origin, cell));
    for (let cell: u32 = 0; cell < cells; cell++) {
      const layer = Layers.at(cell);
      let down = 0;
      for (let side = 0; side < 4; side++) down |= i32(Layers.at(Grid.neighbour(cell, side)) > layer) << side;
      store<u8>(DOWN_SIDES + cell, down);
      for (let below = layer + 1; below <= Layers.last; below++) Layers.above(below).add(cell);
    }
    let count: u32 = 0;
    for (let layer: u32 = 0; layer <= Layers.last; layer++) {
      Layers.uppers = count;
      for (let cell: u32 = 0; cell < cells; cell++)
        if (Layers.at(cell) === layer) store<u8>(IN_ORDER + count++, cell);
    }
    Layers.ends = count - Layers.uppers;
  }

  @inline static at(cell: u32): u32 {
    return load<u8>(cell, LAYERS);
  }

  @inline static downSides(cell: u32): u32 {
    return load<u8>(cell, DOWN_SIDES);
  }

  /** The cells of the layers above that one, which is not below the last. */
  @inline static above(layer: u32): CellSet {
    return changetype<CellSet>(ABOVE + <usize>layer * CELL_SET_BYTES);
  }

  /** A cell above the last layer. The highest come first. */
  @inline static upper(number: u32): u32 {
    return load<u8>(number, IN_ORDER);
  }

  /** A cell of the last layer. */
  @inline static end(number: u32): u32 {
    return load<u8>(Layers.uppers + number, IN_ORDER);
  }

  /** Whether the trip might go down from that cell on that side: the dealt tiles below it do not block the move. */
  static mayLeave(cell: u32, side: u32): bool {
    const down = Layers.downSides(cell);
    const mover = Board.at(START, Grid.neighbour(cell, side));
    return ((down >> side) & 1) !== 0 && !(Board.blockers(START, cell, mover) & down);
  }
}
