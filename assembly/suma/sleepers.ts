import { board } from "./board";
import { Fixed } from "./fixed";
import { firstOf, Move, secondOf } from "./move";
import { MOST_TILES } from "./tile-set";

/** The largest set has 615 possible pairs, and under the sleep rule none sleeps twice. */
const MOST_SLEEPERS = 640;

export const sleepingMoves = changetype<Fixed<Move>>(memory.data(MOST_SLEEPERS * 4, 4));
const firstBlameBefore = changetype<Fixed<i32>>(memory.data(MOST_SLEEPERS * 4, 4));
const secondBlameBefore = changetype<Fixed<i32>>(memory.data(MOST_SLEEPERS * 4, 4));
const blameByTile = changetype<Fixed<i32>>(memory.data(MOST_TILES * 4, 4));
// For the audit alone.
const blames = changetype<Fixed<i32>>(memory.data(MOST_SLEEPERS * 4, 4));
const expectedBlame = changetype<Fixed<i32>>(memory.data(MOST_TILES * 4, 4));

/** A stack of the pairs that failed here or on the way here. While a pair sleeps, its tiles are not mates. */
export class Sleepers {
  count: i32 = 0;

  reset(): void {
    this.count = 0;
    blameByTile.clear(board.words * 64);
  }

  /** The classes to blame for the mates that this tile has lost to sleep. */
  @inline blame(tile: i32): i32 {
    return blameByTile[tile];
  }

  @inline add(move: Move, blame: i32): void {
    const index = this.count++;
    assert(index < MOST_SLEEPERS);
    sleepingMoves[index] = move;
    if (!ASC_NO_ASSERT) blames[index] = blame;
    firstBlameBefore[index] = blameByTile[firstOf(move)];
    secondBlameBefore[index] = blameByTile[secondOf(move)];
    blameByTile[firstOf(move)] |= blame;
    blameByTile[secondOf(move)] |= blame;
    board.toggleMates(firstOf(move), secondOf(move));
  }

  @inline wakeDownTo(count: i32): void {
    while (this.count > count) {
      const index = --this.count;
      const move = sleepingMoves[index];
      blameByTile[firstOf(move)] = firstBlameBefore[index];
      blameByTile[secondOf(move)] = secondBlameBefore[index];
      board.toggleMates(firstOf(move), secondOf(move));
    }
  }

  /** Lets the pairs from this index on be played until the next call, for a search without the sleep rule. */
  toggleFrom(index: i32): void {
    for (; index < this.count; index++)
      board.toggleMates(firstOf(sleepingMoves[index]), secondOf(sleepingMoves[index]));
  }

  audit(): void {
    expectedBlame.clear(MOST_TILES);
    for (let index = 0; index < this.count; index++) {
      expectedBlame[firstOf(sleepingMoves[index])] |= blames[index];
      expectedBlame[secondOf(sleepingMoves[index])] |= blames[index];
    }
    for (let tile = 0; tile < board.words * 64; tile++) {
      assert(blameByTile[tile] === expectedBlame[tile], "a tile's blame is not that of its sleepers");
    }
  }
}
