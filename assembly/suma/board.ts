// A tile's number is its bit in a TileSet. Each column runs from its foot upwards and ends in a gap,
// and none straddles two words, so an addition carries along a column and stops there:
//
//   bit   0    1    2    3    4    5    6    7    8    9
//       | foot .    .    top  gap | foot .    .    top  gap | ...

import { job } from "../job";
import { Fixed } from "./fixed";
import { SumaRule } from "./rule";
import { MOST_TILES, SET_BYTES, TileSet } from "./tile-set";

export const MOST_COLUMNS = 32;
export const MOST_TOTALS = 40;
const NO_FACE = 255;
/** The total of a gap, which complements none. */
export const NO_TOTAL = 38;
const NO_COMPLEMENT = 39;
export const NO_CELL = 255;

// By tile.
export const columnOf = changetype<Fixed<u8>>(memory.data(MOST_TILES));
export const cellOf = changetype<Fixed<u8>>(memory.data(MOST_TILES));
export const totalOf = changetype<Fixed<u8>>(memory.data(MOST_TILES));
export const complementOf = changetype<Fixed<u8>>(memory.data(MOST_TILES));
/** The height of a full column once this tile is its foot. */
export const heightOf = changetype<Fixed<f32, f32>>(memory.data(MOST_TILES * 4, 4));
const MATES = memory.data(MOST_TILES * SET_BYTES, 64);
// By column.
export const footOf = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
export const baseOf = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
const COLUMNS = memory.data(MOST_COLUMNS * SET_BYTES, 64);
// By total.
/** Bit c is set if the foot of column c has this total. */
export const columnsShowing = changetype<Fixed<i32>>(memory.data(MOST_TOTALS * 4, 4));
const TOTALS = memory.data(MOST_TOTALS * SET_BYTES, 64);

/** Every place for a tile: all but the gaps of full columns. */
const slots = changetype<TileSet>(memory.data(SET_BYTES, 32));
export const remaining = changetype<TileSet>(memory.data(SET_BYTES, 32));
export const feet = changetype<TileSet>(memory.data(SET_BYTES, 32));
/** The tiles that have the tile above as a mate. */
export const stacked = changetype<TileSet>(memory.data(SET_BYTES, 32));

export function countTiles(deal: usize): i32 {
  let tiles = 0;
  for (let cell = 0; cell < job.cells; cell++) tiles += i32(load<u8>(deal + 2 * cell) !== NO_FACE);
  return tiles;
}

/** The position being searched. */
@final
@unmanaged
class Board {
  /** What a pair's pips add up to. */
  sum: i32;
  columns: i32;
  /** The words of a TileSet that are in use. */
  words: i32;
  /** The pairs that would clear the board as it was laid. */
  goal: i32;
  /** Under leave one, an extra tile whose mates are the tiles that may stay to the end; otherwise -1. */
  ghost: i32;

  @inline get ghostIsGone(): bool {
    return this.ghost >= 0 && !remaining.has(this.ghost);
  }

  /** The tiles that may leave together with this one, removed or not. */
  @inline mates(tile: i32): TileSet {
    return changetype<TileSet>(MATES + tile * SET_BYTES);
  }

  @inline column(column: i32): TileSet {
    return changetype<TileSet>(COLUMNS + column * SET_BYTES);
  }

  @inline withTotal(total: i32): TileSet {
    return changetype<TileSet>(TOTALS + total * SET_BYTES);
  }

  /** The columns in which one word of a set has a tile: each carries into its gap, which is then spread down. */
  @inline wholeColumns(word: i32, tiles: u64): u64 {
    const gaps = (tiles + slots.words[word]) & ~slots.words[word];
    return gaps - (gaps >> job.rows);
  }

  /** The tile's class, as a bit. */
  @inline classOf(tile: i32): i32 {
    return 1 << min(totalOf[tile], complementOf[tile]);
  }

