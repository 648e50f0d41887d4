// The work of playing the deals that a study lacks.

import type { Records } from "../../formats/records/batch.ts";
import type { Range } from "./blocks.ts";
import type { Step, Work } from "./runner.ts";
import type { Span } from "./split.ts";
import { type StudyState, shardsOf } from "./state.ts";
import { isSettled } from "./tally.ts";

/** The records that may wait in memory behind a slow block. */
const MOST_RECORDS_HELD = 2 ** 20;
const SECONDS_BETWEEN_RANGES = 0.05;
const MOST_BLOCKS_JOINED = 8;

/** Takes the records of the deals from `first` on. */
export type RecordSink = (first: number, records: Records) => void;

function wholeSpan({ shard, sample }: StudyState): Span {
  return { shard: shard?.number ?? null, first: 0, end: sample.requested };
}

function gapsOf(state: StudyState): Span[] {
  return shardsOf(state).flatMap((shard) => state.ledger.gaps(shard, state.sample.requested));
}

/**
 * An unsharded span, in ranges of several blocks where those are quick: each range costs the thread that hands
 * them out half a millisecond. They shorten towards the end, so that the workers finish together.
 */
function* longRanges(state: StudyState, { first, end }: Span, workers: number): Generator<Range> {
  const { blockSize } = state.ledger.split;
  while (first < end) {
    const paced = state.seconds > 0 ? (state.ledger.deals / state.seconds) * SECONDS_BETWEEN_RANGES : 0;
    const blocks = Math.floor(Math.min(paced, (end - first) / (6 * workers)) / blockSize);
    const size = blockSize * Math.max(1, Math.min(blocks, MOST_BLOCKS_JOINED));
    const count = Math.min(size - (first % blockSize), end - first);
    yield { first, count };
    first += count;
  }
}

/** Plays spans that the study's ledger lacks. A block at a time, unless it is told of workers on this machine. */
export function dealsIn(state: StudyState, gaps: readonly Span[], localWorkers?: number): Work {
  const { identity, ledger, source } = state;
  const { split } = ledger;
  const joinsBlocks = localWorkers && split.shards === 1 && !source;
  function* steps(): Generator<Step> {
    for (const gap of gaps) {
      for (const range of joinsBlocks ? longRanges(state, gap, localWorkers) : split.ranges(gap)) {
        yield { assignment: { identity, range }, take: ({ tally }) => ledger.add(range.first, tally) };
      }
    }
  }
  const size = gaps.reduce((sum, gap) => sum + split.count(gap), ledger.deals);
  return { size, doneBefore: ledger.deals, steps: steps() };
}

export function missingDeals(state: StudyState, localWorkers?: number): Work {
  return dealsIn(state, gapsOf(state), localWorkers);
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
  let cutShort = false;
  const isOwn = state.solverVersions.every((version) => version === identity.solverVersion);
  const wasSettled = ledger.parts.every(({ tally }) => isSettled(tally));
  if (state.recorded === 0) state.rerecorded = 0;

  function* steps(): Generator<Step> {
    for (const { isNew, ...range } of pieces(state, unrecorded)) {
      yield {
        assignment: { identity, range, withRecords: true },
        take({ tally }) {
          if (isNew) ledger.add(range.first, tally);
        },
        takeInTurn({ tally, records }) {
          if (cutShort) return;
          if (records) sink(range.first, records);
          if (tally.deals > 0) state.recorded = range.first + tally.deals;
          if (!(isNew || isOwn || (wasSettled && isSettled(tally)))) state.rerecorded += tally.deals;
          cutShort = tally.deals < range.count;
        },
      };
    }
  }

  const size = ledger.split.count(wholeSpan(state));
  const doneBefore = size - ledger.split.count(unrecorded);
  return {
    size,
    doneBefore,
    steps: steps(),
    mostWaiting: Math.ceil(MOST_RECORDS_HELD / ledger.split.blockSize),
  };
}
