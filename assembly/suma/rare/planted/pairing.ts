import { job } from "../../../job";
import { Fixed } from "../../fixed";
import { SumaRule } from "../../rule";
import { chance } from "../chance";
import { CELLS, cellAt, MOST_COLUMNS } from "../grid";

export const NO_CELL = -1;

/** The pairing: each cell's partner. The spare tile of an odd set has `NO_CELL`, as has all beyond the grid. */
export const partners = changetype<Fixed<i16>>(memory.data(2 * CELLS, 2));

/** Columns whose foot has its partner in the next column of the chain. */
const chain = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
const levels = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
/** The cells of each column that are not yet spoken for. */
const unpaired = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
const odds = changetype<Fixed<f64, f64>>(memory.data(8 * MOST_COLUMNS, 8));
/** The matching polynomial of so many columns, at the point that `Pairings.prepare` finds. */
const polynomial = changetype<Fixed<f64, f64>>(memory.data(8 * (MOST_COLUMNS + 1), 8));

const CLOSE = -1;
const DEAD_END = -2;

/**
 * Draws the pairings of cells that can be played in some order. It follows a chain: the foot of a column
 * names its partner's column, whose foot does the same, until one names the column before it, and those two
 * go. To name an earlier column would be a deadlock. Each pairing comes from exactly one series of choices.
 *
 * Any odds above zero leave the estimate unbiased. These are near those of a uniform draw, to keep weights even.
 */
export class Pairings {
  private columnSum: bool = false;
  /** The odds of one more pair, between two columns of average height. */
  private pairOdds: f64 = 0;
  private left: i32 = 0;
  private chained: i32 = 0;
  private weight: f64 = 0;

  /** On endless columns, the uniform draw has the odds at which the polynomial of all columns first vanishes. */
  prepare(): void {
    this.columnSum = job.plays(SumaRule.ColumnSum);
    let low = 0.0;
    for (let step = 0.5; step > 1e-9; step /= 2) {
      if (this.evaluate(low + step)) low += step;
    }
    this.evaluate(low);
    this.pairOdds = low;
  }

  /** Fills `partners` and returns 1 ÷ the chance of that pairing, or 0 at a dead end. */
  draw(): f64 {
    this.begin();
    let length = 0;
    while (this.left > 0 || length > 1) {
      if (length <= 1) {
        chain[0] = this.tallestColumn();
        this.chained = 1 << chain[0];
        length = 1;
      }
      const column = chain[length - 1];
      const choice = this.choose(column, length > 1);
      if (choice === DEAD_END) return 0;
      if (choice === CLOSE) {
        this.chained ^= 1 << column;
        pairFeet(chain[--length - 1], column);
        continue;
      }
      unpaired[column]--;
      unpaired[choice]--;
      this.left -= 2;
      this.chained |= 1 << choice;
      if (choice === column) pairFeet(column, column);
      else chain[length++] = choice;
    }
    return this.weight;
  }

  private begin(): void {
    memory.fill(changetype<usize>(partners), 0xff, 2 * cellAt(job.cols, 0));
    memory.fill(changetype<usize>(unpaired), <u8>job.rows, job.cols);
    levels.clear(job.cols);
    this.left = job.cells & ~1;
    this.weight = 1;
    if (this.left === job.cells) return;
    unpaired[<i32>chance.below(job.cols)]--;
    this.weight = job.cols;
  }

  /** Where the partner of this column's foot is: in a column, or `CLOSE` for the one before it in the chain. */
  private choose(column: i32, mayClose: bool): i32 {
    const cols = job.cols;
    const height = unpaired[column];
    if (height === 0) return CLOSE;
    let free = 0;
    let freeCells = 0;
    for (let other = 0; other < cols; other++) {
      const cells = (this.chained >> other) & 1 ? 0 : unpaired[other];
      odds[other] = cells;
      free += i32(cells > 0);
      freeCells += cells;
    }
    const perMean = <f64>cols / this.left;
    const perCell = this.pairOdds * height * perMean * perMean;
    // All odds are in units of one cell of a free column.
    const unit = free
      ? (perCell * polynomial[free - 1] * freeCells * perMean) / (polynomial[free] * free)
      : 1;
    const closing = mayClose ? polynomial[free + 1] / polynomial[free] / unit : 0;
    if (this.columnSum) odds[column] = (perCell * (height - 1)) / unit;

    let total = closing;
    for (let other = 0; other < cols; other++) total += odds[other];
    if (total === 0) return DEAD_END;
    const drawn = chance.below(total);
    let choice = CLOSE;
    for (let sum = closing; sum <= drawn; sum += odds[choice]) choice++;
    this.weight *= total / (choice === CLOSE ? closing : odds[choice]);
    return choice;
  }

  private tallestColumn(): i32 {
    let tallest = 0;
    for (let column = 1; column < job.cols; column++) {
      if (unpaired[column] > unpaired[tallest]) tallest = column;
    }
    return tallest;
  }

  /** Fills `polynomial`, and tells whether it is all above zero. */
  private evaluate(pairOdds: f64): bool {
    const alone = this.columnSum ? 1 - pairOdds : 1;
    polynomial[0] = 1;
    polynomial[1] = alone;
    for (let columns = 2; columns <= job.cols; columns++) {
      polynomial[columns] =
        alone * polynomial[columns - 1] - (columns - 1) * pairOdds * polynomial[columns - 2];
      if (polynomial[columns] <= 0) return false;
    }
    return true;
  }
}

function pairFeet(first: i32, second: i32): void {
  const one = cellAt(first, levels[first]++);
  const other = cellAt(second, levels[second]++);
  partners[one] = other;
  partners[other] = one;
}
