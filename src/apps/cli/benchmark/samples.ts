import { median, medianAbsoluteDeviation } from "simple-statistics";

export interface Timing<Result> {
  readonly result: Result;
  /** Seconds by the clock. */
  readonly wall: number;
  /** Seconds of this process, without those in which other programs had the processor. */
  readonly cpu: number;
}

export async function timed<Result>(run: () => Result | Promise<Result>): Promise<Timing<Result>> {
  const [began, used] = [performance.now(), process.cpuUsage()];
  const result = await run();
  const { user, system } = process.cpuUsage(used);
  return { result, wall: (performance.now() - began) / 1000, cpu: (user + system) / 1e6 };
}

/** Scales a median absolute deviation to a standard deviation. */
const MAD_TO_SIGMA = 1.4826;

/** The spread of samples as a share of their median, unmoved by a few outliers. */
export function noiseOf(values: readonly number[]): number {
  return (MAD_TO_SIGMA * medianAbsoluteDeviation(values)) / median(values);
}
