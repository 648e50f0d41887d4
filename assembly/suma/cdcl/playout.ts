import { baseOf, board, columnOf, MOST_COLUMNS, NO_CELL } from "../board";
import { Fixed } from "../fixed";
import { clearLine, extendLine } from "../line";
import { graph, uprightCellOf } from "./graph";
import { liveSlots } from "./trail";

const feet = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));

export function tilesLeaving(): i32 {
  let tiles = 0;
  for (let column = 0; column < board.columns; column++) tiles += graph.endOf(column, 1) - baseOf[column];
  return tiles;
}

/** Records the line of a pairing without a deadlock. Its pairs may be played in any order in which they come free. */
export function playOut(): void {
  clearLine();
  for (let column = 0; column < board.columns; column++) feet[column] = baseOf[column];
  for (let left = tilesLeaving(), column = 0; left > 0; column = (column + 1) % board.columns) {
    const foot = feet[column];
    if (foot === graph.endOf(column, 1)) continue;
    const mate = graph.mateIn(foot, liveSlots[foot]);
    if (mate !== foot + 1 && mate !== feet[columnOf[mate]]) continue;
    feet[column]++;
    feet[columnOf[mate]]++;
    left -= 2;
    const first = uprightCellOf[foot];
    const second = uprightCellOf[mate];
    if (first !== NO_CELL && second !== NO_CELL) extendLine(first, second);
  }
}
