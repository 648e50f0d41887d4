// The geometry of the board, and the puzzle with clashes ignored.

import { job } from "../job";

export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const NO_SIDE = 4;

/** The double, the hole and the 171 other tiles of the largest set, rounded up to whole vectors. */
export const MOST_CELLS = 176;

const WINDOW_CELLS = 64;
/** A window reaches so many diagonals behind the double. */
const WINDOW_LAG = 2;

const UNREACHED: u8 = 255;
const CELLS = memory.data(MOST_CELLS);
const PLACES = memory.data(MOST_CELLS);
const NEIGHBOURS = memory.data(MOST_CELLS * 4, 4);
const KEYS = memory.data(MOST_CELLS * 2, 2);
const SURROUNDINGS = memory.data(MOST_CELLS);
const SIDES = memory.data(MOST_CELLS);
const DISTANCES = memory.data(MOST_CELLS << 8);
const TIGHT_SIDES = memory.data(MOST_CELLS << 8);
const QUEUE = memory.data(MOST_CELLS * MOST_CELLS * 2, 2);

/**
 * The host counts places row by row. The search numbers first the cells of a corridor along the diagonal, where
 * most of its work lies, from the double's corner on.
 * A set of sides is a mask of `1 << side`, and opposite sides differ in their last bit.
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

  /** Along rows and columns. */
  static steps(one: u32, other: u32): i32 {
    const cols = job.cols;
    const a: i32 = Grid.placeOf(one);
    const b: i32 = Grid.placeOf(other);
    return abs(a / cols - b / cols) + abs((a % cols) - (b % cols));
  }

  /** The first of 64 consecutive cells that lie around that one and ahead of it. */
  @inline static surroundings(cell: u32): u32 {
    return load<u8>(cell, SURROUNDINGS);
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

/** The steps from the double's corner. */
function advance(place: i32, rows: i32, cols: i32): i32 {
  return (place % cols) + rows - 1 - place / cols;
}

/** Grows with the distance from the straight line between the double's corner and the goal. */
function offset(place: i32, rows: i32, cols: i32): i32 {
  return abs((place % cols) * (rows - 1) - (rows - 1 - place / cols) * (cols - 1));
}

/** Sorts the first `count` places by their keys, and keeps the order of those that tie. */
function sortPlaces(count: i32): void {
  for (let next = 1; next < count; next++) {
    const place = Grid.placeOf(next);
    const key = load<u16>(KEYS + place * 2);
    let cell = next;
    for (; cell > 0 && load<u16>(KEYS + Grid.placeOf(cell - 1) * 2) > key; cell--)
      store<u8>(PLACES + cell, Grid.placeOf(cell - 1));
    store<u8>(PLACES + cell, place);
  }
}

function numberCells(rows: i32, cols: i32): void {
  const cells = rows * cols;
  const corridor = min(cells, max(WINDOW_CELLS, cells >> 1));
  for (let place = 0; place < cells; place++) {
    store<u8>(PLACES + place, place);
    store<u16>(KEYS + place * 2, offset(place, rows, cols));
  }
  sortPlaces(cells);
  for (let place = 0; place < cells; place++) store<u16>(KEYS + place * 2, advance(place, rows, cols));
  sortPlaces(corridor);
  for (let cell = 0; cell < cells; cell++) {
    const rear = advance(Grid.placeOf(cell), rows, cols) - WINDOW_LAG;
    let first = 0;
    while (first + WINDOW_CELLS < corridor && advance(Grid.placeOf(first), rows, cols) < rear) first++;
    store<u8>(SURROUNDINGS + cell, first);
    store<u8>(CELLS + Grid.placeOf(cell), cell);
  }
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
