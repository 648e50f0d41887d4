import { dot, gridX, ruleY } from "@observablehq/plot";
import { type Chart, draw, type Frame, percentFormat } from "./frame.ts";

export interface SizeRate {
  readonly size: string;
  /** The rules and depth. */
  readonly series: string;
  readonly rate: number;
  readonly interval: readonly [number, number];
}

/** What the charts of one game share, so that they can be read against each other. */
export interface SizeScales {
  /** Each series, with its colour. */
  readonly colours: ReadonlyMap<string, string>;
  readonly highest: number;
}

/** A row for each size, in the order given, with a dot and an interval for each series. */
export function sizeChart(rates: readonly SizeRate[], { colours, highest }: SizeScales, frame: Frame): Chart {
  const sizes = [...new Set(rates.map(({ size }) => size))];
  const step = colours.size > 1 ? 6 : 0;
  const marks = [...colours].flatMap(([name, colour], order) => {
    const own = rates.filter(({ series }) => series === name);
    const shared = { y: "size", dy: (order - (colours.size - 1) / 2) * step };
    return [
      ruleY(own, {
        ...shared,
        x1: ({ interval }: SizeRate) => interval[0],
        x2: ({ interval }: SizeRate) => interval[1],
        stroke: colour,
        strokeWidth: 2,
      }),
      dot(own, { ...shared, x: "rate", r: 3.5, fill: colour }),
    ];
  });
  return draw(frame, {
    height: 50 + sizes.length * (22 + step * (colours.size - 1)),
    marginTop: 8,
    marginLeft: 110,
    x: { domain: [0, highest], nice: true, tickFormat: percentFormat(frame.locale) },
    y: { type: "point", domain: sizes, label: null, grid: true, tickPadding: 10 },
    marks: [gridX(), marks],
  });
}
