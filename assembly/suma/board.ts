import { Option } from "../codes";
import { job } from "../job";
import { Fixed } from "./fixed";

export const MOST_CELLS = 192;
export const MOST_TOTALS = 40;
/** At most ten tiles share a total, so a set of them is a 16-bit mask of their ranks. */
export const RANKS = 16;
export const NO_TILE = 255;

/** By cell: the tile's pips, or NO_TILE. */
export const totalOf = changetype<Fixed<u8>>(memory.data(MOST_CELLS));
/** By cell: the tile's bit among the tiles of its total. */
export const bitOf = changetype<Fixed<u16>>(memory.data(MOST_CELLS * 2));
/** By cell: the tiles of the complementary total that it could ever leave with. */
export const matesOf = changetype<Fixed<u16>>(memory.data(MOST_CELLS * 2));
export const columnOf = changetype<Fixed<u8>>(memory.data(MOST_CELLS));
/** By total: how many tiles have it. */
export const countOf = changetype<Fixed<u8>>(memory.data(MOST_TOTALS));
/** By column: the cell of its foot, negative if it is empty. */
export const footOf = changetype<Fixed<i32>>(memory.data(32 * 4));
const cells = changetype<Fixed<u8>>(memory.data(MOST_TOTALS * RANKS));

/** The deal in hand. A tile is named by its cell, so the tile above is `cols` less. */
class Board {
  /** What a pair's pips add up to. */
  sum: i32 = 0;
  tiles: i32 = 0;

  /** The pairs in a win. */
  @inline get goal(): i32 {
    return this.tiles >> 1;
  }

  /** The first tile in a mask of tiles with this total. */
  @inline first(total: i32, mask: i32): i32 {
    return cells[total * RANKS + ctz(mask)];
  }

  load(deal: usize): void {
    this.sum = 2 * (job.suits - 1);
    this.tiles = 0;
    countOf.clear(MOST_TOTALS);
    for (let column = 0; column < job.cols; column++) footOf[column] = column - job.cols;
    for (let cell = 0; cell < job.cells; cell++) {
      const left = <i32>load<u8>(deal + 2 * cell);
      totalOf[cell] = NO_TILE;
      if (left !== NO_TILE) this.add(cell, left + load<u8>(deal + 2 * cell, 1));
    }
    for (let cell = 0; cell < job.cells; cell++) {
      if (totalOf[cell] !== NO_TILE) matesOf[cell] = this.mates(cell);
    }
  }

  private add(cell: i32, total: i32): void {
    const rank = countOf[total];
    countOf[total] = rank + 1;
    cells[total * RANKS + rank] = cell;
    totalOf[cell] = total;
    bitOf[cell] = 1 << rank;
    columnOf[cell] = cell % job.cols;
    footOf[cell % job.cols] = cell;
    this.tiles++;
  }

  private mates(cell: i32): i32 {
    const total = this.sum - totalOf[cell];
    const reach = job.has(Option.ColumnSum) ? job.cols : -1;
    let mates = 0;
    for (let rank = 0; rank < countOf[total]; rank++) {
      const other = cells[total * RANKS + rank];
      if (columnOf[other] !== columnOf[cell] || abs(other - cell) === reach) mates |= 1 << rank;
    }
    return mates;
  }
}

export const board = new Board();
