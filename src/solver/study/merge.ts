// Joins what several files hold of one study.

import { FichasError } from "../../games/errors.ts";
import { sizeName } from "./compare.ts";
import { Ledger, type Part } from "./ledger.ts";
import { type Dropped, recover } from "./recover.ts";
import type { Work } from "./runner.ts";
import type { Shard, Split } from "./split.ts";
import { byFirstVersion, joinVersions, newState, type StudyState } from "./state.ts";
import { isSettled, unlistedIn, unprovedIn } from "./tally.ts";

type Order = (a: Part, b: Part) => number;

const unknownIn = ({ tally }: Part): number => tally.counts.reduce((sum, { unknown }) => sum + unknown, 0);

/** Of two copies, the longer; or else the one that has been retried further. */
const byWorth: Order = (a, b) =>
  b.tally.deals - a.tally.deals ||
  unknownIn(a) - unknownIn(b) ||
  unprovedIn(a.tally.lines) - unprovedIn(b.tally.lines) ||
  unlistedIn(a.tally.lines) - unlistedIn(b.tally.lines) ||
  b.tally.nodes - a.tally.nodes;

/** A tally cannot be cut, so of parts that overlap only one is kept. These are the preferences to try. */
const ORDERS: readonly Order[] = [
  byWorth,
  (a, b) => +(a.shard === null) - +(b.shard === null) || byWorth(a, b),
];

const retriedWork = ({ tally }: Part): number =>
  tally.retries.length + tally.lines.retries.length > 0 ? tally.nodes : 0;

interface Chosen {
  readonly ledger: Ledger;
  readonly kept: Set<Part>;
}

function chooseBy(split: Split, parts: readonly Part[], order: Order): Chosen {
  const ledger = new Ledger(split);
  const kept = new Set<Part>();
  for (const part of parts.toSorted(order)) {
    if (ledger.parts.some((other) => split.overlap(part, other))) continue;
    ledger.insert(part);
    kept.add(part);
  }
  return { ledger, kept };
}

/** What is left out may have to be played again: the most deals are kept, unless retries hold more work. */
function choose(split: Split, parts: readonly Part[]): Chosen {
  const fullest = ORDERS.map((order) => chooseBy(split, parts, order)).reduce((best, next) =>
    next.ledger.deals > best.ledger.deals ? next : best,
  );
  if (!parts.some((part) => retriedWork(part) > 0 && !fullest.kept.has(part))) return fullest;
  const retried = chooseBy(split, parts, (a, b) => retriedWork(b) - retriedWork(a) || byWorth(a, b));
  const work = ({ ledger }: Chosen): number => ledger.parts.reduce((sum, { tally }) => sum + tally.nodes, 0);
  return work(retried) > work(fullest) ? retried : fullest;
}

function commonSplit(states: readonly StudyState[]): Split {
  const splits = states.map(({ ledger }) => ledger.split);
  const finest = splits.reduce((a, b) => (b.shards > a.shards ? b : a));
  const other = splits.find(
    ({ shards, blockSize }) => shards > 1 && (shards !== finest.shards || blockSize !== finest.blockSize),
  );
  if (!other) return finest;
  const ways = [other, finest].map(({ shards, blockSize }) => `${shards} shards with blocks of ${blockSize}`);
  throw new FichasError(
    "study-mismatch",
    `These files split ${sizeName(states[0].identity.setup)} in two ways, ${ways.join(" and ")}, ` +
      "so their deals cannot be told apart. Merge the shards of one split.",
  );
}

/** The parts that fit together, as one study, and those that had to be left out. */
export function joinStates(
  states: readonly StudyState[],
  origin: StudyState = states.toSorted(byFirstVersion)[0],
): { merged: StudyState; dropped: Dropped[] } {
  const split = commonSplit(states);
  const parts = states.flatMap(({ ledger }) => ledger.parts);
  const { ledger, kept } = choose(split, parts);
  const { sample } = states.reduce((a, b) => (b.sample.requested > a.sample.requested ? b : a));
  const used = states.filter((state) => state.ledger.parts.some((part) => kept.has(part)));
  const merged = {
    ...newState(origin.identity, sample),
    defaults: origin.defaults,
    source: origin.source && {
      ...origin.source,
      labels: new Map(states.flatMap(({ source }) => [...(source?.labels ?? [])])),
    },
    solverVersions: joinVersions(...(used.length > 0 ? used : [origin]).map((each) => each.solverVersions)),
    ledger,
    seconds: used.reduce((sum, state) => sum + state.seconds, 0),
  };
  const dropped = states.flatMap((source) =>
    source.ledger.parts.filter((part) => !kept.has(part)).map((part) => ({ source, part })),
  );
  return { merged, dropped };
}

/** What the study that is merged into holds beside its counts: its records and its replay. */
function carriedOver(own: StudyState, merged: StudyState): Partial<StudyState> {
  const { shard, replay, recorded, ledger } = own;
  const isAlike = merged.solverVersions.join() === own.solverVersions.join();
  const agree = isAlike || ledger.parts.every(({ tally }) => isSettled(tally));
  const records = ledger.split.count({ shard: shard?.number ?? null, first: 0, end: recorded });
  const isUnlisted = merged.ledger.parts.some(({ tally }) => unlistedIn(tally.lines) > 0);
  return { recorded, rerecorded: agree ? own.rerecorded : records, replay: isUnlisted ? replay : undefined };
}

export interface Merging {
  /** If the outcome is to be of one shard, as all the states are. */
  readonly shard?: Shard | undefined;
  /** The state that the outcome is to replace, if it stays of the same shard or of none. */
  readonly own?: StudyState | undefined;
  /** Plays what has to be found again. */
  perform(state: StudyState, work: Work): Promise<unknown>;
}

/**
 * The states are of one study. No deal is counted twice, and none is known less well than in any of them.
 * Default budgets stay those of `own`, or else of the oldest version.
 */
export async function mergeStates(
  states: readonly StudyState[],
  { shard, own, perform }: Merging,
): Promise<StudyState> {
  const { merged, dropped } = joinStates(states, own);
  for (const work of recover(merged, dropped)) if (work.size > work.doneBefore) await perform(merged, work);
  if (!shard) merged.ledger.unite(merged.sample.requested);
  return { ...merged, shard, ...(own && carriedOver(own, merged)) };
}
