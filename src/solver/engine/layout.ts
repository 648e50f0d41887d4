import type { Setup } from "../../games/position.ts";
import { rulesOf } from "../../games/setup.ts";
import { turnPacked } from "../../games/tile.ts";

/**
 * A board as the core sees it. The core knows flat tiles only, so an upright board is reflected:
 * a|b at row r, column c becomes b|a at row C−1−c, column R−1−r.
 */
export class Layout {
  readonly reflected: boolean;
  readonly rows: number;
  readonly cols: number;
  /** For each of the core's cells, the position's. */
  readonly sources: Uint8Array;
  private readonly scratch: Uint16Array;

  constructor(setup: Setup) {
    const { rows, cols } = setup;
    this.reflected = rulesOf(setup).some(({ isOn, inCore }) => isOn && inCore === "reflection");
    [this.rows, this.cols] = this.reflected ? [cols, rows] : [rows, cols];
    this.scratch = new Uint16Array(rows * cols);
    this.sources = Uint8Array.from(this.scratch, (_, cell) =>
      this.reflected ? (rows - 1 - (cell % rows)) * cols + (cols - 1 - Math.floor(cell / rows)) : cell,
    );
  }

  /** Rewrites the first `count` boards in `boards` as the core wants them. */
  orient(boards: Uint16Array, count: number): void {
    if (!this.reflected) return;
    const { sources, scratch } = this;
    const cells = sources.length;
    for (let at = 0; at < count * cells; at += cells) {
      for (let cell = 0; cell < cells; cell++) scratch[cell] = turnPacked(boards[at + sources[cell]]);
      boards.set(scratch, at);
    }
  }
}
