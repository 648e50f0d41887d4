// Whether two studies are the same, and if not, why not.

import type { Setup } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import type { Identity } from "./identity.ts";

export function sizeName({ game, suits, rows, cols }: Setup): string {
  return `${gameOf({ game }).title} ${suits} suits ${rows}×${cols}`;
}

const listOf = ({ searches }: Identity, key: "depth" | "maxNodes" | "maxMemory"): string =>
  [...new Set(searches.map((search) => search[key] ?? "none"))].join(",");

function facts(identity: Identity, withBudgets: boolean): Record<string, unknown> {
  const { setup, seed, searches, solverVersion } = identity;
  return {
    ...setup,
    seed,
    solverVersion,
    depth: listOf(identity, "depth"),
    optimal: searches.some(({ optimal }) => optimal),
    ...(withBudgets && { maxNodes: listOf(identity, "maxNodes"), maxMemory: listOf(identity, "maxMemory") }),
  };
}

/** Like "seed 1, not 2"; nothing for the same study. */
export function difference(a: Identity, b: Identity, withBudgets = true): string | undefined {
  if (sizeName(a.setup) !== sizeName(b.setup)) return `${sizeName(a.setup)}, not ${sizeName(b.setup)}`;
  const [ours, theirs] = [facts(a, withBudgets), facts(b, withBudgets)];
  const key = Object.keys(ours).find((each) => ours[each] !== theirs[each]);
  return key && `${key} ${ours[key]}, not ${theirs[key]}`;
}

/**
 * How two sweeps differ, or nothing if they may go together: the sizes of one are among those of the other,
 * and each size is the same study in both.
 */
export function sweepDifference(
  ours: readonly Identity[],
  theirs: readonly Identity[],
  withBudgets = true,
): string | undefined {
  const twinOf = (identity: Identity, others: readonly Identity[]): Identity | undefined =>
    others.find(({ setup }) => sizeName(setup) === sizeName(identity.setup));
  const onlyOurs = ours.find((identity) => !twinOf(identity, theirs));
  const onlyTheirs = theirs.find((identity) => !twinOf(identity, ours));
  if (onlyOurs && onlyTheirs) return difference(onlyOurs, onlyTheirs);
  return ours.map((each) => difference(each, twinOf(each, theirs) ?? each, withBudgets)).find(Boolean);
}
