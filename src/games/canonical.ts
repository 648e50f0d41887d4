import type { Position } from "./position.ts";

export const SPACE = 0x20;
export const DOT = 0x2e;
export const ZERO = 0x30;
export const BAR = 0x7c;

/** The text is made in one piece from these, since a string joined from many must be flattened to be written. */
const codes: number[] = [];

function putFace(at: number, face: number): number {
  if (face > 9) codes[at++] = ZERO + Math.floor(face / 10);
  codes[at] = ZERO + (face > 9 ? face % 10 : face);
  return at + 1;
}

/** Deal text for a position that is known to be possible. */
export function dealText({ rows, cols, cells }: Position, betweenRows = " / "): string {
  let end = 0;
  for (let row = 0; row < rows; row++) {
    for (let at = 0; row > 0 && at < betweenRows.length; at++) codes[end++] = betweenRows.charCodeAt(at);
    for (let col = 0; col < cols; col++) {
      const cell = cells[row * cols + col];
      if (col > 0) codes[end++] = SPACE;
      if (!cell) codes[end++] = DOT;
      else {
        end = putFace(end, cell[0]);
        codes[end] = BAR;
        end = putFace(end + 1, cell[1]);
      }
    }
  }
  if (codes.length !== end) codes.length = end;
  const text = String.fromCharCode(...codes);
  return rows === 1 ? `${text} /` : text;
}
