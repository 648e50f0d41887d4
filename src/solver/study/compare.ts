// Whether two studies are the same, and if not, why not.

import type { Setup } from "../../games/position.ts";
import { gameOf, unusualRules } from "../../games/setup.ts";
import { variantOf } from "../asked.ts";
import { BUDGET_NAMES, type BudgetName, type Identity } from "./identity.ts";
import { KIND_KEYS } from "./kinds.ts";
import type { StudyState } from "./state.ts";

const DIGEST_SHOWN = 16;

type Study = Pick<StudyState, "identity" | "defaults">;

export function sizeName({ game, suits, rows, cols }: Setup): string {
  return `${gameOf({ game }).title} ${suits} suits ${rows}×${cols}`;
}

/** What tells the studies of a sweep apart. Files may hold one size under several rules. */
export function sweepKey({ setup, input }: Pick<Identity, "setup" | "input">): string {
  return [sizeName(setup), ...(input ? unusualRules(setup).map(({ name }) => name) : [])].join(" ");
}

export function bySize<Each extends Study>(studies: readonly Each[]): Map<string, Each> {
  return new Map(studies.map((study) => [sweepKey(study.identity), study]));
}

const listOf = ({ searches }: Identity, key: "depth" | BudgetName): string =>
  [...new Set(searches.map((search) => search[key] ?? "none"))].join(",");

function facts(identity: Identity, budgets: readonly BudgetName[]): Record<string, unknown> {
  const { setup, seed, searches } = identity;
  return {
    ...setup,
    input: identity.input?.slice(0, DIGEST_SHOWN) ?? "none",
    ...Object.fromEntries(KIND_KEYS.map((key) => [key, identity[key] ?? "none"])),
    seed,
    depth: listOf(identity, "depth"),
    optimal: searches.some(({ optimal }) => optimal),
    ...variantOf(searches[0]),
    ...Object.fromEntries(budgets.map((name) => [name, listOf(identity, name)])),
  };
}

/** Like "seed 1, not 2"; nothing for the same study. Default budgets are alike, whichever version's they are. */
export function difference(a: Study, b: Study, withBudgets = true): string | undefined {
  const sizes = [a, b].map(({ identity }) => sizeName(identity.setup));
  if (sizes[0] !== sizes[1]) return sizes.join(", not ");
  const chosen = BUDGET_NAMES.filter((name) => !(a.defaults.includes(name) && b.defaults.includes(name)));
  const [ours, theirs] = [a, b].map(({ identity }) => facts(identity, withBudgets ? chosen : []));
  const told = (fact: unknown = "none"): string => `${fact}`;
  const key = Object.keys({ ...ours, ...theirs }).find((each) => told(ours[each]) !== told(theirs[each]));
  return key && `${key} ${told(ours[key])}, not ${told(theirs[key])}`;
}

/**
 * How two sweeps differ, or nothing if they may go together: the sizes of one are among those of the other,
 * and each size is the same study in both.
 */
export function sweepDifference(
  ours: readonly Study[],
  theirs: readonly Study[],
  withBudgets = true,
): string | undefined {
  const [ourSizes, theirSizes] = [bySize(ours), bySize(theirs)];
  const onlyOurs = [...ourSizes].find(([size]) => !theirSizes.has(size));
  const onlyTheirs = [...theirSizes].find(([size]) => !ourSizes.has(size));
  if (onlyOurs && onlyTheirs) return difference(onlyOurs[1], onlyTheirs[1]);
  return [...ourSizes]
    .map(([size, study]) => difference(study, theirSizes.get(size) ?? study, withBudgets))
    .find(Boolean);
}
