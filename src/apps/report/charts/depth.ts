import { areaY, dot, lineY, ruleX, ruleY } from "@observablehq/plot";
import type { CurvePoint, DepthRate, StudyResult } from "../../../index.ts";
import { BODY } from "../../wording/rates.ts";
import {
  ACCENT,
  BAND_OPACITY,
  type Chart,
  countFormat,
  draw,
  type Frame,
  floor,
  percentFormat,
} from "./frame.ts";

function limitedDepths({ depths = [] }: StudyResult): DepthRate[] {
  return depths.filter(({ depth }) => depth !== null);
}

export function hasDepthChart({ curve, depths = [] }: StudyResult): boolean {
  return Boolean(curve?.at(-1)?.possible) || depths.length > 1;
}

/** Whether some lengths are known only to lie between two bounds. */
export function hasBand({ curve = [] }: StudyResult): boolean {
  return curve.some(({ sure, possible }) => possible > sure);
}

function lastDepth(result: StudyResult): number {
  const { curve = [] } = result;
  const { sure = 0, possible = 0 } = curve.at(-1) ?? {};
  const body = curve.find((point) => point.sure >= sure * BODY && point.possible >= possible * BODY);
  return Math.max(1, body?.depth ?? 0, limitedDepths(result).at(-1)?.depth ?? 0);
}

/** The curve, from depth 0 to `end`. */
function steps(curve: readonly CurvePoint[], end: number): CurvePoint[] {
  const points = [{ depth: 0, sure: 0, possible: 0 }, ...curve.filter(({ depth }) => depth <= end)];
  return [...points, { ...points[points.length - 1], depth: end }];
}

/**
 * The win rate within each depth: a line for what is proved, a band for what is not ruled out, a dot with
 * its interval for each depth that was asked, and a dashed line for no limit.
 */
export function depthChart(result: StudyResult, frame: Frame): Chart {
  const end = lastDepth(result);
  const curve = result.curve ? steps(result.curve, end) : [];
  const asked = limitedDepths(result);
  const sure = (point: CurvePoint): number => point.sure / result.deals;
  const possible = (point: CurvePoint): number => point.possible / result.deals;
  const stepped = { x: "depth", curve: "step-after" } as const;
  return draw(frame, {
    x: { domain: [0, end], tickFormat: countFormat(frame.locale), insetRight: 6 },
    y: { nice: true, tickFormat: percentFormat(frame.locale) },
    marks: [
      floor(),
      result.depth === null ? ruleY([result.rate], { strokeDasharray: "4 4", strokeOpacity: 0.6 }) : null,
      areaY(curve, { ...stepped, y1: sure, y2: possible, fill: ACCENT, fillOpacity: BAND_OPACITY }),
      lineY(curve, { ...stepped, y: sure, stroke: ACCENT, strokeWidth: 2 }),
      result.curve ? null : lineY(asked, { x: "depth", y: "rate", stroke: ACCENT, strokeOpacity: 0.4 }),
      ruleX(asked, {
        x: "depth",
        y1: ({ interval }: DepthRate) => interval[0],
        y2: ({ interval }: DepthRate) => interval[1],
        stroke: ACCENT,
        strokeWidth: 2,
      }),
      dot(asked, { x: "depth", y: "rate", r: 3.5, fill: ACCENT }),
    ],
  });
}
