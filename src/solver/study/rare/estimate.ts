// A rate and its interval, from the tally of a rare study.

import type { Estimator } from "../../../games/game.ts";
import type { Setup } from "../../../games/position.ts";
import { gameOf } from "../../../games/setup.ts";
import type { Identity } from "../identity.ts";
import { addHistograms, type Tally } from "../tally.ts";
import { type Interval, wilson, zScore } from "../wilson.ts";
import { meanOf } from "./mean.ts";

const PLAIN = "plain sampling";

export interface Estimate {
  readonly method: string;
  readonly samples: number;
  /** Samples whose budget ran out. They weigh nothing in `rate` and at the interval's lower end, and in full at its upper end. */
  readonly unknownSamples: number;
  /** `null` without samples. */
  readonly rate: number | null;
  readonly interval: Interval;
  /** If not, `rate` may be far out, and `interval` is as wide as it must be to hold. */
  readonly reliable: boolean;
  /** How many equal weights would be as good as those drawn. */
  readonly effectiveSamples: number;
  /** The Pareto shape of the heaviest weights. */
  readonly tail: number;
}

export interface Assessment {
  readonly estimate: Estimate;
  /**
   * The interval's half-width as a share of the rate, were all unknown samples won, since more samples would
   * not settle those. Nothing while the weights cannot be trusted.
   */
  readonly precision: number | undefined;
}

/** The game's estimator, unless this board is better served by plain deals. */
export function estimatorFor(setup: Setup): Estimator | undefined {
  const { estimator } = gameOf(setup);
  return estimator?.isFor(setup) ? estimator : undefined;
}

export function methodOf({ setup, method }: Identity): string {
  const estimator = estimatorFor(setup);
  return estimator ? (method ?? Object.keys(estimator.methods)[0]) : PLAIN;
}

export function assess(identity: Identity, tally: Tally, confidence: number): Assessment {
  const { deals: samples, counts } = tally;
  const [{ won, lost, unknown }] = counts;
  const estimator = estimatorFor(identity.setup);
  const weights = tally.weights ?? { won: won ? { 0: won } : {}, unknown: unknown ? { 0: unknown } : {} };
  const sure = meanOf(weights.won, samples);
  const possible = meanOf(addHistograms(weights.won, weights.unknown), samples);
  const z = zScore(confidence);
  // Markov's inequality holds however heavy the tail. Nothing bounds the weights that were not drawn.
  const low = sure.isTrusted ? sure.mean - z * sure.standardError : (sure.mean * (1 - confidence)) / 2;
  const high = possible.isTrusted ? Math.min(1, possible.mean + z * possible.standardError) : 1;
  return {
    estimate: {
      method: methodOf(identity),
      samples,
      unknownSamples: unknown,
      rate: samples > 0 ? sure.mean : null,
      interval: estimator ? [low, high] : wilson(won, lost, samples, z),
      reliable: sure.isTrusted && possible.isTrusted && possible.mean - sure.mean <= sure.standardError,
      effectiveSamples: sure.effective,
      tail: sure.tail,
    },
    precision: possible.isTrusted ? (z * possible.standardError) / possible.mean : undefined,
  };
}
