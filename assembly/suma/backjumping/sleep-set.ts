import { board } from "../board";
import { Fixed } from "../fixed";
import { MOST_TILES } from "../tile-set";
import { firstOf, Move, secondOf } from "./move";

/** The largest set has 615 possible pairs, and under the sleep rule none sleeps twice. */
const MOST_SLEEPERS = 640;

export const sleepingMoves = changetype<Fixed<Move>>(memory.data(MOST_SLEEPERS * 4, 4));
const firstConflictsBefore = changetype<Fixed<i32>>(memory.data(MOST_SLEEPERS * 4, 4));
const secondConflictsBefore = changetype<Fixed<i32>>(memory.data(MOST_SLEEPERS * 4, 4));
const conflictsByTile = changetype<Fixed<i32>>(memory.data(MOST_TILES * 4, 4));
// For the audit alone.
const conflictSets = changetype<Fixed<i32>>(memory.data(MOST_SLEEPERS * 4, 4));
const expectedConflicts = changetype<Fixed<i32>>(memory.data(MOST_TILES * 4, 4));

/** A stack of the pairs that failed here or on the way here. While a pair sleeps, its tiles are not mates. */
export class SleepSet {
  count: i32 = 0;

  reset(): void {
    this.count = 0;
    conflictsByTile.clear(board.words * 64);
  }

  /** The conflict set of the mates that this tile has lost to sleep. */
  @inline conflictsOf(tile: i32): i32 {
    return conflictsByTile[tile];
  }

  @inline add(move: Move, conflicts: i32): void {
    const index = this.count++;
    assert(index < MOST_SLEEPERS);
    sleepingMoves[index] = move;
    if (!ASC_NO_ASSERT) conflictSets[index] = conflicts;
    firstConflictsBefore[index] = conflictsByTile[firstOf(move)];
    secondConflictsBefore[index] = conflictsByTile[secondOf(move)];
    conflictsByTile[firstOf(move)] |= conflicts;
    conflictsByTile[secondOf(move)] |= conflicts;
    board.toggleMates(firstOf(move), secondOf(move));
  }

  @inline wakeDownTo(count: i32): void {
    while (this.count > count) {
      const index = --this.count;
      const move = sleepingMoves[index];
      conflictsByTile[firstOf(move)] = firstConflictsBefore[index];
      conflictsByTile[secondOf(move)] = secondConflictsBefore[index];
      board.toggleMates(firstOf(move), secondOf(move));
    }
  }

  /** Lets the pairs from this index on be played until the next call, for a search without the sleep rule. */
  toggleFrom(index: i32): void {
    for (; index < this.count; index++)
      board.toggleMates(firstOf(sleepingMoves[index]), secondOf(sleepingMoves[index]));
  }

  audit(): void {
    expectedConflicts.clear(MOST_TILES);
    for (let index = 0; index < this.count; index++) {
      expectedConflicts[firstOf(sleepingMoves[index])] |= conflictSets[index];
      expectedConflicts[secondOf(sleepingMoves[index])] |= conflictSets[index];
    }
    for (let tile = 0; tile < board.words * 64; tile++) {
      assert(
        conflictsByTile[tile] === expectedConflicts[tile],
        "a tile's conflict set is not that of its sleepers",
      );
    }
  }
}
