// Tallies are plain JSON, and their sum is the same in any order and grouping.

export const MOST_UNKNOWN_LISTED = 1000;
export const MOST_LONGEST_LISTED = 10;

export type Histogram = Readonly<Record<string, number>>;

export interface Counts {
  readonly won: number;
  readonly lost: number;
  readonly unknown: number;
  /** The smallest of them, rising. */
  readonly unknownIndices: readonly number[];
}

export interface LongDeal {
  readonly index: number;
  readonly length: number;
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
}

export interface Tally {
  readonly deals: number;
  readonly nodes: number;
  /** One for each search of the identity. */
  readonly counts: readonly Counts[];
  readonly lines: Lines;
}

export const NO_LINES: Lines = { proved: {}, unproved: {}, undecided: {}, longest: [] };

export function emptyTally(searches: number): Tally {
  const counts = Array.from({ length: searches }, () => ({
    won: 0,
    lost: 0,
    unknown: 0,
    unknownIndices: [],
  }));
  return { deals: 0, nodes: 0, counts, lines: NO_LINES };
}

export function longestOf(deals: LongDeal[]): LongDeal[] {
  return deals.sort((a, b) => b.length - a.length || a.index - b.index).slice(0, MOST_LONGEST_LISTED);
}

function addHistograms(a: Histogram, b: Histogram): Histogram {
  const sum = { ...a };
  for (const [key, count] of Object.entries(b)) sum[key] = (sum[key] ?? 0) + count;
  return sum;
}

function addCounts(a: Counts, b: Counts): Counts {
  return {
    won: a.won + b.won,
    lost: a.lost + b.lost,
    unknown: a.unknown + b.unknown,
    unknownIndices: [...a.unknownIndices, ...b.unknownIndices]
      .sort((x, y) => x - y)
      .slice(0, MOST_UNKNOWN_LISTED),
  };
}

function addLines(a: Lines, b: Lines): Lines {
  return {
    proved: addHistograms(a.proved, b.proved),
    unproved: addHistograms(a.unproved, b.unproved),
    undecided: addHistograms(a.undecided, b.undecided),
    longest: longestOf([...a.longest, ...b.longest]),
  };
}

/** The tally of two sets of deals that have none in common. */
export function addTallies(a: Tally, b: Tally): Tally {
  return {
    deals: a.deals + b.deals,
    nodes: a.nodes + b.nodes,
    counts: a.counts.map((counts, search) => addCounts(counts, b.counts[search])),
    lines: addLines(a.lines, b.lines),
  };
}
