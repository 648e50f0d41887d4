import { addTallies, emptyTally, type Tally } from "./tally.ts";

/** The tally of the deals from `first` on, with no gap. */
interface Run {
  readonly first: number;
  readonly tally: Tally;
}

/** Collects tallies in any order. Neighbours are merged, so it grows only with the gaps between them. */
export class Ledger {
  /** By rising index. The first always starts at 0. */
  private readonly runs: Run[];

  constructor(searches: number) {
    this.runs = [{ first: 0, tally: emptyTally(searches) }];
  }

  /** The deals before the first gap: a fair sample, since slow deals are not left out of it. */
  get inOrder(): Tally {
    return this.runs[0].tally;
  }

  add(first: number, tally: Tally): void {
    if (tally.deals === 0) return;
    const before = this.runs.findLastIndex((run) => run.first <= first);
    this.runs.splice(before + 1, 0, { first, tally });
    this.joinNext(before + 1);
    this.joinNext(before);
  }

  private joinNext(at: number): void {
    const [run, next] = this.runs.slice(at, at + 2);
    if (run.first + run.tally.deals !== next?.first) return;
    this.runs.splice(at, 2, { first: run.first, tally: addTallies(run.tally, next.tally) });
  }
}
