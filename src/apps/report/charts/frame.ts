// What every chart shares. Colours are CSS variables of the page around it, so charts follow its theme.

import { gridY, type Markish, type PlotOptions, plot, ruleY } from "@observablehq/plot";

export type Chart = ReturnType<typeof plot>;

export interface Frame {
  readonly document: Document;
  readonly width: number;
  /** For numbers. */
  readonly locale: string;
  /** What the chart shows, for those who cannot see it. */
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
}

export const ACCENT = "var(--accent)";
export const BAND_OPACITY = 0.2;

export function percentFormat(locale: string): (share: number) => string {
  return new Intl.NumberFormat(locale, { style: "percent", maximumSignificantDigits: 6 }).format;
}

export function countFormat(locale: string): (count: number) => string {
  const { format } = new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 4 });
  return (count) => (Number.isInteger(count) ? format(count) : "");
}

export function draw(frame: Frame, options: PlotOptions): Chart {
  const { document, width, title, xLabel, yLabel } = frame;
  const chart = plot({
    document,
    width,
    height: 250,
    marginTop: 30,
    marginBottom: 42,
    marginLeft: 52,
    ariaLabel: title,
    style: { fontFamily: "inherit", fontSize: "12px", overflow: "visible" },
    ...options,
    x: { label: xLabel, labelAnchor: "center", labelArrow: "none", ...options.x },
    y: { label: yLabel, labelArrow: "none", tickSize: 0, ...options.y },
  });
  chart.setAttribute("role", "img");
  for (const part of chart.children) part.setAttribute("aria-hidden", "true");
  return chart;
}

/** Faint lines at the ticks, and a firm one at zero. */
export function floor(): Markish[] {
  return [gridY(), ruleY([0], { strokeOpacity: 0.5 })];
}
