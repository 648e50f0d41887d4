import { job } from "../../job";
import { Board, DOUBLE, HOLE } from "../board";
import { Grid } from "../grid";
import { CarrilPruning } from "../pruning";

/**
 * The nearest tile that keeps the double from the last column for ever, or else `HOLE`. On two rows, tiles pass each
 * other only by sharing a column, where both their faces touch. So the double passes no tile that has its suit.
 */
export function impassableTile(board: usize): u32 {
  if (job.rows !== 2 || !job.uses(CarrilPruning.DeadlockDetection | CarrilPruning.Projection)) return HOLE;
  const cols: u32 = job.cols;
  for (let col = (Grid.placeOf(Board.find(board, DOUBLE)) % cols) + 1; col < cols; col++) {
    for (let place = col; place < 2 * cols; place += cols) {
      const tile = Board.at(board, Grid.cellAt(place));
      if (Board.faces(tile) & Board.faces(DOUBLE)) return tile;
    }
  }
  return HOLE;
}
