import { dot, gridX, ruleY, text } from "@observablehq/plot";
import { type Chart, draw, type Frame, percentFormat } from "./frame.ts";

export interface SizeRate {
  readonly size: string;
  /** What tells it from the other rates of its size. */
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

const SIZE_MARGIN = 110;
/** The pixels of a letter in a series' name, and of a line of them. */
const [LETTER, LINE] = [6.6, 12];

/** A row for each rate, in the order given, with a dot and an interval. Several series are each named on their rows. */
export function sizeChart(rates: readonly SizeRate[], { colours, highest }: SizeScales, frame: Frame): Chart {
  const letters = Math.floor((frame.width - SIZE_MARGIN - 10) / LETTER);
  const names = rates.map(({ series }) => (colours.size > 1 ? wrapped(series, letters) : []));
  const above = LINE * Math.max(...names.map(({ length }) => length));
  const y = [...rates.keys()];
  const colour = ({ series }: SizeRate): string | undefined => colours.get(series);
  const sizeAt = (row: number): string => (rates[row].size === rates[row - 1]?.size ? "" : rates[row].size);
  return draw(frame, {
    height: 50 + above + rates.length * (22 + above),
    marginTop: 8 + above,
    marginLeft: SIZE_MARGIN,
    x: { domain: [0, highest], nice: true, tickFormat: percentFormat(frame.locale) },
    y: { type: "point", domain: y, label: null, grid: true, tickPadding: 10, tickFormat: sizeAt },
    marks: [
      gridX(),
      ruleY(rates, {
        y,
        x1: ({ interval }: SizeRate) => interval[0],
        x2: ({ interval }: SizeRate) => interval[1],
        stroke: colour,
        strokeWidth: 2,
      }),
      dot(rates, { y, x: "rate", r: 3.5, fill: colour }),
      above > 0
        ? text(
            names.map((lines) => lines.join("\n")),
            { y, frameAnchor: "left", lineAnchor: "bottom", dx: 3, dy: -8 },
          )
        : null,
    ],
  });
}

/** Lines of at most so many letters, broken at commas. */
function wrapped(name: string, letters: number): string[] {
  return name.match(new RegExp(`\\S.{0,${letters - 2}}(,|$)|\\S[^,]*,?`, "g")) ?? [];
}
