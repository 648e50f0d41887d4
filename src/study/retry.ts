// The work of taking up a study's unknown deals with a larger budget.

import type { Step, Work } from "./runner.ts";
import type { StudyState } from "./state.ts";
import { addTallies, type Budget, NO_COUNTS, type Tally, type Undecided } from "./tally.ts";

/** An unknown deal costs about as much as this many ordinary ones. */
const COST = 64;
const MOST_IN_STEP = 256;

export interface Raise {
  readonly maxNodes?: number | undefined;
  readonly maxMemory?: number | undefined;
}

/** The budget after the raise, or nothing if that is no larger. */
export function raised(before: Budget, raise: Raise): Budget | undefined {
  const maxNodes = before.maxNodes && Math.max(before.maxNodes, raise.maxNodes ?? 0);
  const maxMemory = Math.max(before.maxMemory, raise.maxMemory ?? 0);
  return maxNodes === before.maxNodes && maxMemory === before.maxMemory ? undefined : { maxNodes, maxMemory };
}

function without(group: Undecided, indices: readonly number[]): Undecided {
  const at = group.indices.indexOf(indices[0]);
  if (at < 0) return group;
  return {
    ...group,
    indices: group.indices.toSpliced(at, indices.length),
    lowerBounds: group.lowerBounds.toSpliced(at, indices.length),
  };
}

/** Replaces what one search left unknown, the first deals of `taken`, by the tally of their second try. */
function amend(tally: Tally, search: number, taken: Undecided, again: Tally): Tally {
  const { deals } = again;
  const indices = taken.indices.slice(0, deals);
  const bounds = { ...again.lines.undecided };
  for (const bound of taken.lowerBounds.slice(0, deals)) bounds[bound] = (bounds[bound] ?? 0) - 1;
  const counts = tally.counts.with(search, {
    ...tally.counts[search],
    unknown: tally.counts[search].unknown - deals,
    undecided: tally.counts[search].undecided
      .map((group) => without(group, indices))
      .filter((group) => group.indices.length > 0),
  });
  const { maxNodes, maxMemory } = taken;
  return addTallies(
    { ...tally, counts },
    {
      deals: 0,
      nodes: again.nodes,
      counts: counts.map((_, order) => (order === search ? again.counts[0] : NO_COUNTS)),
      lines: { ...again.lines, undecided: bounds },
      retries: [{ maxNodes, maxMemory, deals, decided: deals - again.counts[0].unknown }],
    },
  );
}

/** Deals that have already had such a budget are left alone, so a retry too can be resumed. */
export function unknownDeals({ identity, ledger }: StudyState, raise: Raise): Work {
  const chunk = Math.min(Math.ceil(ledger.split.blockSize / COST), MOST_IN_STEP);
  const groups = ledger.parts.flatMap(({ tally }, part) =>
    tally.counts.flatMap(({ undecided }, search) =>
      undecided.flatMap((group) => {
        const budget = raised(group, raise);
        return budget ? [{ part, search, group, budget }] : [];
      }),
    ),
  );

  function* steps(): Generator<Step> {
    for (const { part, search, group, budget } of groups) {
      const searches = [{ ...identity.searches[search], ...budget }];
      for (let at = 0; at < group.indices.length; at += chunk) {
        const indices = group.indices.slice(at, at + chunk);
        const taken = { ...budget, indices, lowerBounds: group.lowerBounds.slice(at, at + chunk) };
        yield {
          assignment: {
            identity: { ...identity, searches },
            range: { first: 0, count: indices.length },
            indices,
          },
          take({ tally: again }) {
            if (again.deals === 0) return;
            const before = ledger.parts[part];
            ledger.parts[part] = { ...before, tally: amend(before.tally, search, taken, again) };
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
