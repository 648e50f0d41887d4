// The deal as clause learning sees it: tiles numbered as on the upright board, and every pair of mates numbered too.
// It is a copy, since backjumping turns the board over between clause learning's turns.

import { baseOf, board, cellOf, MOST_COLUMNS, remaining, totalOf } from "../board";
import { Fixed } from "../fixed";
import { MOST_TILES, WORDS } from "../tile-set";

/** The largest set has 615. For the most pairs, its 190 tiles and 95 bounds are numbered after them. */
export const MOST_PAIRS = 912;
/** A tile has at most nine mates and itself, each in a slot of its own. A set of slots is a bit mask. */
const SLOTS = 16;

// By pair. The first tile has the lower number.
export const firstTile = changetype<Fixed<u8>>(memory.data(MOST_PAIRS));
export const secondTile = changetype<Fixed<u8>>(memory.data(MOST_PAIRS));
/** Its slot at each of its tiles, as a bit. */
export const firstSlot = changetype<Fixed<u16>>(memory.data(MOST_PAIRS * 2, 2));
export const secondSlot = changetype<Fixed<u16>>(memory.data(MOST_PAIRS * 2, 2));
// By tile.
export const slotsOf = changetype<Fixed<u16>>(memory.data(MOST_TILES * 2, 2));
export const uprightCellOf = changetype<Fixed<u8>>(memory.data(MOST_TILES));
export const uprightTotalOf = changetype<Fixed<u8>>(memory.data(MOST_TILES));
/** Where tiles may stay: the pair of the tile with itself, which is joined if it does. */
export const stayOf = changetype<Fixed<u16>>(memory.data(MOST_TILES * 2, 2));
// By tile and slot.
const mates = changetype<Fixed<u8>>(memory.data(MOST_TILES * SLOTS, 64));
const pairs = changetype<Fixed<u16>>(memory.data(MOST_TILES * SLOTS * 2, 64));
/** All the tiles, row by row from the feet. */
export const tileList = changetype<Fixed<u8>>(memory.data(MOST_TILES));
// By column.
/** The gap above its tiles. */
export const gapOf = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
/** Its lowest tile that was found to stay at the last count, or the gap. */
export const ceilingOf = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));

@final
@unmanaged
class Graph {
  tiles: i32;
  pairs: i32;
  /** The pairs from this one on are those of a tile with itself. */
  firstStay: i32;
  /** The numbers from `pairs` up to this stand for bounds, and have no slots. */
  variables: i32;

  @inline get hasStays(): bool {
    return this.firstStay < this.pairs;
  }

  /** The mate in the lowest of these slots. */
  @inline mateIn(tile: i32, slots: i32): i32 {
    return mates[tile * SLOTS + ctz(slots)];
  }

  @inline pairIn(tile: i32, slots: i32): i32 {
    return pairs[tile * SLOTS + ctz(slots)];
  }

  /** A column's first tile, from the end where `step` leads from a tile to the one that it covers. */
  @inline footOf(column: i32, step: i32): i32 {
    return step > 0 ? baseOf[column] : gapOf[column] - 1;
  }

  /** The place after the last that has to leave. It may be −1. */
  @inline endOf(column: i32, step: i32): i32 {
    return step > 0 ? ceilingOf[column] : baseOf[column] - 1;
  }

  /** Copies the board, which must be upright and untouched. */
  copyBoard(withStays: bool): void {
    this.tiles = 0;
    this.pairs = 0;
    slotsOf.clear(MOST_TILES);
    for (let column = 0; column < board.columns; column++) gapOf[column] = baseOf[column];
    for (const tiles = remaining.size; this.tiles < tiles; ) {
      for (let column = 0; column < board.columns; column++) {
        if (remaining.has(gapOf[column])) this.addTile(gapOf[column]++);
      }
    }
    for (let column = 0; column < board.columns; column++) ceilingOf[column] = gapOf[column];
    this.firstStay = this.pairs;
    this.variables = this.pairs;
    if (withStays) this.addStays();
  }

  private addStays(): void {
    for (let index = 0; index < this.tiles; index++) {
      const tile = tileList[index];
      stayOf[tile] = this.pairs;
      this.addPair(tile, tile);
    }
    for (this.variables = this.pairs; this.variables < this.pairs + (this.tiles >> 1); this.variables++) {
      firstSlot[this.variables] = 0;
      secondSlot[this.variables] = 0;
    }
  }

  private addTile(tile: i32): void {
    tileList[this.tiles++] = tile;
    uprightCellOf[tile] = cellOf[tile];
    uprightTotalOf[tile] = totalOf[tile];
    for (let word = 0; word < WORDS; word++) {
      for (let bits = board.mates(tile).words[word]; bits !== 0; bits &= bits - 1) {
        const mate = (word << 6) + <i32>ctz(bits);
        if (mate > tile) this.addPair(tile, mate);
      }
    }
  }

  private addPair(first: i32, second: i32): void {
    const pair = this.pairs++;
    firstTile[pair] = first;
    secondTile[pair] = second;
    firstSlot[pair] = addSlot(first, second, pair);
    secondSlot[pair] = first === second ? 0 : addSlot(second, first, pair);
  }
}

function addSlot(tile: i32, mate: i32, pair: i32): i32 {
  const slot = slotsOf[tile] + 1;
  mates[tile * SLOTS + ctz(slot)] = mate;
  pairs[tile * SLOTS + ctz(slot)] = pair;
  slotsOf[tile] |= slot;
  return slot;
}

export const graph = changetype<Graph>(memory.data(offsetof<Graph>(), 4));
