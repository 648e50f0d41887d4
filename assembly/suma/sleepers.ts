import { board } from "./board";
import { Fixed } from "./fixed";
import { firstOf, Move, secondOf } from "./move";
import { MOST_TILES } from "./tile-set";

/** The largest set has 615 possible pairs, and under the sleep rule none sleeps twice. */
const MOST_SLEEPERS = 640;

const moves = changetype<Fixed<Move>>(memory.data(MOST_SLEEPERS * 4, 4));
const firstBlameBefore = changetype<Fixed<i32>>(memory.data(MOST_SLEEPERS * 4, 4));
const secondBlameBefore = changetype<Fixed<i32>>(memory.data(MOST_SLEEPERS * 4, 4));
const blameByTile = changetype<Fixed<i32>>(memory.data(MOST_TILES * 4, 4));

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
    moves[index] = move;
    firstBlameBefore[index] = blameByTile[firstOf(move)];
    secondBlameBefore[index] = blameByTile[secondOf(move)];
    blameByTile[firstOf(move)] |= blame;
    blameByTile[secondOf(move)] |= blame;
    board.toggleMates(firstOf(move), secondOf(move));
  }

  @inline wakeDownTo(count: i32): void {
    while (this.count > count) {
      const index = --this.count;
      const move = moves[index];
      blameByTile[firstOf(move)] = firstBlameBefore[index];
      blameByTile[secondOf(move)] = secondBlameBefore[index];
      board.toggleMates(firstOf(move), secondOf(move));
    }
  }

  /** Lets the pairs from this index on be played until the next call, for a search without the sleep rule. */
  toggleFrom(index: i32): void {
    for (; index < this.count; index++) board.toggleMates(firstOf(moves[index]), secondOf(moves[index]));
  }
}
