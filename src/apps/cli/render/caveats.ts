// What a reader must know before relying on a study's figures.

import { LIMITS, type RareResult, SOLVER_VERSION, type StudyResult } from "../../../index.ts";
import { doubt, relativeMargin } from "../../wording/estimates.ts";
import { bytes, compact, counted, grouped } from "../../wording/numbers.ts";
import { isRare, playedIn } from "../../wording/rates.ts";
import { listed } from "../../wording/text.ts";

const GAPS_SHOWN = 12;

const unitOf = (result: StudyResult): string => (isRare(result) ? "sample" : "deal");

function gaps(result: StudyResult): string {
  const { missing = [] } = result;
  const names = missing
    .slice(0, GAPS_SHOWN)
    .map(
      ({ shard, from, deals }) =>
        `${counted(deals, unitOf(result))}${shard ? ` of shard ${shard}` : ""} from index ${from}`,
    );
  const more = missing.length - names.length;
  return listed(more > 0 ? [...names, `those of ${counted(more, "more shard")} (--json lists them)`] : names);
}

function shortfall(result: StudyResult): string | undefined {
  const { complete, stopped, requested, shard, missing = [] } = result;
  const deals = playedIn(result);
  const why = stopped === "timeout" ? "the time ran out" : "interrupted";
  const tally = `${grouped(deals)} of ${counted(requested, unitOf(result))}`;
  if (stopped && missing.length === 0)
    return `Incomplete: ${why} with work still to do on its ${counted(deals, "deal")}.`;
  if (stopped) return `Incomplete: ${why} after ${tally}${shard ? `, in shard ${shard}` : ""}.`;
  if (complete) return undefined;
  if (missing.length > 0) return `Incomplete: only ${tally}. Missing: ${gaps(result)}.`;
  const empty = deals === 0 ? ", since the study has fewer blocks than shards" : "";
  return `Incomplete: shard ${shard} holds ${tally}${empty}. \`fichas merge\` adds up the shards' files.`;
}

const points = (share: number): string => `±${Number((share * 100).toPrecision(3))}%`;

function imprecision({ complete, precision = Infinity, depths, ...main }: StudyResult): string | undefined {
  const halfWidth = ({ interval }: Pick<StudyResult, "interval">): number => (interval[1] - interval[0]) / 2;
  const widest = (depths ?? [main]).reduce((a, b) => (halfWidth(b) > halfWidth(a) ? b : a));
  if (!complete || halfWidth(widest) <= precision) return undefined;
  return (
    `With ${counted(widest.unknown, "unknown deal")}, the interval is ${points(halfWidth(widest))}, wider than the ` +
    `${points(precision)} asked for. A larger --max-nodes narrows it.`
  );
}

function roughness(result: RareResult): string | undefined {
  const { reliable, complete, precision = Infinity, unknownSamples } = result;
  if (!reliable) return doubt(result);
  if (unknownSamples > 0)
    return `${counted(unknownSamples, "sample")} ran out of budget. The interval allows for that.`;
  if (!complete || relativeMargin(result) <= precision) return undefined;
  return `The interval is ${points(relativeMargin(result))} of the rate, wider than the ${points(precision)} asked for.`;
}

function retried({ retries = [], unprovedRetries = [], maxMemory: usual }: StudyResult): string[] {
  const retry = ({ maxNodes, maxMemory }: Pick<StudyResult, "maxNodes" | "maxMemory">): string =>
    `A retry with ${compact(maxNodes ?? 0)} nodes${maxMemory === usual ? "" : ` and ${bytes(maxMemory)}`}`;
  return [
    ...retries.map(
      (each) => `${retry(each)} decided ${grouped(each.decided)} of ${counted(each.deals, "unknown deal")}.`,
    ),
    ...unprovedRetries.map(
      (each) => `${retry(each)} proved ${grouped(each.proved)} of ${counted(each.deals, "unproved line")}.`,
    ),
  ];
}

function unlisted({ unproved = 0, unprovedIndices = [], replayed, deals }: StudyResult): string | undefined {
  if (replayed !== undefined && replayed === deals) {
    return (
      "The study was played again to find its unproved deals, but that has yet to match all that was known, " +
      "so the lengths stand as they were. --retry-unproved with a larger budget goes on from there."
    );
  }
  if (unprovedIndices.length >= Math.min(unproved, LIMITS.maxListed)) return undefined;
  return "An earlier release did not list its unproved deals. --retry-unproved plays the study again to find them.";
}

function version({ solverVersion, solverVersions }: StudyResult): string | undefined {
  if (solverVersions.length > 1) {
    return (
      `Played by solver versions ${listed(solverVersions)}. What is proved holds in every version; ` +
      "which deals stay unknown and which lines unproved need not repeat."
    );
  }
  if (solverVersion === SOLVER_VERSION) return undefined;
  return `Played by solver version ${solverVersion}. This is version ${SOLVER_VERSION}, which can go on with it.`;
}

function records({ rerecorded }: StudyResult): string | undefined {
  if (!rerecorded) return undefined;
  return (
    `The records of ${counted(rerecorded, "deal")} were made again, and another solver version had a hand in ` +
    "their counts. The two may differ in which deals are unknown and which lines unproved."
  );
}

function badLines({ bad }: StudyResult): string | undefined {
  return bad ? `Left out: ${counted(bad, "line")} of the input that could not be read.` : undefined;
}

export function caveats(result: StudyResult): string[] {
  return [
    shortfall(result),
    badLines(result),
    isRare(result) ? roughness(result) : imprecision(result),
    version(result),
    records(result),
    unlisted(result),
    ...retried(result),
  ].filter((text) => text !== undefined);
}
