// A rare study's result, in the words that the terminal and the report share.

import { type RareResult, RELIABILITY } from "../../index.ts";
import { compact, counted, grouped } from "./numbers.ts";

/** The interval's half-width, as a share of the rate. */
export function relativeMargin({ rate, interval: [low, high] }: RareResult): number {
  return (high - low) / (2 * (rate ?? 0));
}

/** 0.0127%, or 5.93e-8%, to as many figures as the interval makes worth showing. */
export function smallPercent(share: number | null, result: RareResult): string {
  if (share === null) return "–";
  if (share === 0 || share === 1) return `${share * 100}%`;
  const figures = result.reliable ? Math.min(7, Math.ceil(1 - Math.log10(relativeMargin(result)))) : 2;
  return `${share < 1e-6 ? (share * 100).toExponential(figures - 1) : (share * 100).toPrecision(figures)}%`;
}

export function smallRange(result: RareResult): string {
  return result.interval.map((end) => smallPercent(end, result)).join(" to ");
}

/** 1 in 7.9k */
export function oneIn({ rate }: RareResult): string {
  if (!rate) return "none found";
  return `1 in ${rate > 1e-12 ? compact(1 / rate) : (1 / rate).toExponential(2).replace("+", "")}`;
}

/** Why the estimate is not reliable, if it is not. */
export function doubt({
  reliable,
  samples,
  unknownSamples,
  effectiveSamples,
  tail,
}: RareResult): string | undefined {
  if (reliable || samples === 0) return undefined;
  const { fewestEffective, heaviestTail } = RELIABILITY;
  const reasons = [
    effectiveSamples < fewestEffective &&
      `it rests on ${counted(effectiveSamples, "effective sample")}, and needs ${grouped(fewestEffective)}`,
    tail > heaviestTail && `its weights have a tail of shape ${tail}, heavier than ${heaviestTail}`,
    unknownSamples > 0 && `${counted(unknownSamples, "sample")} ran out of budget, so raise --max-nodes`,
  ];
  return `Not reliable: ${reasons.filter(Boolean).join("; ")}. Go by the interval, not the rate.`;
}

/** A row for each result, under its titles. */
export const ESTIMATE_COLUMNS: Readonly<Record<string, (result: RareResult) => string>> = {
  samples: ({ samples }) => grouped(samples),
  effective: ({ effectiveSamples }) => grouped(effectiveSamples),
  rate: (result) => smallPercent(result.rate, result),
  odds: (result) => (result.reliable ? oneIn(result) : "not reliable"),
};
