// The steps of Suma's evidence that walk a search tree. docs/formats.md has their format.
//
// The count of pairs never rises when a tile leaves, and in a real position it is exact. A position fails with a
// conflict set if no line gets the count below k, even when tiles of other classes may leave alone once they are feet.
// That game includes the real one, and a larger set only makes it harder. Every accepted failure is of this kind:
// - Sleep. A line that played the pair later could play it first, where it failed. So no line that succeeds plays it.
// - Wall. Its tiles are of the conflict set, so the first to leave needs a mate, in a pair that is awake. That mate lies
//   above a tile of the wall, which has not left. So none leaves, nor does what they cover.
// - Jump. The move's tiles could leave alone, so any line from before it can be followed after it, with no more tiles.
// - Ghost. A win leaves one tile, which has the middle total and covers nothing. With the ghost it clears the board.
// - Flip. When k is 1 only clearing the board succeeds, and that line read backwards clears it upside down.

import { FichasError } from "../errors.ts";
import { Rejection } from "../evidence.ts";
import { type Failure, isBuried, type Layout, lowestRanks, type Place, pairOf } from "./layout.ts";

const MOST_REMEMBERED = 2 ** 22;

/** Classes, a bit each. A position fails with a conflict set if it fails even when all other tiles may leave alone. */
type ConflictSet = number;

interface Played {
  readonly first: Place;
  readonly second: Place;
  /** How many pairs were asleep when it was played. */
  readonly sleepers: number;
}

/** Follows a depth-first proof that a position fails. */
export class TreeProof {
  isComplete = false;
  private readonly failure: Failure;
  private layout: Layout;
  private isFlipped = 0;
  /** By column: how many tiles have left. */
  private readonly taken: number[];
  private readonly line: Played[] = [];
  /** The pairs that failed here or on the way here, in that order. */
  private readonly sleepers: number[] = [];
  /** By sleeping pair. */
  private readonly conflictSets = new Map<number, ConflictSet>();
  /** By failed position. */
  private readonly remembered = new Map<string, ConflictSet>();

  constructor(failure: Failure) {
    this.failure = failure;
    this.layout = failure.layout(false);
    this.taken = new Array(failure.setup.cols + 1).fill(0);
  }

  restart(isFlipped: boolean): void {
    if (isFlipped && this.failure.kept > 1) throw new Rejection("only a win reads the same backwards");
    this.isFlipped = Number(isFlipped);
    this.layout = this.failure.layout(isFlipped);
    this.taken.fill(0);
    this.line.length = 0;
    this.wakeDownTo(0);
  }

  /** In a column sum the foot comes first. */
  play(firstCell: number, secondCell: number): void {
    const first = this.remaining(firstCell);
    const second = this.remaining(secondCell);
    if (!first.mates.includes(second))
      throw new Rejection(`cells ${firstCell} and ${secondCell} are no pair`);
    if (this.conflictSets.has(pairOf(first, second))) throw new Rejection("that pair has failed already");
    for (const { cell, column, rank } of [first, second]) {
      if (rank !== this.taken[column]++) throw new Rejection(`cell ${cell} is covered`);
    }
    this.line.push({ first, second, sleepers: this.sleepers.length });
  }

  /** No tile of a wall can be the first of them to leave, so all stay, with those that they cover. */
  wall(cells: Int32Array): ConflictSet {
    const tiles: Place[] = [];
    for (const cell of cells) tiles.push(this.remaining(cell));
    const heights = lowestRanks(this.layout, tiles);
    let conflicts = 0;
    for (const tile of tiles) {
      conflicts |= tile.class;
      for (const mate of tile.mates) {
        if (mate.rank < this.taken[mate.column] || isBuried(mate, tile, heights)) continue;
        const slept = this.conflictSets.get(pairOf(tile, mate));
        if (slept === undefined) throw new Rejection(`cell ${tile.cell} could leave with cell ${mate.cell}`);
        conflicts |= slept;
      }
    }
    const pairs = this.failure.fewestPairs(this.failure.count(this.layout, heights)).reduce((a, b) => a + b);
    if (pairs < this.failure.kept)
      throw new Rejection(`the wall keeps ${pairs} of the ${this.failure.kept} pairs that must stay`);
    return conflicts;
  }

  seen(): ConflictSet {
    const conflicts = this.remembered.get(this.key);
    if (conflicts === undefined) throw new Rejection("this position has not failed before");
    return conflicts;
  }

  /** The position has failed. So have those before the last `jumps` moves, and the move before those sleeps. */
  retreat(conflicts: ConflictSet, jumps: number): void {
    if (jumps < 0 || jumps > this.line.length) throw new Rejection(`it cannot take back ${jumps} moves`);
    for (let count = 0; count < jumps; count++) {
      const { first, second } = this.takeBack(conflicts);
      if (first.class & conflicts)
        throw new Rejection(`the pair ${first.cell} ${second.cell} is in the conflict set`);
    }
    if (this.line.length === 0) {
      this.isComplete = true;
      return;
    }
    const { first, second } = this.takeBack(conflicts);
    this.sleepers.push(pairOf(first, second));
    this.conflictSets.set(pairOf(first, second), conflicts);
  }

  forget(): void {
    this.remembered.clear();
  }

  private takeBack(conflicts: ConflictSet): Played {
    if (this.remembered.set(this.key, conflicts).size > MOST_REMEMBERED) {
      throw new FichasError(
        "limit",
        `The evidence remembers more than the limit of ${MOST_REMEMBERED} positions.`,
      );
    }
    const played = this.line.pop() as Played;
    this.taken[played.first.column]--;
    this.taken[played.second.column]--;
    this.wakeDownTo(played.sleepers);
    return played;
  }

  private wakeDownTo(count: number): void {
    while (this.sleepers.length > count) this.conflictSets.delete(this.sleepers.pop() as number);
  }

  private remaining(cell: number): Place {
    const tile = this.layout.byCell[cell];
    if (!tile || tile.rank < this.taken[tile.column]) throw new Rejection(`cell ${cell} has no tile`);
    return tile;
  }

  private get key(): string {
    return String.fromCharCode(this.isFlipped, ...this.taken);
  }
}
