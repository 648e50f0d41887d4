// Writes the entries of a certificate. docs/formats.md has their format.

import { evidence } from "../../evidence";
import { job } from "../../job";
import { Board, FIRST_TILE } from "../board";
import { Grid, NO_SIDE } from "../grid";
import { Scope } from "../shortest/trip/scope";

/** As an entry's moves: its boards are lost. */
export const FOR_EVER = i32.MAX_VALUE;
/** For each side of the hole, the id of the entry that its move leads to, or 0. */
export const STEPS_BYTES: usize = 16;

export class Entry {
  /** All but its tiles. `back` is the cell whose tile is not to move, or else the hole. */
  static begin(id: i32, moves: i32, hole: u32, double: u32, back: u32, steps: usize): void {
    evidence.begin(moves === FOR_EVER ? "l" : "n");
    evidence.number(id);
    if (moves !== FOR_EVER) evidence.number(moves);
    Entry.marks(hole, double, back);
    Entry.steps(hole, steps);
  }

  /** Up to its hole. */
  static beginScoped(id: i32, moves: i32, scope: u32): void {
    const cut = Scope.cut(scope);
    evidence.begin("c");
    evidence.number(id);
    evidence.number(moves);
    Entry.cell(cut);
    Entry.cell(Scope.side(scope) === NO_SIDE ? cut : Grid.neighbour(cut, Scope.side(scope)));
    evidence.number(Scope.owed(scope));
    evidence.number(Scope.pending(scope));
    evidence.number(Scope.deepest(scope));
  }

  @inline static marks(hole: u32, double: u32, back: u32): void {
    Entry.cell(hole);
    Entry.cell(double);
    Entry.cell(back);
  }

  @inline static steps(hole: u32, steps: usize): void {
    evidence.number(popcnt(i32x4.bitmask(i32x4.ne(v128.load(steps), i32x4.splat(0)))));
    for (let side: u32 = 0; side < 4; side++) {
      const next = load<i32>(steps + side * 4);
      if (!next) continue;
      Entry.cell(Grid.neighbour(hole, side));
      evidence.number(next);
    }
  }

  /** The double and wildcards go unnamed. */
  @inline static tile(board: usize, cell: u32): void {
    const tile = Board.at(board, cell);
    if (tile < FIRST_TILE) return;
    Entry.cell(cell);
    Entry.cell(tile - FIRST_TILE);
  }

  static endWithBoard(board: usize): void {
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) Entry.tile(board, cell);
    evidence.end();
  }

  /** The last line. */
  static start(id: i32): void {
    evidence.begin("s");
    evidence.number(id);
    evidence.end();
  }

  @inline static cell(cell: u32): void {
    evidence.cell(Grid.placeOf(cell));
  }
}
