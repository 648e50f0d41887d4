// Joins what several files hold of one study.

import { FichasError } from "../games/errors.ts";
import { sizeName } from "./compare.ts";
import { Ledger, type Part } from "./ledger.ts";
import type { Split } from "./split.ts";
import type { StudyState } from "./state.ts";
import { byFirstVersion, joinVersions } from "./versions.ts";

type Order = (a: Part, b: Part) => number;

const unknownIn = ({ tally }: Part): number => tally.counts.reduce((sum, { unknown }) => sum + unknown, 0);

/** Of two copies, the longer; or else the one that has been retried further. */
const byWorth: Order = (a, b) =>
  b.tally.deals - a.tally.deals || unknownIn(a) - unknownIn(b) || b.tally.nodes - a.tally.nodes;

/** A tally cannot be cut, so of parts that overlap only one is kept. These are the preferences to try. */
const ORDERS: readonly Order[] = [
  byWorth,
  (a, b) => +(a.shard === null) - +(b.shard === null) || byWorth(a, b),
];

function choose(split: Split, parts: readonly Part[], order: Order): { ledger: Ledger; kept: Set<Part> } {
  const ledger = new Ledger(split);
  const kept = new Set<Part>();
  for (const part of parts.toSorted(order)) {
    if (ledger.parts.some((other) => split.overlap(part, other))) continue;
    ledger.insert(part);
    kept.add(part);
  }
  return { ledger, kept };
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

/** The states are of one study. No deal is counted twice, and default budgets stay the oldest version's. */
export function mergeStates(states: readonly StudyState[]): StudyState {
  const split = commonSplit(states);
  const parts = states.flatMap(({ ledger }) => ledger.parts);
  const { ledger, kept } = ORDERS.map((order) => choose(split, parts, order)).reduce((best, next) =>
    next.ledger.deals > best.ledger.deals ? next : best,
  );
  const [oldest] = states.toSorted(byFirstVersion);
  const { sample } = states.reduce((a, b) => (b.sample.requested > a.sample.requested ? b : a));
  const used = states.filter((state) => state.ledger.parts.some((part) => kept.has(part)));
  const seconds = used.reduce((sum, state) => sum + state.seconds, 0);
  ledger.unite(sample.requested);
  const solverVersions = joinVersions(
    ...(used.length > 0 ? used : [oldest]).map((each) => each.solverVersions),
  );
  return { ...oldest, solverVersions, shard: undefined, ledger, sample, seconds, recorded: 0, rerecorded: 0 };
}
