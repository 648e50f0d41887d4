import type { Cell } from "../games/tile.ts";
import type { Board } from "./board.ts";

/** What differs between the games in their text. */
export interface Notation {
  /** Whether one row of this many cells can be a whole deal. */
  fitsOneRow(cells: number): boolean;
  /** The suits of the board's set. Throws unless the position is possible. */
  examine(board: Board): number;
  /** The cell as a position holds it. */
  canonical(cell: Cell): Cell;
}
