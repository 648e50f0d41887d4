// The steps of Suma's evidence. docs/certificates.md argues each one.

import { FichasError } from "../errors.ts";
import { Rejection } from "../evidence.ts";
import type { Cell } from "../tile.ts";
import { type Layout, layOut, type Place } from "./layout.ts";
import { pairTotal, type Setup } from "./rules.ts";

const MOST_REMEMBERED = 2 ** 22;

/** Classes, a bit each. A position fails with a blame if it fails even when all other tiles may leave alone. */
type Blame = number;

interface Played {
  readonly first: Place;
  readonly second: Place;
  /** How many pairs were asleep when it was played. */
  readonly sleepers: number;
}

/** Follows a proof that a position fails: that every line leaves `kept` pairs or more on the board. */
export class Refutation {
  isComplete = false;
  private readonly setup: Setup;
  private readonly cells: readonly Cell[];
  private readonly kept: number;
  /** Whether one tile of the middle total may stay without counting. */
  private readonly hasSpare: boolean;
  private readonly hasGhost: boolean;
  /** Upright and flipped, each laid out when it is first needed. */
  private readonly layouts: Layout[] = [];
  private isFlipped = 0;
  /** By column: how many tiles have left. */
  private readonly taken: number[];
  private readonly line: Played[] = [];
  /** The pairs that failed here or on the way here, in that order. */
  private readonly sleepers: number[] = [];
  /** By sleeping pair. */
  private readonly blames = new Map<number, Blame>();
  /** By failed position. */
  private readonly remembered = new Map<string, Blame>();

  constructor(setup: Setup, cells: readonly Cell[], kept: number) {
    const isOdd = cells.length % 2 === 1;
    this.setup = setup;
    this.cells = cells;
    this.kept = kept;
    this.hasGhost = isOdd && kept === 1;
    this.hasSpare = isOdd && kept > 1;
    this.taken = new Array(setup.cols + 1).fill(0);
  }

  restart(isFlipped: boolean): void {
    if (isFlipped && this.kept > 1) throw new Rejection("only a win reads the same backwards");
    this.isFlipped = Number(isFlipped);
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
    if (this.blames.has(pairOf(first, second))) throw new Rejection("that pair has failed already");
    for (const { cell, column, rank } of [first, second]) {
      if (rank !== this.taken[column]++) throw new Rejection(`cell ${cell} is covered`);
    }
    this.line.push({ first, second, sleepers: this.sleepers.length });
  }

  /** No tile of a wall can be the first of them to leave, so all stay, with those that they cover. */
  wall(cells: Int32Array): Blame {
    const tiles: Place[] = [];
    for (const cell of cells) tiles.push(this.remaining(cell));
    const heights = this.layout.columns.map((column) => column.length);
    for (const { column, rank } of tiles) heights[column] = Math.min(heights[column], rank);
    let blame = 0;
    for (const tile of tiles) {
      blame |= tile.class;
      for (const mate of tile.mates) {
        if (mate.rank < this.taken[mate.column]) continue;
        if (mate.column !== tile.column && mate.rank > heights[mate.column]) continue;
        const slept = this.blames.get(pairOf(tile, mate));
        if (slept === undefined) throw new Rejection(`cell ${tile.cell} could leave with cell ${mate.cell}`);
        blame |= slept;
      }
    }
    const pairs = this.pairsFrom(heights);
    if (pairs < this.kept)
      throw new Rejection(`the wall keeps ${pairs} of the ${this.kept} pairs that must stay`);
    return blame;
  }

  seen(): Blame {
    const blame = this.remembered.get(this.key);
    if (blame === undefined) throw new Rejection("this position has not failed before");
    return blame;
  }

  /** The position has failed. So have those before the last `jumps` moves, and the move before those sleeps. */
  retreat(blame: Blame, jumps: number): void {
    if (jumps < 0 || jumps > this.line.length) throw new Rejection(`it cannot take back ${jumps} moves`);
    for (let count = 0; count < jumps; count++) {
      const { first, second } = this.takeBack(blame);
      if (first.class & blame) throw new Rejection(`the pair ${first.cell} ${second.cell} shares the blame`);
    }
    if (this.line.length === 0) {
      this.isComplete = true;
      return;
    }
    const { first, second } = this.takeBack(blame);
    this.sleepers.push(pairOf(first, second));
    this.blames.set(pairOf(first, second), blame);
  }

  forget(): void {
    this.remembered.clear();
  }

  private takeBack(blame: Blame): Played {
    if (this.remembered.set(this.key, blame).size > MOST_REMEMBERED) {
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
    while (this.sleepers.length > count) this.blames.delete(this.sleepers.pop() as number);
  }

  /** The fewest pairs on a board that has every column's tiles from that height up. */
  private pairsFrom(heights: readonly number[]): number {
    const sum = pairTotal(this.setup);
    const counts: number[] = new Array(sum + 1).fill(0);
    this.layout.columns.forEach((tiles, column) => {
      for (let rank = heights[column]; rank < tiles.length; rank++) counts[tiles[rank].total]++;
    });
    let pairs = (counts[sum / 2] + (this.hasSpare ? 0 : 1)) >> 1;
    for (let total = 0; total < sum / 2; total++) pairs += Math.max(counts[total], counts[sum - total]);
    return pairs;
  }

  private remaining(cell: number): Place {
    const tile = this.layout.byCell[cell];
    if (!tile || tile.rank < this.taken[tile.column]) throw new Rejection(`cell ${cell} has no tile`);
    return tile;
  }

  private get layout(): Layout {
    this.layouts[this.isFlipped] ??= layOut(this.setup, this.cells, this.isFlipped === 1, this.hasGhost);
    return this.layouts[this.isFlipped];
  }

  private get key(): string {
    return String.fromCharCode(this.isFlipped, ...this.taken);
  }
}

/** A board has fewer than 256 cells. */
function pairOf(a: Place, b: Place): number {
  return Math.min(a.cell, b.cell) * 256 + Math.max(a.cell, b.cell);
}
