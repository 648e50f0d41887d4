import { Bench } from "tinybench";

export interface Sampling {
  /** At least so many runs, and at least so long. */
  readonly runs: number;
  readonly ms?: number;
}

/** The seconds that each of several runs took. */
export async function sample(run: () => unknown, { runs, ms = 0 }: Sampling): Promise<number[]> {
  const bench = new Bench({ iterations: runs, time: ms, warmup: false, retainSamples: true, throws: true });
  bench.add("run", async () => void (await run()), { async: true });
  const [{ result }] = await bench.run();
  if (result.state !== "completed") throw new Error(`The benchmark ended as ${result.state}.`);
  return (result.latency.samples ?? []).map((took) => took / 1000);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Scales a median absolute deviation to a standard deviation. */
const MAD_TO_SIGMA = 1.4826;

/** The spread of samples as a share of their median, unmoved by a few outliers. */
export function noiseOf(values: readonly number[]): number {
  const middle = median(values);
  return (MAD_TO_SIGMA * median(values.map((value) => Math.abs(value - middle)))) / middle;
}
