// A board is a byte for each cell, padded with zeros to whole vectors. The byte names a tile.

import { job } from "../job";
import { zobristKey } from "../zobrist";
import { DOWN, Grid, LEFT, MOST_CELLS, RIGHT, UP } from "./grid";
import { CarrilPruning } from "./pruning";

export const HOLE: u32 = 0;
/** Stands for any tile in a projection, and clashes with none. */
export const WILDCARD: u32 = 1;
export const DOUBLE: u32 = 2;
/** Any other tile is named by the cell it was dealt to, plus this. */
export const FIRST_TILE: u32 = 3;
export const TILE_NAMES = MOST_CELLS + 3;

export const START = memory.data(MOST_CELLS, 16);

const NO_FACE = 255;
const NARROW_KEYS: u32 = 0x3fff0;
/** For each tile:  | 32 bits: 1 << right face | 32 bits: 1 << left face |, so that a clash is an AND. */
const FACES = memory.data(TILE_NAMES * 8, 8);
const KEYS = memory.data(TILE_NAMES * MOST_CELLS * 4, 4);

export class Board {
  static prepare(): void {
    const cells: u32 = job.cells;
    const keyMask = job.uses(CarrilPruning.WideKeys) ? u32.MAX_VALUE : NARROW_KEYS;
    memory.fill(START, 0, MOST_CELLS);
    for (let tile = WILDCARD; tile < FIRST_TILE + cells; tile++) {
      for (let cell: u32 = 0; cell < cells; cell++) {
        const index = tile * MOST_CELLS + cell;
        store<u32>(KEYS + index * 4, <u32>zobristKey(index) & keyMask);
      }
    }
  }

  /** Lays the deal out at `START`. */
  static load(deal: usize): void {
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) {
      const faces = deal + 2 * Grid.placeOf(cell);
      const left: u64 = load<u8>(faces);
      const right: u64 = load<u8>(faces, 1);
      let tile = HOLE;
      if (left !== NO_FACE) {
        tile = left === right ? DOUBLE : FIRST_TILE + cell;
        store<u64>(tile * 8, ((<u64>1) << left) | ((<u64>1) << (right + 32)), FACES);
      }
      store<u8>(cell, tile, START);
    }
  }

  @inline static bytes(): usize {
    return (job.cells + 15) & ~15;
  }

  @inline static at(board: usize, cell: u32): u32 {
    return load<u8>(board + cell);
  }

  static find(board: usize, tile: u32): u32 {
    const wanted = i8x16.splat(<i8>tile);
    let first: u32 = 0;
    while (!v128.any_true(i8x16.eq(v128.load(board + first), wanted))) first += 16;
    return first + ctz(i8x16.bitmask(i8x16.eq(v128.load(board + first), wanted)));
  }

  @inline static slide(board: usize, from: u32, hole: u32): void {
    store<u8>(board + hole, load<u8>(board + from));
    store<u8>(board + from, HOLE);
  }

  @inline static copy(into: usize, board: usize, bytes: usize): void {
    v128.store(into, v128.load(board));
    for (let offset: usize = 16; offset < bytes; offset += 16)
      v128.store(into + offset, v128.load(board + offset));
  }

  @inline static copyAndSlide(into: usize, board: usize, bytes: usize, from: u32, hole: u32): void {
    Board.copy(into, board, bytes);
    store<u8>(into + hole, load<u8>(board + from));
    store<u8>(into + from, HOLE);
  }

  @inline static same(one: usize, other: usize, bytes: usize): bool {
    let difference = i8x16.splat(0);
    for (let offset: usize = 0; offset < bytes; offset += 16) {
      difference = v128.or(difference, v128.xor(v128.load(one + offset), v128.load(other + offset)));
    }
    return !v128.any_true(difference);
  }

  @inline static key(tile: u32, cell: u32): u32 {
    return load<u32>((tile * MOST_CELLS + cell) * 4, KEYS);
  }

  static hash(board: usize): u32 {
    let hash: u32 = 0;
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) {
      hash ^= Board.key(Board.at(board, cell), cell);
    }
    return hash;
  }

  @inline static faces(tile: u32): u64 {
    return load<u64>(tile * 8, FACES);
  }

  /** Whether the tile on that side of the hole keeps another one from entering. */
  @inline static blocks(board: usize, hole: u32, side: u32, mover: u32): bool {
    const tile = Board.at(board, Grid.neighbour(hole, side));
    const faces = Board.faces(tile);
    const forbidden = side === LEFT ? faces >> 32 : side === RIGHT ? faces << 32 : faces;
    return bool(u32(tile !== mover) & u32((forbidden & Board.faces(mover)) !== 0));
  }

  /** The sides of the hole whose tiles keep that one from entering. */
  @inline static blockers(board: usize, hole: u32, mover: u32): u32 {
    return (
      (u32(Board.blocks(board, hole, UP, mover)) << UP) |
      (u32(Board.blocks(board, hole, DOWN, mover)) << DOWN) |
      (u32(Board.blocks(board, hole, LEFT, mover)) << LEFT) |
      (u32(Board.blocks(board, hole, RIGHT, mover)) << RIGHT)
    );
  }

  /** The sides of the hole whose tiles may slide in. Past an edge this reads the hole, which has no faces. */
  @inline static legalSides(board: usize, hole: u32): u32 {
    const up = Board.faces(Board.at(board, Grid.neighbour(hole, UP)));
    const down = Board.faces(Board.at(board, Grid.neighbour(hole, DOWN)));
    const left = Board.faces(Board.at(board, Grid.neighbour(hole, LEFT)));
    const right = Board.faces(Board.at(board, Grid.neighbour(hole, RIGHT)));
    const vertical = up | down;
    const horizontal = (left >> 32) | (right << 32);
    const legal =
      (u32((up & (down | horizontal)) === 0) << UP) |
      (u32((down & (up | horizontal)) === 0) << DOWN) |
      (u32((left & (vertical | (right << 32))) === 0) << LEFT) |
      (u32((right & (vertical | (left >> 32))) === 0) << RIGHT);
    return legal & Grid.sides(hole);
  }
}
