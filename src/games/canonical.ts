import { LIMITS } from "./limits.ts";
import { type Position, packedCells, type Size } from "./position.ts";
import { formatTile, NO_TILE, tile } from "./tile.ts";

export const SPACE = 0x20;
export const DOT = 0x2e;
export const ZERO = 0x30;
export const BAR = 0x7c;

/** The text is made in one piece from these, since a string joined from many must be flattened to be written. */
const codes = new Uint8Array(16 * LIMITS.maxSide ** 2);
const view = new DataView(codes.buffer);
const decoder = new TextDecoder();

/** The bytes of "0|0 ", the first in the lowest. */
export const BLANK_TILE = ZERO | (BAR << 8) | (ZERO << 16) | (SPACE << 24);

/** Writes a packed cell and a space, and returns where they end. */
function putCell(at: number, cell: number): number {
  const first = cell & 0xff;
  const second = cell >> 8;
  if (first < 10 && second < 10) {
    view.setInt32(at, BLANK_TILE + first + (second << 16), true);
    return at + 4;
  }
  if (cell !== NO_TILE) return putText(putText(at, formatTile(tile(first, second))), " ");
  view.setUint16(at, DOT | (SPACE << 8), true);
  return at + 2;
}

function putText(at: number, text: string): number {
  for (let each = 0; each < text.length; each++) codes[at + each] = text.charCodeAt(each);
  return at + text.length;
}

/** Deal text for a position that is known to be possible. */
export function dealText(position: Position, betweenRows?: string): string {
  return packedText(position, packedCells(position), betweenRows);
}

export function packedText({ rows, cols }: Size, cells: readonly number[], betweenRows = " / "): string {
  let end = 0;
  for (let row = 0; row < rows; row++) {
    if (row > 0) end = putText(end - 1, betweenRows);
    for (let col = 0; col < cols; col++) end = putCell(end, cells[row * cols + col]);
  }
  const text = decoder.decode(codes.subarray(0, end - 1));
  return rows === 1 ? `${text} /` : text;
}
