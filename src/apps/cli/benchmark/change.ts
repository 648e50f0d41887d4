// Whether a row's speed has changed between two runs. Spreads here are standard deviations of logarithms, so near shares.

import { median } from "simple-statistics";
import type { Row } from "./record.ts";
import { noiseOf } from "./samples.ts";

export interface Change {
  /** The later speed over the earlier. */
  readonly ratio: number;
  /** Its standard error, as a share. */
  readonly noise: number;
  /** Two standard errors either side of the ratio. */
  readonly interval: readonly [number, number];
  readonly verdict: "faster" | "slower" | "within noise";
  /** Whether both runs timed the reference load. */
  readonly calibrated: boolean;
  readonly sameSearch: boolean;
}

/** What no run can see in its own samples: two processes differ in how their code and memory happen to lie. */
const BETWEEN_PROCESSES = 0.05;
/** A slower machine does not slow the solver and the reference quite alike. This share of the shift stays in doubt. */
const UNCORRECTED = 0.25;
/** Without a reference, nothing tells the machine's drift from a change. */
const DRIFT = 0.1;

/** A median's standard error is this many times a mean's. */
const MEDIAN_ERROR = Math.sqrt(Math.PI / 2);

interface Cost {
  /** Of a deal. */
  readonly each: number;
  readonly error: number;
}

/** Processor time, in runs of the reference load. */
function calibratedCost({
  deals,
  samples,
  calibration,
}: Row): (Cost & { readonly unit: number }) | undefined {
  if (calibration?.busy.length !== samples.length || calibration.reference.length !== samples.length)
    return undefined;
  const { busy, reference } = calibration;
  const costs = samples.map((seconds, at) => (seconds * busy[at]) / reference[at]);
  const error = (MEDIAN_ERROR * noiseOf(costs)) / Math.sqrt(costs.length);
  return { each: median(costs) / deals, error, unit: median(reference) };
}

/** Wall time. Its samples rise and fall together with the machine's load, so more of them make it no surer. */
function plainCost({ deals, samples }: Row): Cost {
  return { each: median(samples) / deals, error: noiseOf(samples) };
}

export function changeOf(before: Row, after: Row): Change {
  const [first, second] = [before, after].map(calibratedCost);
  const calibrated =
    first !== undefined && second !== undefined && before.calibration?.version === after.calibration?.version;
  const [earlier, later] = calibrated ? [first, second] : [before, after].map(plainCost);
  const unseen = calibrated
    ? Math.hypot(BETWEEN_PROCESSES, UNCORRECTED * Math.log(second.unit / first.unit))
    : DRIFT;
  const ratio = earlier.each / later.each;
  const noise = Math.hypot(earlier.error, later.error, unseen);
  const interval = [ratio * Math.exp(-2 * noise), ratio * Math.exp(2 * noise)] as const;
  const verdict = interval[0] > 1 ? "faster" : interval[1] < 1 ? "slower" : "within noise";
  return { ratio, noise, interval, verdict, calibrated, sameSearch: before.nodes === after.nodes };
}

/** A ratio under the threshold is not enough while noise could explain it. */
export function fallsBelow({ ratio, interval }: Change, threshold: number): boolean {
  return ratio < threshold && interval[1] < Math.max(threshold, 1);
}
