import type { Position } from "./position.ts";
import { formatTile } from "./tile.ts";

/** Deal text for a position that is known to be possible. */
export function dealText({ rows, cols, cells }: Position, betweenRows = " / "): string {
  let text = "";
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (at > 0) text += at % cols === 0 ? betweenRows : " ";
    text += cell ? formatTile(cell) : ".";
  }
  return rows === 1 ? `${text} /` : text;
}
