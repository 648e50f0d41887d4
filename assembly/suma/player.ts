import { job } from "../job";
import { outcome } from "../outcome";
import { chance, Player } from "../player";
import { SumaRule } from "./rule";

const MOST_COLUMNS = 32;
const MOST_PIPS = 36;
const NO_FACE = 255;

/** The tiles left in each column. */
const HEIGHTS = memory.data(MOST_COLUMNS);
/** For each count of pips, a mask of the columns whose foot has it. */
const FEET = memory.data(4 * (MOST_PIPS + 1), 4);
/** The moves to choose from:  | second column: 8 | first column: 8 |. A column sum names its column twice. */
const CHOICES = memory.data(MOST_COLUMNS * (MOST_COLUMNS + 1), 2);

function heightOf(col: i32): i32 {
  return load<u8>(col, HEIGHTS);
}

export class SumaPlayer extends Player {
  private deal: usize = 0;
  private choices: u32 = 0;
  private bestWorth: i32 = 0;

  prepare(): void {}

  play(deal: usize): bool {
    let tiles = this.lay(deal);
    for (; tiles > 1; tiles -= 2) {
      this.listMoves(Player.movesGreedily());
      if (this.choices === 0) return false;
      const move: i32 = load<u16>(2 * chance.pick(this.choices), CHOICES);
      this.takeFoot(move & 255);
      this.takeFoot(move >> 8);
      outcome.length++;
    }
    return true;
  }

  /** Returns the number of tiles. */
  private lay(deal: usize): i32 {
    this.deal = deal;
    memory.fill(FEET, 0, 4 * (MOST_PIPS + 1));
    let tiles = 0;
    for (let col = 0; col < job.cols; col++) {
      let height = job.rows;
      while (height > 0 && load<u8>(this.cellAt(col, height)) === NO_FACE) height--;
      store<u8>(col, height, HEIGHTS);
      this.toggleFoot(col);
      tiles += height;
    }
    return tiles;
  }

  /** By their left column; within that, the column sum comes first. */
  @inline private listMoves(isGreedy: bool): void {
    const total = 2 * (job.suits - 1);
    this.choices = 0;
    this.bestWorth = 0;
    for (let col = 0; col < job.cols; col++) {
      const height = heightOf(col);
      if (height === 0) continue;
      const wanted = total - this.pipsAt(col, height);
      if (job.plays(SumaRule.ColumnSum) && height > 1 && this.pipsAt(col, height - 1) === wanted)
        this.offer(col, col, isGreedy ? 2 * height - 1 : 0);
      for (let others = load<u32>(4 * wanted, FEET) & (-2 << col); others; others &= others - 1) {
        const other: i32 = ctz(others);
        this.offer(col, other, isGreedy ? height + heightOf(other) : 0);
      }
    }
  }

  /** Keeps the moves of most worth. A greedy move is worth its two tiles and those above each. */
  @inline private offer(first: i32, second: i32, worth: i32): void {
    if (worth < this.bestWorth) return;
    if (worth > this.bestWorth) this.choices = 0;
    this.bestWorth = worth;
    store<u16>(2 * this.choices++, first | (second << 8), CHOICES);
  }

  @inline private takeFoot(col: i32): void {
    this.toggleFoot(col);
    store<u8>(col, heightOf(col) - 1, HEIGHTS);
    this.toggleFoot(col);
  }

  @inline private toggleFoot(col: i32): void {
    if (heightOf(col) === 0) return;
    const feet = FEET + 4 * this.pipsAt(col, heightOf(col));
    store<u32>(feet, load<u32>(feet) ^ (1 << col));
  }

  /** The cell that is a column's foot at this height. */
  @inline private cellAt(col: i32, height: i32): usize {
    return this.deal + 2 * ((height - 1) * job.cols + col);
  }

  @inline private pipsAt(col: i32, height: i32): i32 {
    const cell = this.cellAt(col, height);
    return <i32>load<u8>(cell) + <i32>load<u8>(cell, 1);
  }
}
