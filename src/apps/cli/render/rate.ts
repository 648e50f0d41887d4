// A study's result, as text.

import { DEFAULT_BUDGETS, type StudyResult, solveCommand } from "../../../index.ts";
import { bytes, compact, counted, decimalsFor, duration, grouped, percent } from "../../wording/numbers.ts";
import { confidenceName, range, sourceNames, verdictCounts } from "../../wording/rates.ts";
import { wordsOf } from "../../wording/setup.ts";
import { quoted } from "../../wording/text.ts";
import { caveats } from "./caveats.ts";
import { depthCurve, histogram } from "./charts.ts";
import { heading } from "./setup.ts";
import { accent, bar, bold, dim, paragraphs, table, unsure, wrapped } from "./style.ts";

const INDICES_SHOWN = 20;

function summary(result: StudyResult): string {
  const { depth } = result;
  const decimals = decimalsFor(result.interval);
  const within = typeof depth === "number" ? ` within ${counted(depth, "move")}` : "";
  const rate = bold(`Win rate${within} ${percent(result.rate, decimals)}`);
  const counts = verdictCounts(result, typeof depth === "number" && !result.player);
  return `  ${rate}  (${confidenceName(result)} interval: ${range(result, decimals)})\n  ${counts}`;
}

function depthTable(result: StudyResult): string | undefined {
  const { depths = [] } = result;
  if (depths.length < 2) return undefined;
  const decimals = decimalsFor(result.interval);
  const rows = depths.map((each) => [
    String(each.depth ?? "none"),
    grouped(each.won),
    grouped(each.unknown),
    percent(each.rate, decimals),
    range(each, decimals),
    accent(bar(each.rate, 20)),
  ]);
  return table(["depth", "won", "unknown", "rate", `${confidenceName(result)} interval`, ""], rows);
}

function lengths({ game, lengths: counts = {}, unproved = 0 }: StudyResult): string | undefined {
  const { move, lengths: words } = wordsOf({ game });
  const title = bold(words.title);
  const chart = Object.keys(counts).length > 0 && histogram(`${move}s`, counts);
  const leftOut =
    unproved > 0 &&
    `  Left out: ${counted(unproved, "deal")} whose best line is not proved; see --max-nodes.`;
  return chart || leftOut ? [title, chart, leftOut].filter(Boolean).join("\n") : undefined;
}

function curve({ curve: points = [], deals }: StudyResult): string | undefined {
  if (!points.at(-1)?.possible) return undefined;
  const isBand = points.some(({ sure, possible }) => possible > sure);
  return `${bold("Win rate within each depth")}${isBand ? dim("  █ proved  ░ not ruled out") : ""}\n${depthCurve(points, deals)}`;
}

function longest(result: StudyResult): string | undefined {
  const hardest = result.longest?.slice(0, 5) ?? [];
  if (hardest.length === 0) return undefined;
  const rows = hardest.map(({ index, length, id }) => [
    String(length),
    String(index),
    id === undefined ? "" : `id ${quoted(id)}`,
  ]);
  const command = result.files ? [] : [`  ${solveCommand(result, hardest[0].index, "--optimal")}`];
  return [
    bold(`The deals whose shortest lines are longest${result.unproved ? ", of those proved" : ""}`),
    table(["moves", "index", ""], rows),
    ...command,
  ].join("\n");
}

interface Listing {
  readonly indices: readonly number[];
  readonly ids: StudyResult["unknownIds"];
}

/** Names the first of `count` deals, and gives the command that takes one up. */
function openDeals(
  result: StudyResult,
  opening: string,
  count: number,
  { indices, ids }: Listing,
  ...flags: string[]
): string | undefined {
  if (indices.length === 0) return undefined;
  const { maxNodes, maxMemory, retries = [], unprovedRetries = [] } = result;
  const shown = indices.slice(0, INDICES_SHOWN);
  const more =
    count > shown.length ? ` and ${grouped(count - shown.length)} more (--json lists up to 1,000)` : "";
  const names = shown.map((index, at) => {
    const id = ids?.[at] ?? null;
    return id === null ? index : `${index} (id ${quoted(id)})`;
  });
  const list = wrapped(`${opening}. Their indices: ${names.join(", ")}${more}.`);
  if (result.files) return list;
  const tried = Math.max(
    maxNodes ?? 1e9,
    ...[...retries, ...unprovedRetries].map((retry) => retry.maxNodes ?? 0),
  );
  const budgets = [`--max-nodes ${compact(tried * 10)}`];
  if (maxMemory > DEFAULT_BUDGETS.maxMemory) budgets.push(`--max-memory ${bytes(maxMemory)}`);
  return [
    list,
    "To take one up with a larger budget:",
    `  ${solveCommand(result, shown[0], ...flags, ...budgets)}`,
  ].join("\n");
}

function unknownDeals(study: StudyResult): string | undefined {
  // Of several depths, the greatest that has unknown deals.
  const result = { ...study, ...study.depths?.findLast(({ unknown }) => unknown > 0) };
  const where = result.depth === study.depth ? "" : ` at depth ${result.depth}`;
  return openDeals(result, `Unknown deals widen the interval${where}`, result.unknown, {
    indices: result.unknownIndices,
    ids: result.unknownIds,
  });
}

function unprovedDeals(result: StudyResult): string | undefined {
  const { unproved = 0, unprovedIndices = [] } = result;
  return openDeals(
    result,
    "Some deals have a line that is not proved the best",
    unproved,
    { indices: unprovedIndices, ids: result.unprovedIds },
    "--optimal",
  );
}

function speed({ deals, seconds, nodes, player }: StudyResult): string {
  const rates = `${compact(deals / seconds)} deals/s · ${compact(nodes / deals)} ${player ? "moves" : "positions"} a deal`;
  return dim(`  ${counted(deals, "deal")} in ${duration(seconds)} · ${rates}`);
}

export function describeStudy(result: StudyResult): string {
  const top = paragraphs(
    heading(result, sourceNames(result)),
    caveats(result)
      .map((text) => unsure(wrapped(text)))
      .join("\n"),
  );
  if (result.deals === 0) return top;
  const overview = `${summary(result)}\n${speed(result)}`;
  return paragraphs(
    top,
    overview,
    depthTable(result),
    lengths(result),
    curve(result),
    longest(result),
    unprovedDeals(result),
    unknownDeals(result),
  );
}

/** The running estimate, for the progress line. */
export function describeEstimate({ deals, seconds, rate, interval }: StudyResult): string[] {
  if (deals === 0) return [];
  const decimals = decimalsFor(interval);
  const margin = ((interval[1] - interval[0]) * 50).toFixed(decimals);
  return [
    `won ${percent(rate, decimals)} ±${margin}`,
    `${compact(deals / seconds)} deals/s`,
    `${compact(deals)} deals`,
  ];
}
