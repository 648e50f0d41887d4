// A study's result, in the words that the terminal and the report share.

import type { StudyResult } from "../study/result.ts";
import { grouped, percent } from "./numbers.ts";

/** Charts stop at this share of the deals, so that a long tail does not flatten the rest. */
export const BODY = 0.99;

export function confidenceName({ confidence }: Pick<StudyResult, "confidence">): string {
  return `${Number((confidence * 100).toPrecision(12))}%`;
}

export function range({ interval }: Pick<StudyResult, "interval">, decimals: number): string {
  return interval.map((end) => percent(end, decimals)).join(" to ");
}

/** Under a depth, a deal that is not won may yet have a longer line. */
export function verdictCounts(
  { won, lost, unknown }: Pick<StudyResult, "won" | "lost" | "unknown">,
  hasDepth: boolean,
): string {
  return `${grouped(won)} won, ${grouped(lost)} ${hasDepth ? "with no such line" : "lost"}, ${grouped(unknown)} unknown`;
}
