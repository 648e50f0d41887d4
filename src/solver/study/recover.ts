// Wins back what a merge left out with a part. Such a part says which deals it left open, but of the others only
// how many were won. So those that the merged study lacks, or knows less of, are played again.

import { FichasError } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import { sizeName } from "./compare.ts";
import type { Part } from "./ledger.ts";
import { provesAsMany } from "./lengths.ts";
import { budgetSpent, kindOf, largest, type OpenDeal, openDeals, openGroups, withBounds } from "./open.ts";
import { dealsIn } from "./play.ts";
import { type Choice, retryDeals } from "./retry.ts";
import type { Work } from "./runner.ts";
import type { StudyState } from "./state.ts";
import { joinVersions } from "./state.ts";
import { abridged, addTallies, emptyTally, mapColumns, unlistedIn } from "./tally.ts";

export interface Dropped {
  readonly source: StudyState;
  readonly part: Part;
}

/** Times the part's own budget. The first is enough for the version that played it. */
const EFFORTS = [1, 8, 64];

function refusal({ identity }: StudyState, why: string, retry: string): FichasError {
  return new FichasError(
    "study-mismatch",
    `These files overlap in ${sizeName(identity.setup)}, and cannot be merged without loss: ${why}. ` +
      `Run their study with ${retry} and a larger budget on the file that knows less, then merge again.`,
  );
}

const unlisted = (merged: StudyState): FichasError =>
  refusal(
    merged,
    "one has proved lines that the other may lack, and an earlier release did not list its unproved deals",
    "--retry-unproved",
  );

/** Lines that were played and retried alike are alike. Otherwise, comparing them takes their indices. */
function checkComparable(merged: StudyState, { source, part }: Dropped): void {
  const { ledger, solverVersions } = merged;
  const isAlike =
    part.tally.lines.retries.length === 0 &&
    source.solverVersions.every((each) => solverVersions.includes(each));
  if (isAlike) return;
  if (ledger.parts.some((kept) => ledger.split.overlap(kept, part) && unlistedIn(kept.tally.lines) > 0))
    throw unlisted(merged);
}

function lackingDeals(merged: StudyState, { shard, first, end }: Part): Work {
  const gaps = (shard === null ? merged.ledger.split.all : [shard]).flatMap((each) =>
    merged.ledger.gaps(each, end),
  );
  return dealsIn(
    merged,
    gaps.map((gap) => ({ ...gap, first: Math.max(gap.first, first) })),
  );
}

/** Chooses the open deals that the part has decided, or proved. `open` lists its own, for each search. */
function betterKnown(merged: StudyState, part: Part, open: readonly Map<number, OpenDeal>[]): Choice {
  const { split } = merged.ledger;
  const listsEveryLine = unlistedIn(part.tally.lines) === 0;
  return (group, search) => {
    const isUnknown = kindOf(group) === "unknown";
    const chosen = group.indices.map((index) => {
      if (!split.holds(part, index)) return false;
      const theirs = open[search].get(index);
      return theirs ? isUnknown && theirs.length !== undefined : isUnknown || listsEveryLine;
    });
    return chosen.includes(true)
      ? mapColumns(group, (column) => column.filter((_, at) => chosen[at]))
      : undefined;
  };
}

function takeBounds(merged: StudyState, source: StudyState, open: readonly Map<number, OpenDeal>[]): void {
  const { identity, ledger } = merged;
  ledger.parts = ledger.parts.map((part) => {
    const tally = open.reduce((sum, deals, search) => withBounds(identity, sum, search, deals), part.tally);
    if (tally !== part.tally)
      merged.solverVersions = joinVersions(merged.solverVersions, source.solverVersions);
    return { ...part, tally };
  });
}

function* recoverPart(merged: StudyState, { source, part }: Dropped): Generator<Work> {
  yield lackingDeals(merged, part);
  const { searches } = source.identity;
  const open = searches.map((_, search) => openDeals(part.tally, search));
  const choose = betterKnown(merged, part, open);
  const spent = budgetSpent(largest(searches), part.tally);
  for (const effort of EFFORTS) {
    const maxNodes = Math.min((spent.maxNodes ?? Infinity) * effort, LIMITS.maxInteger);
    yield retryDeals(merged, { ...spent, maxNodes }, choose);
  }
  takeBounds(merged, source, open);

  const [lacking] = merged.ledger.parts.flatMap(({ tally }) =>
    searches.flatMap((_, search) =>
      openGroups(tally, search).flatMap((group) => choose(group, search) ?? []),
    ),
  );
  if (!lacking) return;
  const kind = kindOf(lacking);
  const why = `deal ${lacking.indices[0]} is ${kind} in one but not in the other, and this solver version leaves it ${kind} too`;
  throw refusal(merged, why, `--retry-${kind}`);
}

/** Each piece of work must be done before the next is asked for. Throws if something would be lost. */
export function* recover(merged: StudyState, dropped: readonly Dropped[]): Generator<Work> {
  if (dropped.length === 0) return;
  for (const each of dropped) checkComparable(merged, each);
  for (const each of dropped) yield* recoverPart(merged, each);
  const { lines } = merged.ledger.parts.reduce(
    (sum, { tally }) => abridged(addTallies(sum, abridged(tally))),
    emptyTally(merged.identity.searches.length),
  );
  // Where a part does not list its unproved deals, only its histogram can show a loss.
  if (!dropped.every(({ part }) => provesAsMany(lines, part.tally.lines))) throw unlisted(merged);
}
