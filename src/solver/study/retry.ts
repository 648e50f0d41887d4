// The work of taking up a study's open deals with a larger budget.

import type { Identity } from "./identity.ts";
import { combined, dealsOf, kindOf, type OpenKind, openDeals, openGroups, revised } from "./open.ts";
import type { Step, Work } from "./runner.ts";
import type { StudyState } from "./state.ts";
import {
  addTallies,
  type Budget,
  emptyTally,
  mapColumns,
  NO_COUNTS,
  NO_LINES,
  type OpenGroup,
  type Tally,
  unprovedIn,
} from "./tally.ts";

/** An open deal costs about as much as this many ordinary ones. */
const COST = 64;
const MOST_IN_STEP = 256;

export interface Raise {
  readonly maxNodes?: number | undefined;
  readonly maxMemory?: number | undefined;
}

/** Which of a group's deals, left open by that search, are to be taken up. */
export type Choice = (group: OpenGroup, search: number) => OpenGroup | undefined;

export const ofKind =
  (kind: OpenKind): Choice =>
  (group) =>
    kindOf(group) === kind ? group : undefined;

/** The budget after the raise, or nothing if that is no larger. */
export function raised(before: Budget, raise: Raise): Budget | undefined {
  const maxNodes = before.maxNodes && Math.max(before.maxNodes, raise.maxNodes ?? 0);
  const maxMemory = Math.max(before.maxMemory, raise.maxMemory ?? 0);
  return maxNodes === before.maxNodes && maxMemory === before.maxMemory ? undefined : { maxNodes, maxMemory };
}

/** Adds a second try of the first deals of `taken` to what was known of them, which may have been more. */
function amend(identity: Identity, tally: Tally, search: number, taken: OpenGroup, again: Tally): Tally {
  const { deals, nodes, counts, lines } = again;
  const before = dealsOf(taken).slice(0, deals);
  const stillOpen = openDeals(again, 0);
  const after = before.flatMap((old) => {
    const fresh = stillOpen.get(old.index);
    return fresh ? [combined(identity, old, fresh)] : [];
  });
  const rest = revised(identity, tally, search, before, after);

  const none = emptyTally(identity.searches.length);
  const settled = { ...none, nodes, lines: { ...NO_LINES, proved: lines.proved, longest: lines.longest } };
  const retry = { maxNodes: taken.maxNodes, maxMemory: taken.maxMemory, deals };
  if (kindOf(taken) === "unproved") {
    const decided = unprovedIn(tally.lines) - unprovedIn(rest.lines);
    return addTallies(rest, { ...settled, lines: { ...settled.lines, retries: [{ ...retry, decided }] } });
  }
  const [{ won, lost }] = counts;
  return addTallies(rest, {
    ...settled,
    counts: none.counts.with(search, { ...NO_COUNTS, won, lost }),
    retries: [{ ...retry, decided: won + lost }],
  });
}

/** The open deals that are taken up together. */
export const stepSize = ({ ledger }: StudyState): number =>
  Math.min(Math.ceil(ledger.split.blockSize / COST), MOST_IN_STEP);

/** Deals that have already had such a budget are left alone, so a retry too can be resumed. */
export function retryDeals(state: StudyState, raise: Raise, choose: Choice): Work {
  const { identity, ledger } = state;
  const chunk = stepSize(state);
  const groups = ledger.parts.flatMap(({ tally }, part) =>
    identity.searches.flatMap((_, search) =>
      openGroups(tally, search).flatMap((all) => {
        const budget = raised(all, raise);
        const group = budget && choose(all, search);
        return group ? [{ part, search, group, budget }] : [];
      }),
    ),
  );

  function* steps(): Generator<Step> {
    for (const { part, search, group, budget } of groups) {
      const searches = [{ ...identity.searches[search], ...budget }];
      for (let at = 0; at < group.indices.length; at += chunk) {
        const taken = { ...mapColumns(group, (column) => column.slice(at, at + chunk)), ...budget };
        const { indices } = taken;
        yield {
          assignment: {
            identity: { ...identity, searches },
            range: { first: 0, count: indices.length },
            indices,
          },
          take({ tally: again }) {
            if (again.deals === 0) return;
            const before = ledger.parts[part];
            ledger.parts[part] = { ...before, tally: amend(identity, before.tally, search, taken, again) };
          },
        };
      }
    }
  }
  return {
    size: groups.reduce((sum, { group }) => sum + group.indices.length, 0),
    doneBefore: 0,
    steps: steps(),
  };
}
