// A study's result, in the words that the terminal and the report share.

import type { RareResult, StudyResult } from "../../index.ts";
import { counted, grouped, percent } from "./numbers.ts";
import { ablationNames } from "./setup.ts";
import { fileName } from "./text.ts";

/** Charts stop at this share of the deals, so that a long tail does not flatten the rest. */
export const BODY = 0.99;

const FILES_NAMED = 3;

export function isRare(result: StudyResult): result is StudyResult & RareResult {
  return result.rare === true;
}

/** How many deals were counted, or samples weighed. */
export function playedIn(result: StudyResult | RareResult): number {
  return "samples" in result ? result.samples : result.deals;
}

export function confidenceName({ confidence }: Pick<StudyResult, "confidence">): string {
  return `${Number((confidence * 100).toPrecision(12))}%`;
}

export function fileNames({ files = [] }: Pick<StudyResult, "files">): string[] {
  return files.length > FILES_NAMED ? [counted(files.length, "file")] : files.map(fileName);
}

/** Where a study's deals and chance came from. */
export function sourceNames(study: Pick<StudyResult, "files" | "seed" | "without">): string[] {
  const seed = study.seed === undefined ? [] : [`seed ${study.seed}`];
  return [...fileNames(study), ...seed, ...ablationNames(study)];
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
