// The geometry of the board, and the puzzle with clashes ignored.

export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const NO_SIDE = 4;

/** The double, the hole and the 171 other tiles of the largest set, rounded up to whole vectors. */
export const MOST_CELLS = 176;

const UNREACHED: u8 = 255;
const CELLS = memory.data(MOST_CELLS);
const PLACES = memory.data(MOST_CELLS);
const NEIGHBOURS = memory.data(MOST_CELLS * 4, 4);
const SIDES = memory.data(MOST_CELLS);
const DISTANCES = memory.data(MOST_CELLS << 8);
const TIGHT_SIDES = memory.data(MOST_CELLS << 8);
const QUEUE = memory.data(MOST_CELLS * MOST_CELLS * 2, 2);

/**
 * The host counts places row by row. The search numbers its cells outwards from the double's corner, where
 * most of its work lies. A set of sides is a mask of `1 << side`, and opposite sides differ in their last bit.
 */
export class Grid {
  static goal: u32 = 0;

  @inline static cellAt(place: u32): u32 {
    return load<u8>(place, CELLS);
  }

  @inline static placeOf(cell: u32): u32 {
    return load<u8>(cell, PLACES);
  }

  /** The cell on that side, or the cell itself at an edge. */
  @inline static neighbour(cell: u32, side: u32): u32 {
    return load<u8>(cell * 4 + side, NEIGHBOURS);
  }

  @inline static sides(cell: u32): u32 {
    return load<u8>(cell, SIDES);
  }

  /** The moves needed if nothing ever clashed. Every move changes it by exactly one. */
  @inline static distance(double: u32, hole: u32): i32 {
    return load<u8>((double << 8) | hole, DISTANCES);
  }

  /** The sides from which a move lowers `distance`. Any other move is a detour, and costs two. */
  @inline static tightSides(double: u32, hole: u32): u32 {
    return load<u8>((double << 8) | hole, TIGHT_SIDES);
  }

  static prepare(rows: i32, cols: i32): void {
    numberCells(rows, cols);
    linkCells(rows, cols);
    Grid.goal = Grid.cellAt(cols - 1);
    measureDistances(rows * cols, Grid.goal);
  }
}

/** Grows with the distance from the double's corner, and more slowly along the diagonal. */
function remoteness(place: i32, rows: i32, cols: i32): i32 {
  const across = place % cols;
  const up = rows - 1 - place / cols;
  return across * across + up * up - across * up;
}

function numberCells(rows: i32, cols: i32): void {
  for (let place = 0; place < rows * cols; place++) {
    let cell = place;
    for (
      ;
      cell > 0 && remoteness(Grid.placeOf(cell - 1), rows, cols) > remoteness(place, rows, cols);
      cell--
    ) {
      store<u8>(PLACES + cell, Grid.placeOf(cell - 1));
    }
    store<u8>(PLACES + cell, place);
  }
  for (let cell = 0; cell < rows * cols; cell++) store<u8>(CELLS + Grid.placeOf(cell), cell);
}

function linkCells(rows: i32, cols: i32): void {
  for (let place = 0; place < rows * cols; place++) {
    store<u8>(SIDES + Grid.cellAt(place), 0);
    link(place, UP, place >= cols, -cols);
    link(place, DOWN, place < (rows - 1) * cols, cols);
    link(place, LEFT, place % cols > 0, -1);
    link(place, RIGHT, place % cols < cols - 1, 1);
  }
}

function link(place: i32, side: i32, exists: bool, step: i32): void {
  const cell = Grid.cellAt(place);
  store<u8>(NEIGHBOURS + cell * 4 + side, exists ? Grid.cellAt(place + step) : cell);
  if (exists) store<u8>(SIDES + cell, Grid.sides(cell) | (1 << side));
}

/** Breadth first from the goal over the pairs `double << 8 | hole`. */
function measureDistances(cells: u32, goal: u32): void {
  memory.fill(DISTANCES, UNREACHED, cells << 8);
  memory.fill(TIGHT_SIDES, 0, cells << 8);
  let queued: usize = 0;
  for (let hole: u32 = 0; hole < cells; hole++) {
    if (hole === goal) continue;
    store<u8>(DISTANCES + ((goal << 8) | hole), 0);
    store<u16>(QUEUE + 2 * queued++, (goal << 8) | hole);
  }
  for (let next: usize = 0; next < queued; next++) {
    const pair: u32 = load<u16>(QUEUE + 2 * next);
    const double = pair >> 8;
    const hole = pair & 255;
    const distance = Grid.distance(double, hole);
    for (let sides = Grid.sides(hole); sides; sides &= sides - 1) {
      const from = Grid.neighbour(hole, ctz(sides));
      const after = ((from === double ? hole : double) << 8) | from;
      const known: i32 = load<u8>(DISTANCES + after);
      if (known < distance) store<u8>(TIGHT_SIDES + pair, Grid.tightSides(double, hole) | (1 << ctz(sides)));
      if (known !== <i32>UNREACHED) continue;
      store<u8>(DISTANCES + after, distance + 1);
      store<u16>(QUEUE + 2 * queued++, after);
    }
  }
}
