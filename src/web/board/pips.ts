// How each face is drilled, for a tile that lies flat, in a square of 100.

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

/** As in large sets, each face has a colour, and neighbouring counts are far apart in hue. */
const COLOURS = `#555b63 #0f7fb5 #2c7d32 #c8281f #8a4a12 #1b3c9e #23262b #8e2f9e #0b7568 #b0245f
  #c25400 #3d3f94 #5d6f00 #a3161b #00728f #6f3bb5 #1d6b3a #9c5a00 #23262b`.split(/\s+/);

export interface Pips {
  /** A stroke of no length for each pip, to be drawn with round caps. */
  readonly path: string;
  readonly diameter: number;
  readonly colour: string;
}

function drill(pattern: string, face: number): Pips {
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
      mark === "o" ? `M${place(at, row.length).toFixed(1)} ${heights[order].toFixed(1)}h0` : "",
    ),
  );
  return { path: strokes.join(""), diameter, colour: COLOURS[face] };
}

export const PIPS: readonly Pips[] = PATTERNS.map(drill);
