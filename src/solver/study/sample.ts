// How many deals a study plays.

import { badOption } from "../../games/check.ts";
import { FichasError } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import type { OptionsOf } from "../options/check.ts";
import { zScore } from "./wilson.ts";

export type SampleOptions = Pick<OptionsOf<"study">, "deals" | "precision" | "confidence">;

export interface Sample {
  readonly requested: number;
  readonly confidence: number;
  readonly precision?: number | undefined;
}

const USUAL_SAMPLE: Sample = { requested: 1000, confidence: 0.95 };

/** Enough for the widest interval, that of a rate of one half. Fixed beforehand, so the interval stays valid. */
function dealsFor(precision: number, confidence: number): number {
  if (!(typeof precision === "number" && precision > 0 && precision < 0.5)) {
    throw badOption("precision", "a share between 0 and 0.5 (50%), like 0.0005 (0.05%)", precision);
  }
  const deals = Math.max(1, Math.ceil((zScore(confidence) / (2 * precision)) ** 2));
  if (deals > LIMITS.maxInteger) throw new FichasError("limit", "That precision needs 2^53 deals or more.");
  return deals;
}

/** What the options leave open stays as it was `before`. */
export function resolveSample(options: SampleOptions, before: Sample = USUAL_SAMPLE): Sample {
  const { deals, precision, confidence = before.confidence } = options;
  if (precision !== undefined) {
    if (deals === undefined) return { requested: dealsFor(precision, confidence), confidence, precision };
    throw new FichasError(
      "bad-option",
      "The precision fixes the number of deals, so give only one of the two.",
    );
  }
  if (deals === undefined && confidence === before.confidence) return before;
  return { requested: deals ?? before.requested, confidence };
}