  /** Numbers the tiles of the job's grid, with one more column for the ghost of an odd set. */
  prepare(): void {
    this.sum = 2 * (job.suits - 1);
    this.columns = job.cols + (job.cells & 1);
    slots.clear();
    let tile = 0;
    for (let column = 0; column < this.columns; column++) {
      if ((tile & 63) + job.rows >= 64) tile = (tile | 63) + 1;
      baseOf[column] = tile;
      this.column(column).clear();
      for (const gap = tile + job.rows; tile <= gap; tile++) {
        columnOf[tile] = column;
        heightOf[tile] = <f32>(gap - tile);
        this.column(column).toggle(tile);
        if (tile < gap) slots.toggle(tile);
      }
    }
    assert(tile <= MOST_TILES);
    this.words = (tile + 63) >> 6;
  }

  /** Sets out the deal, upside down if `flipped`. */
  lay(deal: usize, flipped: bool, withGhost: bool): void {
    memory.fill(TOTALS, 0, MOST_TOTALS * SET_BYTES);
    columnsShowing.clear(MOST_TOTALS);
    remaining.clear();
    feet.clear();
    stacked.clear();
    for (let column = 0; column < this.columns; column++) this.layColumn(deal, column, flipped);
    for (let column = 0; column < this.columns; column++) this.findMates(column);
    this.ghost = -1;
    if (withGhost && this.columns > job.cols) this.addGhost();
    for (let column = 0; column < this.columns; column++) this.toggleFoot(footOf[column]);
    this.goal = remaining.size >> 1;
  }

  @inline take(tile: i32): void {
    this.toggleTile(tile);
    footOf[columnOf[tile]] = tile + 1;
  }

  @inline putBack(tile: i32): void {
    this.toggleTile(tile);
    footOf[columnOf[tile]] = tile;
  }

  /** Makes mates of two tiles, or parts them. */
  toggleMates(first: i32, second: i32): void {
    this.mates(first).toggle(second);
    this.mates(second).toggle(first);
    if (abs(first - second) === 1) stacked.toggle(min(first, second));
  }

  @inline private toggleTile(tile: i32): void {
    remaining.toggle(tile);
    this.toggleFoot(tile);
    this.toggleFoot(tile + 1);
  }

  @inline private toggleFoot(tile: i32): void {
    feet.toggle(tile);
    columnsShowing[totalOf[tile]] ^= 1 << columnOf[tile];
  }

  private layColumn(deal: usize, column: i32, flipped: bool): void {
    let tile = baseOf[column];
    footOf[column] = tile;
    for (let step = 0; step < job.rows && column < job.cols; step++) {
      const cell = (flipped ? step : job.rows - 1 - step) * job.cols + column;
      const left = <i32>load<u8>(deal + 2 * cell);
      if (left !== NO_FACE) this.addTile(tile++, cell, left + load<u8>(deal + 2 * cell, 1));
    }
    this.addGap(tile);
  }

  @inline private addTile(tile: i32, cell: i32, total: i32): void {
    cellOf[tile] = cell;
    totalOf[tile] = total;
    complementOf[tile] = this.sum - total;
    remaining.toggle(tile);
    this.withTotal(total).toggle(tile);
  }

  private addGap(tile: i32): void {
    totalOf[tile] = NO_TOTAL;
    complementOf[tile] = NO_COMPLEMENT;
    this.mates(tile).clear();
  }

  private findMates(column: i32): void {
    const own = this.column(column);
    for (let tile = footOf[column]; totalOf[tile] !== NO_TOTAL; tile++) {
      const all = this.withTotal(complementOf[tile]);
      this.mates(tile).assign(v128.andnot(all.low, own.low), v128.andnot(all.high, own.high));
      const stacks = tile > footOf[column] && totalOf[tile - 1] === complementOf[tile];
      if (stacks && job.plays(SumaRule.ColumnSum)) this.toggleMates(tile - 1, tile);
    }
  }

  /** The tile that stays covers nothing and has the middle total. Leaving it is pairing it with the ghost. */
  private addGhost(): void {
    const ghost = footOf[job.cols];
    const middle = this.sum >> 1;
    this.addTile(ghost, NO_CELL, middle);
    this.addGap(ghost + 1);
    for (let tile = 0; tile < ghost; tile++) {
      if (this.withTotal(middle).has(tile) && cellOf[tile] < job.cols) this.toggleMates(tile, ghost);
    }
    this.ghost = ghost;
  }
}

export const board = changetype<Board>(memory.data(offsetof<Board>(), 4));
