// How each face is drilled, for a tile that lies flat, in a square of 100.

import { checkInteger } from "../../games/check.ts";

/** Rows from the top, each spread over the same width. A space inside a row is a place with no pip. */
const PATTERNS: readonly string[] = [
  "",
  "o",
  "  o/   /o  ",
  "  o/ o /o  ",
  "o o/o o",
  "o o/ o /o o",
  "ooo/ooo",
  "ooo/ o /ooo",
  "ooo/o o/ooo",
  "ooo/ooo/ooo",
  "oooo/o  o/oooo",
  "oooo/ooo/oooo",
  "oooo/oooo/oooo",
  "oooo/o  o/o/o  o/oooo",
  "oooo/o o o/o o o/oooo",
  "oooo/oooo/o o o/oooo",
  "oooo/oooo/oooo/oooo",
  "oooo/oooo/ooooo/oooo",
  "ooooo/oooo/oooo/ooooo",
];

export interface Pips {
  /** SVG path data: a stroke for each pip, to be drawn `diameter` wide with round caps. */
  readonly path: string;
  readonly diameter: number;
}

export function drawFace(face: number): Pips {
  const pattern = PATTERNS[checkInteger("face", face, 0, PATTERNS.length - 1)];
  const [diameter, span] = face < 10 ? [19, 52] : face < 13 ? [16, 60] : face < 17 ? [14.5, 63] : [13, 66];
  const place = (order: number, count: number): number =>
    count > 1 ? 50 + span * (order / (count - 1) - 0.5) : 50;
  const rows = pattern.split("/");
  // The lone pip of 13 sits between the rows, not in one of its own.
  const heights =
    face === 13
      ? [0, 1, 1.5, 2, 3].map((row) => place(row, 4))
      : rows.map((_, row) => place(row, rows.length));
  const strokes = rows.flatMap((row, order) =>
    [...row].map((mark, at) =>
      // Some converters to PDF drop a stroke of no length.
      mark === "o" ? `M${+place(at, row.length).toFixed(1)} ${+heights[order].toFixed(1)}h.01` : "",
    ),
  );
  return { path: strokes.join(""), diameter };
}
