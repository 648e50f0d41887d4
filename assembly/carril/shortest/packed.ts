// Tiles seldom stray far, so four bits say which one is in a cell: the rank, by nearness, of the cell that it was
// dealt to. Code 0 is any tile from further away. The codes of 64 cells make a chunk of four planes:
//
//   | u64: bit 0 of each code | u64: bit 1 | u64: bit 2 | u64: bit 3 |
//
// A packed board is one to three chunks. A pattern is a packed board with code 0 where the tile does not matter,
// so it cannot name a stray, and boards that agree with it in the codes hold the very same tiles.

import { job } from "../../job";
import { Board, DOUBLE, FIRST_TILE, TILE_NAMES } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { CellSet } from "./cell-set";

export const CHUNK_BYTES: u32 = 32;

/** By nearness. Plane 0 alone tells a tile at home from its neighbours, which are the likeliest to replace it. */
const CODES_BY_RANK = memory.data<u8>([1, 2, 4, 6, 8, 3, 10, 7, 12, 11, 14, 15, 5, 9, 13]);
const RANKS = 15;
/** For each tile and cell. */
const CODES = memory.data(TILE_NAMES * MOST_CELLS);
/** For each code, a chunk with all cells holding it. */
const FILLED = memory.data(16 * <i32>CHUNK_BYTES, 16);

export const PACKED_BYTES = 3 * <i32>CHUNK_BYTES;
/** The board of the depth-first search in hand. The hole's code is stale. */
export const PACKED = memory.data(PACKED_BYTES, 64);

export class Packed {
  static prepare(): void {
    const cells: u32 = job.cells;
    memory.fill(CODES, 0, (FIRST_TILE + cells) * MOST_CELLS);
    for (let cell: u32 = 0; cell < cells; cell++) {
      // A pattern is only ever held against boards with the double in the same cell.
      store<u8>(CODES + DOUBLE * MOST_CELLS + cell, 1);
      for (let rank = 0, steps = 0; rank < RANKS && steps < RANKS; steps++) {
        for (let home: u32 = 0; home < cells && rank < RANKS; home++) {
          if (Grid.steps(home, cell) !== steps) continue;
          store<u8>(CODES + (FIRST_TILE + home) * MOST_CELLS + cell, load<u8>(CODES_BY_RANK + rank++));
        }
      }
    }
    for (let code = 0; code < 16; code++) {
      for (let bit = 0; bit < 4; bit++) store<i64>(FILLED + (code * 4 + bit) * 8, -((code >> bit) & 1));
    }
  }

  @inline static code(tile: u32, cell: u32): u32 {
    return load<u8>(tile * MOST_CELLS + cell, CODES);
  }

  static pack(board: usize): void {
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++)
      Packed.put(cell, Board.at(board, cell));
  }

  @inline static put(cell: u32, tile: u32): void {
    const chunk = (cell >> 6) * CHUNK_BYTES;
    const filled = Packed.code(tile, cell) * CHUNK_BYTES;
    const bit = i64x2.splat((<i64>1) << cell);
    v128.store(chunk, v128.bitselect(v128.load(filled, FILLED), v128.load(chunk, PACKED), bit), PACKED);
    v128.store(
      chunk,
      v128.bitselect(v128.load(filled, FILLED + 16), v128.load(chunk, PACKED + 16), bit),
      PACKED + 16,
    );
  }

  /** The cells of a chunk whose code is not 0. */
  @inline static named(chunk: usize): u64 {
    return load<u64>(chunk) | load<u64>(chunk, 8) | load<u64>(chunk, 16) | load<u64>(chunk, 24);
  }

  /** The cells of a chunk in which the two differ. */
  @inline static differences(one: usize, other: usize): u64 {
    return (
      (load<u64>(one) ^ load<u64>(other)) |
      (load<u64>(one, 8) ^ load<u64>(other, 8)) |
      (load<u64>(one, 16) ^ load<u64>(other, 16)) |
      (load<u64>(one, 24) ^ load<u64>(other, 24))
    );
  }

  /** Whether a pattern can name these cells of the board: none holds a stray. */
  @inline static canName(cells: CellSet, words: u32): bool {
    let strays = cells.first & ~Packed.named(PACKED);
    if (words > 1) strays |= cells.second & ~Packed.named(PACKED + CHUNK_BYTES);
    if (words > 2) strays |= cells.third & ~Packed.named(PACKED + 2 * CHUNK_BYTES);
    return strays === 0;
  }

  /** Writes the pattern of these cells of the board. */
  @inline static extract(pattern: usize, cells: CellSet, words: u32): void {
    for (let word: u32 = 0; word < words; word++) {
      const mask = i64x2.splat(cells.word(word));
      const chunk = word * CHUNK_BYTES;
      v128.store(pattern + chunk, v128.and(v128.load(chunk, PACKED), mask));
      v128.store(pattern + chunk, v128.and(v128.load(chunk, PACKED + 16), mask), 16);
    }
  }

  /** Gives code 0 to all but these cells. */
  static keepOnly(cells: CellSet): void {
    Packed.extract(PACKED, cells, CellSet.words());
  }

  /** Whether the pattern fits the board. Writes the cells that it names to `cells` in any case. */
  @inline static fits(pattern: usize, cells: CellSet, words: u32): bool {
    const first = Packed.named(pattern);
    let second: u64 = 0;
    let third: u64 = 0;
    let misfits = first & Packed.differences(pattern, PACKED);
    if (words > 1) {
      second = Packed.named(pattern + CHUNK_BYTES);
      misfits |= second & Packed.differences(pattern + CHUNK_BYTES, PACKED + CHUNK_BYTES);
    }
    if (words > 2) {
      third = Packed.named(pattern + 2 * CHUNK_BYTES);
      misfits |= third & Packed.differences(pattern + 2 * CHUNK_BYTES, PACKED + 2 * CHUNK_BYTES);
    }
    cells.first = first;
    cells.second = second;
    cells.third = third;
    return misfits === 0;
  }

  /** Plane 0 of a chunk of the board: the tiles at home, and the few that are far from it. */
  @inline static atHome(word: u32): u64 {
    return load<u64>(word * CHUNK_BYTES, PACKED);
  }

  /** What naming these cells adds to a pattern. A tile that has left home counts for three: few boards agree with it. */
  @inline static weight(cells: u64, atHome: u64): u32 {
    return <u32>(popcnt(cells) + 2 * popcnt(cells & ~atHome));
  }
}
