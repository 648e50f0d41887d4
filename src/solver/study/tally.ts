// Tallies are plain JSON, and their sum is the same in any order and grouping.

import { LIMITS } from "../../games/limits.ts";
import type { DealId } from "../../games/position.ts";
import type { Search } from "../engine/search.ts";

export const MOST_OPEN_LISTED = LIMITS.maxListed;
export const MOST_LONGEST_LISTED = 10;

export type Histogram = Readonly<Record<string, number>>;
export type Budget = Pick<Search, "maxNodes" | "maxMemory">;

/** The deals that this budget was the last to leave open: all unknown, or all decided with a line unproved. */
export interface OpenGroup extends Budget {
  /** Rising. */
  readonly indices: readonly number[];
  /** One for each index if the search is optimal, else none. */
  readonly lowerBounds: readonly number[];
  /** Of their lines, if they are decided. */
  readonly lengths?: readonly number[] | undefined;
}

export interface Counts {
  readonly won: number;
  readonly lost: number;
  readonly unknown: number;
  readonly undecided: readonly OpenGroup[];
}

export interface LongDeal {
  readonly index: number;
  readonly length: number;
  /** In a result, if the deal came with one. */
  readonly id?: DealId;
}

/** What an optimal search adds. */
export interface Lines {
  /** By proved length. */
  readonly proved: Histogram;
  /** Lines not proved optimal, by "lowerBound:length". */
  readonly unproved: Histogram;
  /** Unknown deals, by lower bound. */
  readonly undecided: Histogram;
  /** Proved, longest first, then by index. */
  readonly longest: readonly LongDeal[];
  /** The deals of `unproved`, but for those that format 1 counted without their indices. */
  readonly open: readonly OpenGroup[];
  /** Of unproved deals, where `decided` counts the lines proved. */
  readonly retries: readonly Retry[];
}

/** Deals that were taken up again with this budget. Each counts once for each depth. */
export interface Retry extends Budget {
  readonly deals: number;
  readonly decided: number;
}

/** The samples of a rare study, by the grade of their weight. */
export interface Weights {
  readonly won: Histogram;
  readonly unknown: Histogram;
}

export interface Tally {
  readonly deals: number;
  readonly nodes: number;
  /** One for each search of the identity. */
  readonly counts: readonly Counts[];
  readonly lines: Lines;
  readonly weights?: Weights | undefined;
  readonly retries: readonly Retry[];
}

export const NO_COUNTS: Counts = { won: 0, lost: 0, unknown: 0, undecided: [] };
const NO_WEIGHTS: Weights = { won: {}, unknown: {} };
export const NO_LINES: Lines = {
  proved: {},
  unproved: {},
  undecided: {},
  longest: [],
  open: [],
  retries: [],
};

export function emptyTally(searches: number): Tally {
  return { deals: 0, nodes: 0, counts: Array(searches).fill(NO_COUNTS), lines: NO_LINES, retries: [] };
}

export function longestOf(deals: LongDeal[]): LongDeal[] {
  return deals.sort((a, b) => b.length - a.length || a.index - b.index).slice(0, MOST_LONGEST_LISTED);
}

/** Entries that sum to 0 are left out. */
export function addHistograms(a: Histogram, b: Histogram): Histogram {
  const sum = { ...a };
  for (const [key, count] of Object.entries(b)) {
    sum[key] = (sum[key] ?? 0) + count;
    if (sum[key] === 0) delete sum[key];
  }
  return sum;
}

export function byBudget(a: Budget, b: Budget): number {
  return (a.maxNodes ?? Infinity) - (b.maxNodes ?? Infinity) || a.maxMemory - b.maxMemory;
}

/** Joins two lists that have an entry for each budget. */
function addByBudget<T extends Budget>(a: readonly T[], b: readonly T[], add: (a: T, b: T) => T): T[] {
  const sum = [...a];
  for (const entry of b) {
    const at = sum.findIndex((other) => byBudget(entry, other) === 0);
    if (at < 0) sum.push(entry);
    else sum[at] = add(sum[at], entry);
  }
  return sum.sort(byBudget);
}

