// Which deals belong to which shard. Shard i of n, from 1, has blocks i − 1, i − 1 + n, i − 1 + 2n and so on.

import { badOption, checkInteger } from "../../games/check.ts";
import { LIMITS } from "../../games/limits.ts";
import { blockRanges, type Range } from "./blocks.ts";

export interface Shard {
  readonly number: number;
  readonly of: number;
}

/** The deals from `first` up to `end` that belong to a shard, or all of them if it is `null`. */
export interface Span {
  readonly shard: number | null;
  readonly first: number;
  readonly end: number;
}

export function parseShard(text: unknown): Shard {
  const [, number, of] = (typeof text === "string" && /^(\d+)\/(\d+)$/.exec(text)) || [];
  if (!of) throw badOption("shard", 'written like "2/8", the second of eight', text);
  const count = checkInteger("The number of shards", Number(of), 1, LIMITS.maxShards);
  return { number: checkInteger(`A shard of ${count}`, Number(number), 1, count), of: count };
}

export function shardName({ number, of }: Shard): string {
  return `${number}/${of}`;
}

export class Split {
  readonly blockSize: number;
  readonly shards: number;

  constructor(blockSize: number, shards: number) {
    this.blockSize = blockSize;
    this.shards = shards;
  }

  /** Each shard's number; just `null` for a study in one piece. */
  get all(): (number | null)[] {
    return this.shards === 1 ? [null] : Array.from({ length: this.shards }, (_, at) => at + 1);
  }

  shardOf(index: number): number | null {
    return this.shards === 1
      ? null
      : (((index - (index % this.blockSize)) / this.blockSize) % this.shards) + 1;
  }

  count({ shard, first, end }: Span): number {
    return end <= first ? 0 : this.before(shard, end) - this.before(shard, first);
  }

  holds({ shard, first, end }: Span, index: number): boolean {
    return index >= first && index < end && (shard === null || this.shardOf(index) === shard);
  }

  overlap(a: Span, b: Span): boolean {
    if (a.shard !== null && b.shard !== null && a.shard !== b.shard) return false;
    const [first, end] = [Math.max(a.first, b.first), Math.min(a.end, b.end)];
    return this.count({ shard: a.shard ?? b.shard, first, end }) > 0;
  }

  /** The shard's first deal from `index` on. */
  nextIn(shard: number | null, index: number): number {
    const here = this.shardOf(index);
    if (shard === null || here === null || here === shard) return index;
    return index - (index % this.blockSize) + ((shard - here + this.shards) % this.shards) * this.blockSize;
  }

  /** The span's deals, a block or a part of one at a time. */
  *ranges({ shard, first, end }: Span): Generator<Range> {
    for (let at = this.nextIn(shard, first); at < end; ) {
      const [range] = blockRanges(this.blockSize, at, end);
      yield range;
      at = this.nextIn(shard, at + range.count);
    }
  }

  /** How many of the shard's deals come before `index`. */
  private before(shard: number | null, index: number): number {
    if (shard === null) return index;
    const { blockSize, shards } = this;
    const inRound = index % (blockSize * shards);
    return (index - inRound) / shards + Math.max(0, Math.min(blockSize, inRound - (shard - 1) * blockSize));
  }
}
