// The mean of the weights, and whether its interval can be trusted. docs/search.md gives the reasons.

import type { Histogram } from "../tally.ts";
import { weightOf } from "./weights.ts";

/** What an estimate needs to be `reliable`: its `effectiveSamples` at least, and its `tail` at most. */
export const RELIABILITY = Object.freeze({ fewestEffective: 400, heaviestTail: 0.7 });

export interface Mean {
  readonly mean: number;
  readonly standardError: number;
  /** (Σw)² ÷ Σw²: how many equal weights would be as good. */
  readonly effective: number;
  readonly tail: number;
  readonly isTrusted: boolean;
}

/** Pairs of a grade and its count, heaviest first. */
type Graded = readonly (readonly [grade: number, count: number])[];

/** Hill's estimate of the Pareto shape, from the grades that hold the heaviest 3√n weights. */
function tailShape(graded: Graded, samples: number): number {
  let [taken, logs, lightest] = [0, 0, 0];
  for (const [grade, count] of graded) {
    if (taken >= 3 * Math.sqrt(samples)) break;
    taken += count;
    logs += count * Math.log(weightOf(grade));
    lightest = grade;
  }
  const threshold = Math.log((weightOf(lightest) + weightOf(lightest - 1)) / 2);
  // Rounded, so that an engine's last bit of Math.log does not show in results.
  return taken && Number((logs / taken - threshold).toFixed(2));
}

/** The samples that `grades` leaves out weigh nothing. */
export function meanOf(grades: Histogram, samples: number): Mean {
  const graded: Graded = Object.entries(grades)
    .map(([grade, count]) => [Number(grade), count] as const)
    .sort(([a], [b]) => b - a);
  let [sum, squares] = [0, 0];
  for (const [grade, count] of graded) {
    sum += count * weightOf(grade);
    squares += count * weightOf(grade) * weightOf(grade);
  }
  const mean = sum && sum / samples;
  const effective = sum && Math.floor((sum * sum) / squares);
  // One more sample, of no weight, keeps the error above zero when all that were drawn weigh alike.
  const standardError = sum && Math.sqrt(squares - (sum * sum) / (samples + 1)) / samples;
  const tail = tailShape(graded, samples);
  const isTrusted = effective >= RELIABILITY.fewestEffective && tail <= RELIABILITY.heaviestTail;
  return { mean, standardError, effective, tail, isTrusted };
}
