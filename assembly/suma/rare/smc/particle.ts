import { job } from "../../../job";
import { Fixed } from "../../fixed";
import { chance } from "../chance";
import { before, bit, CELLS, cellAt, firstCell, MOST_STEPS, secondCell } from "../grid";
import { drawTotal, fillStock, MOST_TOTALS, NO_TOTAL, pairTotal } from "../set";

// After a particle's fields come its arrays.
const PARTNERS = 32;
const NAMES = PARTNERS + 2 * CELLS;
const TOTALS = NAMES + 2 * (MOST_STEPS + 1);
const STEPS = TOTALS + CELLS;
const STOCK = STEPS + CELLS;
export const PARTICLE_BYTES = (STOCK + MOST_TOTALS + 63) & ~63;

/** The spare tile's partner: a cell above the first column, which is never gone. */
const NO_PARTNER = 31;

/** The end of a game that can be won. It grows backwards, by a pair at each step, until it is a whole deal. */
@final
@unmanaged
export class Particle {
  position: u64;
  /** The moves from there that keep it winnable. */
  winning: u64;
  /** Of its last step alone. */
  weight: f64;
  /** As the guide judged it after that step. */
  promise: f64;

  /** For each cell, the one that was laid with it. Those pairs are a win. */
  @inline get partners(): Fixed<u16> {
    return changetype<Fixed<u16>>(changetype<usize>(this) + PARTNERS);
  }

  /** For each step, a number that only the particles descended from that step share. */
  @inline get names(): Fixed<u16> {
    return changetype<Fixed<u16>>(changetype<usize>(this) + NAMES);
  }

  @inline get totals(): Fixed<u8> {
    return changetype<Fixed<u8>>(changetype<usize>(this) + TOTALS);
  }

  /** For each cell, the step that laid it, from 1. */
  @inline get steps(): Fixed<u8> {
    return changetype<Fixed<u8>>(changetype<usize>(this) + STEPS);
  }

  /** For each total, the tiles not yet laid. */
  @inline private get stock(): Fixed<u8> {
    return changetype<Fixed<u8>>(changetype<usize>(this) + STOCK);
  }

  /** The ways to take two pairs of one class from the stock, in order. A middle pair can swap tiles in two ways. */
  get clashesInStock(): i32 {
    const middle = job.suits - 1;
    let clashes = this.stock[middle] * ((this.stock[middle] >> 1) - 1);
    for (let total = 0; total < middle; total++) clashes += this.stock[total] * (this.stock[total] - 1);
    return clashes;
  }

  /** Starts from a game that is won: an empty board, or the spare tile atop any column. */
  begin(): void {
    memory.fill(changetype<usize>(this), 0, PARTICLE_BYTES);
    memory.fill(changetype<usize>(this.totals), NO_TOTAL, CELLS);
    fillStock(this.stock);
    for (let column = 0; column < job.cols; column++) this.position += bit(6 * column) * job.rows;
    if ((job.cells & 1) === 0) return;
    const column = <i32>chance.below(job.cols);
    this.position -= bit(6 * column);
    this.totals[cellAt(column, job.rows - 1)] = job.suits - 1;
    this.partners[cellAt(column, job.rows - 1)] = NO_PARTNER;
  }

  /** Lays two matching tiles, drawn uniformly, where this move would take them from. */
  takeBack(move: i32, step: i32, name: i32): void {
    this.position = before(this.position, move);
    const one = firstCell(this.position, move);
    const other = secondCell(this.position, move);
    const total = drawTotal(this.stock, (job.cells & ~1) - 2 * (step - 1), 0);
    this.lay(one, total, other, step);
    this.lay(other, pairTotal() - total, one, step);
    this.names[step] = name;
  }

  copy(source: Particle): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), PARTICLE_BYTES);
  }

  private lay(cell: i32, total: i32, partner: i32, step: i32): void {
    this.stock[total]--;
    this.totals[cell] = total;
    this.partners[cell] = partner;
    this.steps[cell] = step;
  }
}
