// The work of playing the deals that a study lacks.

import type { Range } from "./blocks.ts";
import type { Records } from "./count.ts";
import type { Step, Work } from "./runner.ts";
import type { Span } from "./split.ts";
import { type StudyState, shardsOf } from "./state.ts";
import { isSettled } from "./tally.ts";
import type { Played } from "./tasks.ts";

/** The records that may wait in memory behind a slow block. */
const MOST_RECORDS_HELD = 2 ** 20;

/** Takes the records of the deals from `first` on. */
export type RecordSink = (first: number, records: Records) => void;

function wholeSpan({ shard, sample }: StudyState): Span {
  return { shard: shard?.number ?? null, first: 0, end: sample.requested };
}

function gapsOf(state: StudyState): Span[] {
  return shardsOf(state).flatMap((shard) => state.ledger.gaps(shard, state.sample.requested));
}

/** Plays spans that the study's ledger lacks. */
export function dealsIn({ identity, ledger }: StudyState, gaps: readonly Span[]): Work {
  const { split } = ledger;
  function* steps(): Generator<Step> {
    for (const gap of gaps) {
      for (const range of split.ranges(gap)) {
        yield { assignment: { identity, range }, take: ({ tally }) => ledger.add(range.first, tally) };
      }
    }
  }
  const size = gaps.reduce((sum, gap) => sum + split.count(gap), ledger.deals);
  return { size, doneBefore: ledger.deals, steps: steps() };
}

export function missingDeals(state: StudyState): Work {
  return dealsIn(state, gapsOf(state));
}

/** The span's ranges in order, cut where what is done meets what is not. */
function* pieces(state: StudyState, span: Span): Generator<Range & { readonly isNew: boolean }> {
  const { split } = state.ledger;
  const gaps = gapsOf(state);
  for (const range of split.ranges(span)) {
    const end = range.first + range.count;
    const shard = split.shardOf(range.first);
    for (let first = range.first; first < end; ) {
      const gap = gaps.find((each) => each.shard === shard && each.end > first);
      const isNew = gap !== undefined && gap.first <= first;
      const count = Math.min(end, (isNew ? gap.end : gap?.first) ?? end) - first;
      yield { first, count, isNew };
      first += count;
    }
  }
}

/**
 * As `missingDeals`, and gives the sink every record that it has not had, in order of index.
 * Deals that are counted and not recorded are played again, for their records alone. Where another
 * version had a hand in the counts, and either left something open, the state notes that the two may differ.
 */
export function missingRecords(state: StudyState, sink: RecordSink): Work {
  const { identity, ledger } = state;
  const unrecorded = { ...wholeSpan(state), first: state.recorded };
  const waiting: { readonly range: Range; readonly isNew: boolean; played?: Played }[] = [];
  let [held, cutShort] = [0, false];
  const isOwn = state.solverVersions.every((version) => version === identity.solverVersion);
  const wasSettled = ledger.parts.every(({ tally }) => isSettled(tally));
  if (state.recorded === 0) state.rerecorded = 0;

  function release(): void {
    while (!cutShort && waiting[0]?.played) {
      const { range, isNew, played } = waiting[0];
      waiting.shift();
      held -= played.tally.deals;
      if (played.records) sink(range.first, played.records);
      if (played.tally.deals > 0) state.recorded = range.first + played.tally.deals;
      if (!(isNew || isOwn || (wasSettled && isSettled(played.tally))))
        state.rerecorded += played.tally.deals;
      cutShort = played.tally.deals < range.count;
    }
  }

  function* steps(): Generator<Step> {
    for (const { isNew, ...range } of pieces(state, unrecorded)) {
      const place: (typeof waiting)[number] = { range, isNew };
      waiting.push(place);
      yield {
        assignment: { identity, range, withRecords: true },
        take(played) {
          if (isNew) ledger.add(range.first, played.tally);
          place.played = played;
          held += played.tally.deals;
          release();
        },
      };
    }
  }

  const size = ledger.split.count(wholeSpan(state));
  const doneBefore = size - ledger.split.count(unrecorded);
  return { size, doneBefore, steps: steps(), isBackedUp: () => held > MOST_RECORDS_HELD };
}
