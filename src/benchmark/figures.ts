import type { Row } from "./record.ts";
import { median, noiseOf, sample } from "./samples.ts";
import { nameOf, runWorkload, type Workload } from "./suite.ts";

export interface Figures extends Row {
  readonly dealsPerSecond: number;
  readonly nodesPerSecond: number;
  readonly noise: number;
  /** Against the saved row: the ratio of speeds, and the noise of both runs together. */
  readonly change?: { readonly ratio: number; readonly noise: number; readonly sameSearch: boolean };
}

const SAMPLING = { runs: 5, ms: 1500 };

export async function measure(workload: Workload): Promise<Row> {
  // This first run also lets V8 optimise the module.
  const { deals, unknown, nodes } = await runWorkload(workload);
  return {
    name: nameOf(workload),
    deals,
    unknown,
    nodes,
    samples: await sample(() => runWorkload(workload), SAMPLING),
  };
}

export function figuresOf(row: Row, saved?: Row): Figures {
  const seconds = median(row.samples);
  const dealsPerSecond = row.deals / seconds;
  const noise = noiseOf(row.samples);
  const before = saved && figuresOf(saved);
  const change = before && {
    ratio: dealsPerSecond / before.dealsPerSecond,
    noise: Math.hypot(noise, before.noise),
    sameSearch: row.nodes === before.nodes,
  };
  return { ...row, dealsPerSecond, nodesPerSecond: row.nodes / seconds, noise, ...(change && { change }) };
}
