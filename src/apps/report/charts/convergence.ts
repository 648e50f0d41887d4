import { areaY, gridY, lineY } from "@observablehq/plot";
import type { StudyResult } from "../../../index.ts";
import { ACCENT, BAND_OPACITY, type Chart, countFormat, draw, type Frame, percentFormat } from "./frame.ts";

export type Estimate = Pick<StudyResult, "deals" | "rate" | "interval">;

/** The estimate and its interval as the deals add up. */
export function convergenceChart(estimates: readonly Estimate[], frame: Frame): Chart {
  // The first intervals are so wide that they would flatten the rest.
  const settled = estimates.slice(Math.floor(estimates.length / 20));
  const ends = settled.flatMap(({ interval }) => interval);
  return draw(frame, {
    marginLeft: 60,
    x: { zero: true, tickFormat: countFormat(frame.locale) },
    y: {
      domain: [Math.min(...ends), Math.max(...ends)],
      nice: true,
      tickFormat: percentFormat(frame.locale),
    },
    marks: [
      gridY(),
      areaY(estimates, {
        x: "deals",
        y1: ({ interval }: Estimate) => interval[0],
        y2: ({ interval }: Estimate) => interval[1],
        fill: ACCENT,
        fillOpacity: BAND_OPACITY,
        clip: true,
      }),
      lineY(estimates, { x: "deals", y: "rate", stroke: ACCENT, strokeWidth: 2, clip: true }),
    ],
  });
}
