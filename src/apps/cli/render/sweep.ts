// The results of a sweep, as one table.

import type { StudyResult } from "../../../index.ts";
import type { Skipped } from "../../../node.ts";
import { counted, decimalsFor, duration, grouped, percent } from "../../wording/numbers.ts";
import { confidenceName, range, sourceNames } from "../../wording/rates.ts";
import { titleOf, variantNames, wordsOf } from "../../wording/setup.ts";
import { groupBy } from "../../wording/text.ts";
import { caveats } from "./caveats.ts";
import { accent, bar, bold, dim, paragraphs, table, unsure, wrapped } from "./style.ts";

const BAR_COLUMNS = 10;
const MOST_GRIDS_NAMED = 4;

/** The names that share each text, so that it is said once. */
function byText(pairs: readonly (readonly [text: string, name: string])[]): [string, string[]][] {
  return [...groupBy(pairs, ([text]) => text)].map(([text, group]) => [text, group.map(([, name]) => name)]);
}

function sizeName({ suits, rows, cols }: Pick<Skipped, "suits" | "rows" | "cols">): string {
  const grid =
    rows && cols ? `${rows}×${cols}` : rows ? counted(rows, "row") : cols && counted(cols, "column");
  return [suits && `${suits} suits`, grid].filter(Boolean).join(" ");
}

/** A few grids are named, and many are counted. */
function skippedNames(group: readonly Skipped[]): string {
  if (group.length <= MOST_GRIDS_NAMED) return group.map(sizeName).join(", ");
  const [first, last] = [group[0], group[group.length - 1]].map(({ rows, cols }) => sizeName({ rows, cols }));
  return `${counted(group.length, "grid")} of ${sizeName({ suits: group[0].suits }) || "the set"} (${first} … ${last})`;
}

export function describeSkipped(skipped: readonly Skipped[]): string {
  const why = { "bad-size": "the set does not fit the grid", "odd-set": "an odd set needs --leave-one" };
  return [...groupBy(skipped, ({ code }) => code)]
    .map(([code, all]) => {
      const names = [...groupBy(all, ({ suits }) => suits).values()].map(skippedNames);
      const opening = `Skipped, since ${why[code]}:`;
      return all.length > names.length && names.length > 1
        ? [opening, ...names].join("\n  ")
        : wrapped(`${opening} ${names.join(", ")}.`);
    })
    .join("\n");
}

export function sweepCaveats(results: readonly StudyResult[]): string[] {
  const pairs = results.flatMap((result) => caveats(result).map((text) => [text, sizeName(result)] as const));
  return byText(pairs).map(
    ([text, names]) => `${names.length < results.length ? names.join(", ") : "Every size"}. ${text}`,
  );
}

/** Bounds are rounded outwards. */
function meanLength({ meanLength: bounds }: StudyResult): string {
  if (!bounds) return "";
  const [low, high] = bounds;
  if (low === high) return low.toFixed(1);
  const least = (Math.floor(low * 10) / 10).toFixed(1);
  return high === null ? `≥ ${least}` : `${least}–${(Math.ceil(high * 10) / 10).toFixed(1)}`;
}

function rowsOf(result: StudyResult, hasDepths: boolean, shared: readonly string[]): string[][] {
  const { suits, rows, cols, deals, optimal, unproved = 0 } = result;
  const rates = result.depths ?? [result];
  const decimals = decimalsFor(result.interval);
  return rates.map((each, order) => [
    String(suits),
    [`${rows}×${cols}`, ...variantNames(result).filter((name) => !shared.includes(name))].join(", "),
    ...(hasDepths ? [String(each.depth ?? "none")] : []),
    ...[deals, each.won, each.unknown].map(grouped),
    ...(deals > 0 ? [percent(each.rate, decimals), range(each, decimals)] : ["", ""]),
    ...(!optimal ? [] : order === rates.length - 1 ? [meanLength(result), grouped(unproved)] : ["", ""]),
    accent(bar(each.rate, BAR_COLUMNS)),
  ]);
}

export function describeSweep(results: readonly StudyResult[]): string {
  const [first] = results;
  const { move } = wordsOf(first);
  const hasDepths = results.some(({ depths }) => depths);
  // Deals in files may bring rules of their own.
  const shared = variantNames(first).filter((name) =>
    results.every((each) => variantNames(each).includes(name)),
  );
  const header = [
    "suits",
    "grid",
    ...(hasDepths ? ["depth"] : []),
    ...["deals", "won", "unknown", "rate", `${confidenceName(first)} interval`],
    ...(first.optimal ? [`mean ${move}s`, "unproved"] : []),
    "",
  ];
  const total = (key: "deals" | "seconds"): number => results.reduce((sum, result) => sum + result[key], 0);
  return paragraphs(
    [bold(titleOf(first)), ...shared, sourceNames(first).join(", ")].join(" · "),
    table(
      header,
      results.flatMap((result) => rowsOf(result, hasDepths, shared)),
    ),
    dim(`  ${counted(total("deals"), "deal")} in ${duration(total("seconds"))}`),
    sweepCaveats(results)
      .map((text) => unsure(wrapped(text)))
      .join("\n"),
  );
}
