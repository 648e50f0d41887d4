// How many samples a rare study draws. It looks only at powers of two, and only once all samples before are in,
// so where it stops follows from the seed.

import { badOption } from "../../../games/check.ts";
import { FichasError } from "../../../games/errors.ts";
import { resolveSample, type Sample, type SampleOptions } from "../sample.ts";

const FIRST_LOOK = 2 ** 12;
/** Weights that cannot be trusted by then are given up. */
const LAST_CHANCE = 2 ** 21;
const FINEST = 0.00001;
const USUAL: Sample = { requested: FIRST_LOOK, confidence: 0.95, precision: 0.05 };

function checkPrecision(precision: unknown): number {
  if (typeof precision === "number" && precision >= FINEST && precision < 0.5) return precision;
  throw badOption(
    "precision",
    "a share of the rate from 0.00001 (0.001%) to below 0.5 (50%), like 0.05 (5%)",
    precision,
  );
}

export function rareSample(options: SampleOptions & { readonly shard?: unknown }, before = USUAL): Sample {
  const { deals, confidence = before.confidence, precision = before.precision } = options;
  if (deals !== undefined || precision === undefined) return resolveSample(options, before);
  if (options.shard !== undefined) {
    throw new FichasError(
      "bad-option",
      "A shard of a --rare study needs --deals, the number of samples in all the shards: " +
        "a precision is judged on all of them at once. The merged file can go on to a --precision.",
    );
  }
  let requested = FIRST_LOOK;
  while (requested < before.requested) requested *= 2;
  return { requested, confidence, precision: checkPrecision(precision) };
}

/** The next sample to play, unless the precision `reached` will do. */
export function nextSample(sample: Sample, reached: number | undefined): Sample | undefined {
  const { requested, precision } = sample;
  if (precision === undefined) return undefined;
  const isOver = reached === undefined ? requested >= LAST_CHANCE : reached <= precision;
  return isOver ? undefined : { ...sample, requested: 2 * requested };
}
