import type { Position } from "../position.ts";
import { formatTile } from "../tile.ts";

export interface FormatOptions {
  /** `line`, the default, is the canonical form; `rows` puts each row on a line of its own. */
  readonly layout?: "line" | "rows" | undefined;
}

export function formatDeal({ rows, cols, cells }: Position, { layout }: FormatOptions = {}): string {
  const betweenRows = layout === "rows" ? "\n" : " / ";
  let text = "";
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (at > 0) text += at % cols === 0 ? betweenRows : " ";
    text += cell ? formatTile(cell) : ".";
  }
  return rows === 1 ? `${text} /` : text;
}