type Column = readonly number[];

/** Changes each of the group's columns alike. */
export function mapColumns(group: OpenGroup, change: (column: Column) => Column): OpenGroup {
  const { indices, lowerBounds, lengths } = group;
  return {
    ...group,
    indices: change(indices),
    lowerBounds: lowerBounds.length > 0 ? change(lowerBounds) : [],
    ...(lengths && { lengths: change(lengths) }),
  };
}

function addGroups(a: OpenGroup, b: OpenGroup): OpenGroup {
  const indices = a.indices.concat(b.indices);
  const lengths = a.lengths?.concat(b.lengths ?? []);
  const both = {
    ...a,
    indices,
    lowerBounds: a.lowerBounds.concat(b.lowerBounds),
    ...(lengths && { lengths }),
  };
  if (a.indices[a.indices.length - 1] < b.indices[0]) return both;
  const order = [...indices.keys()].sort((x, y) => indices[x] - indices[y]);
  return mapColumns(both, (column) => order.map((at) => column[at]));
}

function addCounts(a: Counts, b: Counts): Counts {
  return {
    won: a.won + b.won,
    lost: a.lost + b.lost,
    unknown: a.unknown + b.unknown,
    undecided: addByBudget(a.undecided, b.undecided, addGroups),
  };
}

function addLines(a: Lines, b: Lines): Lines {
  return {
    proved: addHistograms(a.proved, b.proved),
    unproved: addHistograms(a.unproved, b.unproved),
    undecided: addHistograms(a.undecided, b.undecided),
    longest: longestOf([...a.longest, ...b.longest]),
    open: addByBudget(a.open, b.open, addGroups),
    retries: addByBudget(a.retries, b.retries, addRetries),
  };
}

function addRetries(a: Retry, b: Retry): Retry {
  return { ...a, deals: a.deals + b.deals, decided: a.decided + b.decided };
}

function addWeights(a: Weights = NO_WEIGHTS, b: Weights = NO_WEIGHTS): Weights {
  return { won: addHistograms(a.won, b.won), unknown: addHistograms(a.unknown, b.unknown) };
}

/** The tally of two sets of deals that have none in common. */
export function addTallies(a: Tally, b: Tally): Tally {
  return {
    deals: a.deals + b.deals,
    nodes: a.nodes + b.nodes,
    counts: a.counts.map((counts, search) => addCounts(counts, b.counts[search])),
    lines: addLines(a.lines, b.lines),
    ...((a.weights || b.weights) && { weights: addWeights(a.weights, b.weights) }),
    retries: addByBudget(a.retries, b.retries, addRetries),
  };
}

/** Whether every verdict and length is proved, so that every version finds the same. */
export function isSettled({ counts, lines }: Tally): boolean {
  return counts.every(({ unknown }) => unknown === 0) && Object.keys(lines.unproved).length === 0;
}

export function unprovedIn({ unproved }: Lines): number {
  return Object.values(unproved).reduce((sum, count) => sum + count, 0);
}

/** How many unproved deals lack their indices, in a tally that is not abridged. */
export function unlistedIn(lines: Lines): number {
  return lines.open.reduce((rest, { indices }) => rest - indices.length, unprovedIn(lines));
}

/** The indices that a result lists: the smallest, rising. */
export function listedIndices(groups: readonly OpenGroup[]): number[] {
  return groups
    .flatMap(({ indices }) => indices)
    .sort((a, b) => a - b)
    .slice(0, MOST_OPEN_LISTED);
}

/** Keeps only as many open deals as a result lists. */
export function abridged(tally: Tally): Tally {
  const shorten = (group: OpenGroup): OpenGroup =>
    mapColumns(group, (column) => column.slice(0, MOST_OPEN_LISTED));
  const counts = tally.counts.map((each) => ({ ...each, undecided: each.undecided.map(shorten) }));
  return { ...tally, counts, lines: { ...tally.lines, open: tally.lines.open.map(shorten) } };
}
