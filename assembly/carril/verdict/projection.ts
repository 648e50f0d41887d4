import { Board, DOUBLE, HOLE, TILE_NAMES, WILDCARD } from "../board";
import { MOST_CELLS } from "../grid";

const IMAGE = memory.data(MOST_CELLS, 16);

/**
 * An easier game, in which all but a few kept tiles are wildcards. Every real line is a line there too,
 * so a position that is lost there is lost.
 */
export class Projection {
  /** For each tile, what stands for it: itself or the wildcard. */
  private readonly standIns: StaticArray<u8> = new StaticArray<u8>(TILE_NAMES);

  keepNone(): void {
    this.standIns.fill(<u8>WILDCARD);
    this.keep(HOLE);
    this.keep(DOUBLE);
  }

  @inline keep(tile: u32): void {
    this.standIns[tile] = <u8>tile;
  }

  @inline keeps(tile: u32): bool {
    return this.standIns[tile] === tile;
  }

  /** The board as the projection sees it, valid until the next call. */
  of(board: usize): usize {
    const standIns = this.standIns;
    for (let cell: usize = 0, end = Board.bytes(); cell < end; cell++)
      store<u8>(cell, standIns[load<u8>(board + cell)], IMAGE);
    return IMAGE;
  }
}
