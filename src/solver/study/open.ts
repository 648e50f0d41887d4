// Open deals are those that are unknown, or decided with a line unproved. A tally lists them one by one, so
// what is known of them can be revised; the others it only counts.

import { gameOf } from "../../games/setup.ts";
import { groupBy } from "../../games/words.ts";
import type { Identity } from "./identity.ts";
import {
  addTallies,
  type Budget,
  byBudget,
  emptyTally,
  type Histogram,
  mapColumns,
  NO_COUNTS,
  NO_LINES,
  type OpenGroup,
  type Tally,
} from "./tally.ts";

export type OpenKind = "unknown" | "unproved";

export interface OpenDeal extends Budget {
  readonly index: number;
  readonly lowerBound: number;
  /** If it is decided. */
  readonly length: number | undefined;
}

export const kindOf = ({ lengths }: OpenGroup): OpenKind => (lengths ? "unproved" : "unknown");

export const largest = (budgets: readonly Budget[]): Budget => ({
  maxNodes: budgets.reduce((a, b) => (byBudget(a, b) < 0 ? b : a)).maxNodes,
  maxMemory: Math.max(...budgets.map(({ maxMemory }) => maxMemory)),
});

/** The most that a deal of the tally may have had. */
export function budgetSpent(first: Budget, { retries, lines }: Tally): Budget {
  return largest([first, ...retries, ...lines.retries]);
}

export function openGroups({ counts, lines }: Tally, search: number): OpenGroup[] {
  return [...counts[search].undecided, ...(search === counts.length - 1 ? lines.open : [])];
}

export function dealsOf({ maxNodes, maxMemory, indices, lowerBounds, lengths }: OpenGroup): OpenDeal[] {
  return indices.map((index, at) => ({
    maxNodes,
    maxMemory,
    index,
    lowerBound: lowerBounds[at] ?? 0,
    length: lengths?.[at],
  }));
}

export function openDeals(tally: Tally, search: number): Map<number, OpenDeal> {
  return new Map(
    openGroups(tally, search)
      .flatMap(dealsOf)
      .map((deal) => [deal.index, deal]),
  );
}

/** All that two searches of one deal have shown. */
export function combined({ setup }: Identity, a: OpenDeal, b: OpenDeal): OpenDeal {
  const { better } = gameOf(setup).objective;
  const length = a.length === undefined ? b.length : better(a.length, b.length ?? a.length);
  return { ...largest([a, b]), index: a.index, lowerBound: Math.max(a.lowerBound, b.lowerBound), length };
}

function groupsOf(deals: readonly OpenDeal[], optimal: boolean): OpenGroup[] {
  const rising = deals.toSorted((a, b) => a.index - b.index);
  return [...groupBy(rising, ({ maxNodes, maxMemory }) => `${maxNodes} ${maxMemory}`).values()].map(
    (alike) => ({
      maxNodes: alike[0].maxNodes,
      maxMemory: alike[0].maxMemory,
      indices: alike.map(({ index }) => index),
      lowerBounds: optimal ? alike.map(({ lowerBound }) => lowerBound) : [],
      ...(alike[0].length !== undefined && { lengths: alike.map(({ length = 0 }) => length) }),
    }),
  );
}

/** Where `index` is or would be. */
function placeOf(indices: readonly number[], index: number): number {
  let [low, high] = [0, indices.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (indices[middle] < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Looks only at the stretch that the deals lie in, since a group can be millions long. */
function without(groups: readonly OpenGroup[], deals: readonly OpenDeal[]): OpenGroup[] {
  const indices = deals.map(({ index }) => index).sort((a, b) => a - b);
  const gone = new Set(indices);
  return groups
    .map((group) => {
      const from = placeOf(group.indices, indices[0]);
      const to = placeOf(group.indices, indices[indices.length - 1] + 1);
      const stays = (_: number, at: number): boolean => !gone.has(group.indices[from + at]);
      if (from === to) return group;
      return mapColumns(group, (column) =>
        column.slice(0, from).concat(column.slice(from, to).filter(stays), column.slice(to)),
      );
    })
    .filter((group) => group.indices.length > 0);
}

/** The deals that come, less those that go, by key. */
function change(
  come: readonly OpenDeal[],
  go: readonly OpenDeal[],
  keyOf: (deal: OpenDeal) => string,
): Histogram {
  const histogram: Record<string, number> = {};
  for (const key of come.map(keyOf)) histogram[key] = (histogram[key] ?? 0) + 1;
  for (const key of go.map(keyOf)) histogram[key] = (histogram[key] ?? 0) - 1;
  return histogram;
}

/**
 * Takes the open deals `before` out of one search's lists, and puts `after` in; a line that has met its lower
 * bound is proved. Counting the deals that have been won or lost in between is left to the caller.
 */
export function revised(
  { setup, searches }: Identity,
  tally: Tally,
  search: number,
  before: readonly OpenDeal[],
  after: readonly OpenDeal[],
): Tally {
  const { optimal } = searches[search];
  const { hasLowerBound } = gameOf(setup).objective;
  const isUnknown = ({ length }: OpenDeal): boolean => length === undefined;
  const isProved = ({ lowerBound, length }: OpenDeal): boolean => hasLowerBound && lowerBound === length;
  const [wereUnknown, unknown] = [before, after].map((deals) => deals.filter(isUnknown));
  const wereUnproved = before.filter((deal) => !isUnknown(deal));
  const unproved = after.filter((deal) => !isUnknown(deal) && !isProved(deal));
  const proved = after.filter(isProved);

  const counts = tally.counts[search];
  const rest = {
    ...tally,
    counts: tally.counts.with(search, { ...counts, undecided: without(counts.undecided, wereUnknown) }),
    lines: { ...tally.lines, open: without(tally.lines.open, wereUnproved) },
  };
  const none = emptyTally(searches.length);
  return addTallies(rest, {
    ...none,
    counts: none.counts.with(search, {
      ...NO_COUNTS,
      unknown: unknown.length - wereUnknown.length,
      undecided: groupsOf(unknown, optimal),
    }),
    lines: optimal
      ? {
          proved: change(proved, [], ({ length }) => `${length}`),
          unproved: change(unproved, wereUnproved, ({ lowerBound, length }) => `${lowerBound}:${length}`),
          undecided: change(unknown, wereUnknown, ({ lowerBound }) => `${lowerBound}`),
          longest: proved.map(({ index, lowerBound }) => ({ index, length: lowerBound })),
          open: groupsOf(unproved, optimal),
          retries: [],
        }
      : NO_LINES,
  });
}

/** Adds the bounds that another search has found for deals that both left open in the same way. */
export function withBounds(
  identity: Identity,
  tally: Tally,
  search: number,
  others: ReadonlyMap<number, OpenDeal>,
): Tally {
  const [before, after]: OpenDeal[][] = [[], []];
  for (const ours of openGroups(tally, search).flatMap(dealsOf)) {
    const theirs = others.get(ours.index);
    if (!theirs || (ours.length === undefined && theirs.length !== undefined)) continue;
    const best = combined(identity, ours, theirs);
    if (best.lowerBound === ours.lowerBound && best.length === ours.length && byBudget(best, ours) === 0)
      continue;
    before.push(ours);
    after.push(best);
  }
  return before.length > 0 ? revised(identity, tally, search, before, after) : tally;
}
