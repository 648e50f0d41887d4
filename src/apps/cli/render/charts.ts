// The charts of `study --optimal`.

import type { CurvePoint } from "../../../index.ts";
import { grouped, percent } from "../../wording/numbers.ts";
import { BODY } from "../../wording/rates.ts";
import { accent, bar, dim, table, width } from "./style.ts";

const MOST_BINS = 20;

/** The least factor times a power of ten that reaches `least`. */
function roundStep(least: number, factors: readonly number[]): number {
  for (let power = 1; ; power *= 10) {
    const factor = factors.find((each) => each * power >= least);
    if (factor) return factor * power;
  }
}

/** `counts` maps each length to how many deals have it. */
export function histogram(title: string, counts: Readonly<Record<number, number>>): string {
  const entries = Object.entries(counts).map(([length, count]) => [Number(length), count] as const);
  const total = entries.reduce((sum, [, count]) => sum + count, 0);
  const [least, greatest] = [entries[0][0], entries[entries.length - 1][0]];
  let seen = 0;
  const bodyEnd = entries.find(([, count]) => {
    seen += count;
    return seen >= total * BODY;
  })?.[0];
  const end = greatest - least < MOST_BINS ? greatest : (bodyEnd ?? greatest);
  // Even steps, since all the lines of one board have the same parity.
  const step = roundStep((end - least + 1) / MOST_BINS, [1, 2, 4, 6]);
  const first = least - (least % step);
  const bins = new Array<number>(Math.floor((end - first) / step) + 1).fill(0);
  for (const [length, count] of entries)
    bins[Math.min(bins.length - 1, Math.floor((length - first) / step))] += count;

  const tallest = Math.max(...bins);
  const rows = bins.map((count, bin) => {
    const from = first + bin * step;
    const to = bin === bins.length - 1 ? greatest : from + step - 1;
    const drawn = accent(bar(count / tallest, Math.max(10, Math.min(44, width() - 36))));
    return [from === to ? `${from}` : `${from}–${to}`, grouped(count), percent(count / total), drawn];
  });
  return table([title, "deals", "share", ""], rows);
}

const CURVE_ROWS = 10;
const RISING = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const TICK_COLUMNS = 10;

/** The share of deals won within each depth: solid where proved, shaded where it may reach. */
export function depthCurve(curve: readonly CurvePoint[], deals: number): string {
  const last = curve[curve.length - 1];
  const bodyEnd = (curve.find(({ sure }) => sure >= last.sure * BODY) ?? last).depth;
  const mostColumns = Math.max(20, Math.min(70, width() - 12));
  const step = Math.ceil((bodyEnd + 1) / mostColumns);
  const columns = Math.min(mostColumns, Math.ceil((bodyEnd / step + 1) / TICK_COLUMNS) * TICK_COLUMNS) + 1;
  const points = Array.from({ length: columns }, (_, column) =>
    curve.findLast(({ depth }) => depth <= column * step),
  );
  const percentPerRow = roundStep((last.possible / deals) * (100 / CURVE_ROWS), [1, 2, 4, 6, 8]);
  const dealsPerRow = (deals * percentPerRow) / 100;

  const lines: string[] = [];
  for (let row = Math.ceil(last.possible / dealsPerRow) - 1; row >= 0; row--) {
    const eighths = (count = 0): number =>
      Math.max(0, Math.min(8, Math.round((count / dealsPerRow - row) * 8)));
    const cells = points.map((point) => {
      const [sure, possible] = [eighths(point?.sure), eighths(point?.possible)];
      return possible - sure >= 4 ? "░" : RISING[sure];
    });
    if (row > 0 && cells.every((cell) => cell === " ")) continue;
    lines.push(
      `${dim(`${`${(row + 1) * percentPerRow}%`.padStart(6)} ┤`)}${accent(cells.join("").trimEnd())}`,
    );
  }
  const ticks = Array.from(
    { length: Math.ceil(columns / TICK_COLUMNS) },
    (_, tick) => tick * TICK_COLUMNS * step,
  );
  const axis = ticks.map(() => "┬".padEnd(TICK_COLUMNS, "─")).join("");
  const labels = ticks.map((depth) => String(depth).padEnd(TICK_COLUMNS)).join("");
  return [...lines, dim(`       └${axis.slice(0, columns)}`), dim(`        ${labels.trimEnd()}`)].join("\n");
}
