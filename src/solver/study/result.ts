import type { DealId } from "../../games/position.ts";
import { type Asked, asked } from "../asked.ts";
import type { StopReason } from "../engine/engine.ts";
import type { KindFields } from "./identity.ts";
import { labelOf, type Source } from "./input.ts";
import { kindFields, studyKind } from "./kinds.ts";
import { Ledger } from "./ledger.ts";
import { type Lengths, summariseLengths } from "./lengths.ts";
import type { Estimate } from "./rare/estimate.ts";
import { shardName } from "./split.ts";
import { type StudyState, shardsOf } from "./state.ts";
import { type Counts, listedIndices, type Retry } from "./tally.ts";
import { type Interval, wilson, zScore } from "./wilson.ts";

export interface Rate {
  readonly won: number;
  readonly lost: number;
  readonly unknown: number;
  /** won ÷ deals, or `null` without deals. */
  readonly rate: number | null;
  /** Wilson's: unknown deals count as lost at its lower end and as won at its upper end. */
  readonly interval: Interval;
  /** The smallest of them, rising. */
  readonly unknownIndices: readonly number[];
  /** Their ids, where deals from files have any. */
  readonly unknownIds?: readonly (DealId | null)[];
}

export interface DepthRate extends Rate {
  /** `null` is no limit. */
  readonly depth: number | null;
  readonly maxNodes: number | null;
}

/** The deals of the study, or of one shard, that are not counted: those from an index on. */
export interface Missing {
  readonly shard?: string;
  readonly from: number;
  readonly deals: number;
}

export type StudyResult = Asked &
  KindFields &
  Rate &
  Partial<Lengths> & {
    /** Every version that played part of it, oldest first. `solverVersion` is the last. */
    readonly solverVersions: readonly string[];
    readonly optimal: boolean;
    /** A study of `files` lacks it, unless it has a player. */
    readonly seed: number;
    /** Where the deals came from, if not from the seed. */
    readonly files?: readonly string[];
    /** The lines of all those files that were refused. They have no size, so every result repeats the number. */
    readonly bad?: number;
    readonly unprovedIds?: readonly (DealId | null)[];
    readonly requested: number;
    /** The half-width that fixed `requested`. */
    readonly precision?: number;
    /** Like "2/8", when only that shard was to be played. */
    readonly shard?: string;
    readonly complete: boolean;
    readonly stopped?: StopReason;
    /** When it is not complete. For a shard, what that shard lacks. */
    readonly missing?: readonly Missing[];
    readonly deals: number;
    readonly confidence: number;
    readonly nodes: number;
    /** Wall time of dealing and solving, summed over runs and shards. */
    readonly seconds: number;
    /** The larger budgets that unknown deals were taken up with. */
    readonly retries?: readonly Retry[];
    /** The deals whose records, made later by another version, may differ from the counts. */
    readonly rerecorded?: number;
    /** The deals played again to find unproved ones that lack their indices, until that replaces the lengths. */
    readonly replayed?: number;
    /** When a depth was asked for. The top level repeats the last. */
    readonly depths?: readonly DepthRate[];
  };

/** Under `rare` a result has an estimate, in place of the counts of deals. */
export type RareResult = Asked & Omit<StudyResult, "deals" | keyof Rate> & Estimate;

/** How many deals were counted, or samples weighed. */
export function playedIn(result: StudyResult | RareResult): number {
  return "samples" in result ? result.samples : result.deals;
}

function rateOf({ won, lost, unknown, undecided }: Counts, deals: number, z: number): Rate {
  return {
    won,
    lost,
    unknown,
    rate: deals > 0 ? won / deals : null,
    interval: wilson(won, lost, deals, z),
    unknownIndices: listedIndices(undecided),
  };
}

function missingFrom(state: StudyState): Missing[] {
  const { split } = state.ledger;
  const counted = new Ledger(split, state.ledger.inOrder());
  return shardsOf(state)
    .flatMap((shard) => counted.gaps(shard, state.sample.requested))
    .map((gap) => ({
      ...(gap.shard !== null && { shard: shardName({ number: gap.shard, of: split.shards }) }),
      from: split.nextIn(gap.shard, gap.first),
      deals: split.count(gap),
    }));
}

/** Names the listed deals as the user knows them. */
function inputFields(result: StudyResult, source: Source): object {
  const { files, bad, hasIds } = source;
  function listing(kind: string, numbers: readonly number[]): object {
    const labels = numbers.map((number) => labelOf(source, number));
    return {
      [`${kind}Indices`]: labels.map(({ index }) => index),
      ...(hasIds && { [`${kind}Ids`]: labels.map(({ id }) => id ?? null) }),
    };
  }
  return {
    ...(!studyKind(result) && { seed: undefined }),
    files,
    bad,
    ...listing("unknown", result.unknownIndices),
    ...(result.unprovedIndices && listing("unproved", result.unprovedIndices)),
    depths: result.depths?.map((rate) => ({ ...rate, ...listing("unknown", rate.unknownIndices) })),
    longest: result.longest?.map(({ index, length }) => ({ ...labelOf(source, index), length })),
  };
}

/** `stopped` is why the run ended, if that left work undone. */
export function studyResult(state: StudyState, stopped?: StopReason): StudyResult {
  const { solverVersions, rerecorded } = state;
  const { setup, seed, searches } = state.identity;
  const { requested, confidence, precision } = state.sample;
  const tally = state.ledger.total(searches.length);
  const { deals, nodes, counts, lines, retries } = tally;
  const z = zScore(confidence);
  const rates = counts.map((each) => rateOf(each, deals, z));
  const main = searches.length - 1;
  const { optimal } = searches[main];
  const complete = deals === requested;
  const usual: StudyResult = {
    ...asked(setup, searches[main]),
    ...kindFields(state.identity),
    solverVersion: solverVersions[solverVersions.length - 1],
    solverVersions,
    optimal,
    seed,
    requested,
    ...(precision !== undefined && { precision }),
    ...(state.shard && { shard: shardName(state.shard) }),
    complete,
    ...(stopped && { stopped }),
    ...(!complete && { missing: missingFrom(state) }),
    deals,
    ...rates[main],
    confidence,
    nodes,
    seconds: Math.round(state.seconds * 1e6) / 1e6,
    ...(retries.length > 0 && { retries }),
    ...(rerecorded > 0 && { rerecorded }),
    ...(state.replay && { replayed: state.replay.deals }),
    ...(searches[0].depth !== null && {
      depths: searches.map(({ depth, maxNodes }, order) => ({ depth, maxNodes, ...rates[order] })),
    }),
    ...(optimal && summariseLengths(lines, setup, searches[main].depth)),
  };
  const own = {
    ...(state.source && inputFields(usual, state.source)),
    ...studyKind(state.identity)?.result?.(state.sample, tally, state.identity),
  };
  return Object.fromEntries(
    Object.entries({ ...usual, ...own }).filter(([, value]) => value !== undefined),
  ) as unknown as StudyResult;
}
