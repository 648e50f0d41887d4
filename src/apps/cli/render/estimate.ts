// The results of rare studies, as text.

import type { RareResult } from "../../../index.ts";
import {
  ESTIMATE_COLUMNS,
  oneIn,
  relativeMargin,
  smallPercent,
  smallRange,
} from "../../wording/estimates.ts";
import { compact, counted, duration, grouped, percent } from "../../wording/numbers.ts";
import { confidenceName, sourceNames } from "../../wording/rates.ts";
import { ruleNames, titleOf } from "../../wording/setup.ts";
import { heading } from "./setup.ts";
import { bold, dim, paragraphs, table, unsure, wrapped } from "./style.ts";

const warnings = (caveats: readonly string[]): string =>
  caveats.map((text) => unsure(wrapped(text))).join("\n");

function describeOne(result: RareResult, caveats: readonly string[]): string {
  const { rate, reliable, method, samples, effectiveSamples, tail, seconds } = result;
  const top = paragraphs(heading(result, sourceNames(result)), warnings(caveats));
  if (samples === 0) return top;
  const figure = bold(`Win rate ${reliable ? "" : "perhaps "}${smallPercent(rate, result)}`);
  const lines = [
    `  ${figure}  (${confidenceName(result)} interval: ${smallRange(result)})`,
    `  ${oneIn(result)}, by ${method}`,
    dim(
      `  ${counted(samples, "sample")} in ${duration(seconds)} · ${grouped(effectiveSamples)} effective · tail shape ${tail}`,
    ),
  ];
  return paragraphs(top, lines.join("\n"));
}

export function describeRare(results: readonly RareResult[], caveats: readonly string[]): string {
  const [first] = results;
  if (results.length === 1) return describeOne(first, caveats);
  const rows = results.map((result) => [
    String(result.suits),
    `${result.rows}×${result.cols}`,
    ...Object.values(ESTIMATE_COLUMNS).map((cell) => cell(result)),
    smallRange(result),
  ]);
  const total = (key: "samples" | "seconds"): number => results.reduce((sum, result) => sum + result[key], 0);
  return paragraphs(
    [bold(titleOf(first)), ...ruleNames(first), `seed ${first.seed}`].join(" · "),
    table(["suits", "grid", ...Object.keys(ESTIMATE_COLUMNS), `${confidenceName(first)} interval`], rows),
    dim(`  ${counted(total("samples"), "sample")} in ${duration(total("seconds"))}`),
    warnings(caveats),
  );
}

/** The running estimate, for the progress line. */
export function describeRareSoFar(result: RareResult): string[] {
  const { samples, rate, reliable } = result;
  if (samples === 0) return [];
  const margin = reliable ? `±${percent(relativeMargin(result))} of that` : "(not yet reliable)";
  return [`won ${smallPercent(rate, result)} ${margin}`, `${compact(samples)} samples`];
}
