import { type Span, Split } from "./split.ts";
import { abridged, addTallies, emptyTally, type Tally } from "./tally.ts";

export interface Part extends Span {
  readonly tally: Tally;
}

/**
 * The deals that are done, as parts that have none in common. Tallies come in any order, and neighbours
 * are joined, so it grows only with the gaps between them.
 */
export class Ledger {
  split: Split;
  /** By rising first index. */
  parts: Part[];
  /** Whether the index of every open deal is kept, or only those that a result lists. */
  keepsEveryIndex = true;

  constructor(split: Split, parts: readonly Part[] = []) {
    this.split = split;
    this.parts = parts.toSorted((a, b) => a.first - b.first);
  }

  get deals(): number {
    return this.parts.reduce((sum, { tally }) => sum + tally.deals, 0);
  }

  /** One past the last deal that is done. */
  get end(): number {
    return this.parts.reduce((most, { end }) => Math.max(most, end), 0);
  }

  /** Takes the tally of the deals from `first` on, which lie in one shard and are not yet done. */
  add(first: number, tally: Tally): void {
    if (tally.deals > 0)
      this.insert({ shard: this.split.shardOf(first), first, end: first + tally.deals, tally });
  }

  insert(part: Part): void {
    const { shard } = part;
    const touch = (a: Span, b: Span): boolean =>
      a.shard === b.shard &&
      a.end <= b.first &&
      this.split.count({ shard, first: a.end, end: b.first }) === 0;
    const before = this.parts.find((other) => touch(other, part));
    const after = this.parts.find((other) => touch(part, other));
    const joined = [before, part, after].filter((each) => each !== undefined);
    const tally = joined.map((each) => each.tally).reduce(addTallies);
    this.parts = this.parts.filter((other) => other !== before && other !== after);
    this.parts.push({
      shard,
      first: (before ?? part).first,
      end: (after ?? part).end,
      tally: this.keepsEveryIndex ? tally : abridged(tally),
    });
    this.parts.sort((a, b) => a.first - b.first);
  }

  /** Forgets the shards, once together they hold all the deals before `end`. */
  unite(end: number): void {
    if (this.deals < end) return;
    this.split = new Split(this.split.blockSize, 1);
    this.parts = [{ shard: null, first: 0, end, tally: sum(this.parts.map(({ tally }) => tally)) }];
  }

  /** What is not done of one shard, which is among `split.all`, before `end`. */
  gaps(shard: number | null, end: number): Span[] {
    const gaps: Span[] = [];
    let first = 0;
    for (const part of this.parts) {
      if (part.shard !== null && part.shard !== shard) continue;
      gaps.push({ shard, first, end: Math.min(part.first, end) });
      first = Math.max(first, part.end);
    }
    gaps.push({ shard, first, end });
    return gaps.filter((gap) => this.split.count(gap) > 0);
  }

  /** The parts before the first gap of their shard: a fair sample, since slow deals are not left out of it. */
  inOrder(): Part[] {
    const { split, end } = this;
    const firstGap = (shard: number | null): number =>
      split.nextIn(shard, this.gaps(shard, end)[0]?.first ?? end);
    const firstGaps = new Map(split.all.map((shard) => [shard, firstGap(shard)]));
    const earliest = Math.min(...firstGaps.values());
    return this.parts.filter(({ shard, first }) => first < (firstGaps.get(shard) ?? earliest));
  }

  /** The sum of `inOrder`, as far as a result lists it. */
  total(searches: number): Tally {
    return this.inOrder().reduce(
      (total, { tally }) => abridged(addTallies(total, abridged(tally))),
      emptyTally(searches),
    );
  }
}

/** By halves, so that long lists of unknown deals are sorted a few times and not once for each shard. */
function sum(tallies: readonly Tally[]): Tally {
  const half = tallies.length >> 1;
  return half === 0 ? tallies[0] : addTallies(sum(tallies.slice(0, half)), sum(tallies.slice(half)));
}
