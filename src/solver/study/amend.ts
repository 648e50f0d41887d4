// Brings a study's records up to date with its retries. A deal that a retry has improved gets the record of that
// try. Where the retry was an earlier run's, or a merge's, the deal is played again with the same budgets.

import { type Records, sliceRecords, VERDICTS } from "../../formats/records/batch.ts";
import type { Shown } from "../../formats/records/open-rows.ts";
import { openDeals } from "./open.ts";
import { stepSize } from "./retry.ts";
import type { Step, Work } from "./runner.ts";
import type { StudyState } from "./state.ts";
import { type Budget, byBudget, unlistedIn } from "./tally.ts";

export interface Amended {
  /** `number` counts within the study, and `index` is what its record shows. */
  readonly records: readonly { readonly number: number; readonly index: number; readonly record: Records }[];
  /** The records that still differ from the study: the run was stopped, or another version made the retry. */
  readonly stale: number;
}

export type Amend = (state: StudyState, shown: Shown) => Promise<Amended>;

const LABELS_AT_ONCE = 1 << 14;

export function isRetried({ ledger }: StudyState): boolean {
  return ledger.parts.some(({ tally }) => tally.retries.length + tally.lines.retries.length > 0);
}

/** Pairs of a deal's number and its index, for those of the indices that are this study's. */
function* numbered({ source }: StudyState, shown: Shown): Generator<[number, number]> {
  const shelf = source?.shelf;
  if (!shelf) for (const index of shown.keys()) yield [index, index];
  for (let first = 0; shelf && first < shelf.count; first += LABELS_AT_ONCE) {
    const { indices } = shelf.labels(first, Math.min(LABELS_AT_ONCE, shelf.count - first));
    for (let at = 0; at < indices.length; at++) if (shown.has(indices[at])) yield [first + at, indices[at]];
  }
}

export class Amender {
  private readonly state: StudyState;
  private readonly main: StudyState["identity"]["searches"][number];
  /** By the deal's number: its latest try, as a place among the records of a step. */
  private readonly tries = new Map<number, { readonly records: Records; readonly at: number }>();

  constructor(state: StudyState) {
    this.state = state;
    this.main = state.identity.searches[state.identity.searches.length - 1];
  }

  /** The same retry, with its records kept. */
  watching(work: Work): Work {
    const watch = (step: Step): Step => {
      const { identity, indices } = step.assignment;
      if (!indices || identity.searches[0].depth !== this.main.depth) return step;
      return {
        assignment: { ...step.assignment, withRecords: true },
        take: (played) => {
          step.take(played);
          const { records } = played;
          for (let at = 0; records && at < played.tally.deals; at++)
            this.tries.set(indices[at], { records, at });
        },
      };
    };
    function* steps(): Generator<Step> {
      for (const step of work.steps) yield watch(step);
    }
    return { ...work, steps: steps() };
  }

  async amend(shown: Shown, perform: (work: Work) => Promise<unknown>): Promise<Amended> {
    const { identity, ledger } = this.state;
    const tallies = ledger.parts.map(({ tally }) => tally);
    const open = new Map(tallies.flatMap((tally) => [...openDeals(tally, identity.searches.length - 1)]));
    const listsLines = tallies.every(({ lines }) => unlistedIn(lines) === 0);
    /** As in `Shown`, and `undefined` for a deal that is settled. */
    const known = (number: number): number | null | undefined =>
      open.has(number) ? (open.get(number)?.length ?? null) : undefined;
    const differing = [...numbered(this.state, shown)].filter(
      ([number, index]) => shown.get(index) !== known(number) && (listsLines || shown.get(index) === null),
    );
    const isMatched = ([number]: readonly number[]): boolean =>
      this.tries.has(number) && this.outcomeOf(number) === known(number);

    const budgets = tallies.flatMap(({ retries, lines }) => [...retries, ...lines.retries]).sort(byBudget);
    for (const [place, { maxNodes, maxMemory }] of budgets.entries()) {
      if (place > 0 && byBudget(budgets[place - 1], budgets[place]) === 0) continue;
      const numbers = differing.filter((deal) => !isMatched(deal)).map(([number]) => number);
      if (numbers.length > 0) await perform(this.watching(this.replay(numbers, { maxNodes, maxMemory })));
    }
    const records = differing.filter(isMatched).map(([number, index]) => {
      const { records, at } = this.tries.get(number) as { records: Records; at: number };
      return { number, index, record: sliceRecords(records, at, at + 1) };
    });
    return { records, stale: differing.length - records.length };
  }

  private outcomeOf(number: number): number | null | undefined {
    const { records, at } = this.tries.get(number) as { records: Records; at: number };
    if (VERDICTS[records.verdicts[at]] === "unknown") return null;
    return this.main.optimal && !records.optimal[at] && records.lengths[at] >= 0
      ? records.lengths[at]
      : undefined;
  }

  private replay(numbers: readonly number[], budget: Budget): Work {
    const identity = { ...this.state.identity, searches: [{ ...this.main, ...budget }] };
    const size = stepSize(this.state);
    const steps = Array.from({ length: Math.ceil(numbers.length / size) }, (_, step): Step => {
      const indices = numbers.slice(step * size, (step + 1) * size);
      return { assignment: { identity, range: { first: 0, count: indices.length }, indices }, take() {} };
    });
    return { size: numbers.length, doneBefore: 0, steps };
  }
}
