// Finds the unproved deals again that format 1 counted without their indices. A tally cannot be cut, so the
// study's optimal search is played anew, into a ledger that is saved with it and replaces its lines at the end.

import { gameOf } from "../../games/setup.ts";
import type { Identity } from "./identity.ts";
import { Ledger } from "./ledger.ts";
import { knowsAsMuch } from "./lengths.ts";
import { budgetSpent, openDeals, withBounds } from "./open.ts";
import { missingDeals } from "./play.ts";
import { ofKind, type Raise, raised, retryDeals } from "./retry.ts";
import type { Work } from "./runner.ts";
import type { StudyState } from "./state.ts";
import { addTallies, emptyTally, NO_LINES, type Tally, unlistedIn, unprovedIn } from "./tally.ts";

/** The old tally with the replay's last search and lines, unless that would lose what another version found. */
function replaced(identity: Identity, old: Tally, replay: Tally): Tally | undefined {
  const main = old.counts.length - 1;
  const known = openDeals(old, main);
  const { counts, lines, nodes } = withBounds(identity, replay, 0, known);
  const wasUnknown = (index: number): boolean => known.has(index) && known.get(index)?.length === undefined;
  if (!counts[0].undecided.every(({ indices }) => indices.every(wasUnknown))) return undefined;
  if (!knowsAsMuch(lines, old.lines, gameOf(identity.setup).objective)) return undefined;

  const budget = budgetSpent(identity.searches[0], replay);
  const retries = (deals: number, left: number): Tally["retries"] =>
    deals > 0 ? [{ ...budget, deals, decided: Math.max(0, deals - left) }] : [];
  return addTallies(
    { ...old, counts: old.counts.with(main, counts[0]), lines: { ...lines, retries: old.lines.retries } },
    {
      ...emptyTally(old.counts.length),
      nodes,
      retries: retries(old.counts[main].unknown, counts[0].unknown),
      lines: { ...NO_LINES, retries: retries(unprovedIn(old.lines), unprovedIn(lines)) },
    },
  );
}

/** For a finished study, which is one part. Each piece of work must be done before the next is asked for. */
export function* replayUnlisted(state: StudyState, raise: Raise): Generator<Work> {
  const { ledger, identity } = state;
  const [part] = ledger.parts;
  if (!part || unlistedIn(part.tally.lines) === 0) return;
  const search = identity.searches[identity.searches.length - 1];
  const spent = budgetSpent(search, part.tally);
  state.replay = new Ledger(ledger.split, state.replay?.parts);
  const searches = [{ ...search, ...(raised(spent, raise) ?? spent) }];
  const shadow = { ...state, identity: { ...identity, searches }, ledger: state.replay };
  yield missingDeals(shadow);
  // Earlier runs may have brought the replay this far with less.
  yield retryDeals(shadow, raise, ofKind("unknown"));
  yield retryDeals(shadow, raise, ofKind("unproved"));

  const tally = replaced(shadow.identity, part.tally, shadow.ledger.parts[0].tally);
  if (!tally) return;
  ledger.parts = [{ ...part, tally }];
  state.replay = undefined;
}
