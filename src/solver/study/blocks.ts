import { gameOf } from "../../games/setup.ts";
import type { Identity } from "./identity.ts";
import { studyKind } from "./kinds.ts";

/** Consecutive indices of deals. */
export interface Range {
  readonly first: number;
  readonly count: number;
}

/** Deals from files travel with their block. Like every block size, this never changes. */
const MOST_CARRIED = 16384;

/** Block n holds the deals from n times this size on. */
export function blockSize(identity: Identity): number {
  const { setup, searches } = identity;
  const usual = searches.map((search) => gameOf(setup).budgets.dealsInBlock(setup, search));
  const size = studyKind(identity)?.blockSize?.(identity) ?? Math.min(...usual);
  return identity.input ? Math.min(size, MOST_CARRIED) : size;
}

/** The deals from `first` up to `end`, cut where blocks meet. The first and last may be partial. */
export function* blockRanges(size: number, first: number, end: number): Generator<Range> {
  while (first < end) {
    const count = Math.min(size - (first % size), end - first);
    yield { first, count };
    first += count;
  }
}
