import { rectY, text } from "@observablehq/plot";
import type { StudyResult } from "../../../index.ts";
import { ACCENT, type Chart, countFormat, draw, type Frame, floor } from "./frame.ts";

const MOST_BARS = 60;

export interface Bar {
  /** The least and the greatest length in it. */
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export function hasLengthChart({ lengths = {} }: StudyResult): boolean {
  return Object.keys(lengths).length > 0;
}

/** Every bar spans equally many possible lengths, although all the lines of a Carril board share a parity. */
export function lengthBars(lengths: Readonly<Record<number, number>>): { bars: Bar[]; spacing: number } {
  const seen = Object.keys(lengths).map(Number);
  const [least, greatest] = [seen[0], seen[seen.length - 1]];
  const spacing = seen.length > 1 && seen.every((length) => (length - least) % 2 === 0) ? 2 : 1;
  const span = spacing * Math.ceil(((greatest - least) / spacing + 1) / MOST_BARS);
  const counts = new Map<number, number>();
  for (const length of seen) {
    const from = length - ((length - least) % span);
    counts.set(from, (counts.get(from) ?? 0) + lengths[length]);
  }
  return { bars: [...counts].map(([from, count]) => ({ from, to: from + span - spacing, count })), spacing };
}

/** Deals by the proved length of their optimal line. The others tend to be the long ones, and have a hollow bar at the end. */
export function lengthChart({ lengths = {}, unproved = 0 }: StudyResult, frame: Frame): Chart {
  const { bars, spacing } = lengthBars(lengths);
  const format = countFormat(frame.locale);
  const end = bars[bars.length - 1].to + spacing / 2;
  const width = Math.max(spacing, (end - bars[0].from) / 25);
  const hollow = unproved > 0 ? [unproved] : [];
  return draw(frame, {
    x: { tickFormat: (length: number) => (length > end ? "" : format(length)) },
    y: { nice: true, tickFormat: format },
    marks: [
      floor(),
      rectY(bars, {
        x1: ({ from }: Bar) => from - spacing / 2,
        x2: ({ to }: Bar) => to + spacing / 2,
        y: "count",
        fill: ACCENT,
        insetLeft: 0.5,
        insetRight: 0.5,
        title: ({ from, to, count }: Bar) =>
          `${from === to ? from : `${from}–${to}`}: ${count.toLocaleString(frame.locale)}`,
      }),
      rectY(hollow, {
        x1: end + width,
        x2: end + 2 * width,
        y2: hollow,
        y1: 0,
        stroke: ACCENT,
        strokeDasharray: "3 2",
      }),
      text(hollow, { x: end + 1.5 * width, y: hollow, text: () => "?", dy: -8 }),
    ],
  });
}
