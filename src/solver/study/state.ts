import { blockSize } from "./blocks.ts";
import { type BudgetName, defaultBudgets, type Identity } from "./identity.ts";
import type { Source } from "./input.ts";
import { Ledger } from "./ledger.ts";
import type { Sample } from "./sample.ts";
import { type Shard, Split } from "./split.ts";

/** A study as far as it has come. */
export interface StudyState {
  readonly identity: Identity;
  /** The budgets that were the defaults of the version that began it. */
  readonly defaults: readonly BudgetName[];
  /** Those that played part of it, oldest first; until one has, the one that began it. */
  solverVersions: readonly string[];
  /** If it is to play only one. */
  readonly shard: Shard | undefined;
  readonly ledger: Ledger;
  /** If its deals come from files. */
  source?: Source | undefined;
  /** The optimal search alone, while it is played again to find unproved deals that lack their indices. */
  replay?: Ledger | undefined;
  sample: Sample;
  /** Wall time of dealing and solving, over all runs. */
  seconds: number;
  /** The deals before this index have had their records written. */
  recorded: number;
  /** How many of those records were made apart from the counts, and may differ from them. */
  rerecorded: number;
}

export function newState(identity: Identity, sample: Sample, shard?: Shard): StudyState {
  const ledger = new Ledger(new Split(blockSize(identity), shard?.of ?? 1));
  const origin = { defaults: defaultBudgets(identity), solverVersions: [identity.solverVersion] };
  return { identity, ...origin, shard, ledger, sample, seconds: 0, recorded: 0, rerecorded: 0 };
}

/** Notes that this version has played deals, before they are added to the ledger. */
export function sign(state: StudyState): void {
  const earlier = state.ledger.parts.length > 0 ? state.solverVersions : [];
  state.solverVersions = joinVersions(earlier, [state.identity.solverVersion]);
}

/** The shards that the study is to play. */
export function shardsOf({ shard, ledger }: StudyState): (number | null)[] {
  return shard ? [shard.number] : ledger.split.all;
}

// Proved verdicts and lengths hold in every solver version, so several may play one study.

const byAge = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** Each version once, oldest first. */
export function joinVersions(...lists: readonly (readonly string[])[]): string[] {
  return [...new Set(lists.flat())].sort(byAge);
}

/** Orders studies by the version that began them. */
export function byFirstVersion(
  a: { readonly solverVersions: readonly string[] },
  b: { readonly solverVersions: readonly string[] },
): number {
  return byAge(a.solverVersions[0], b.solverVersions[0]);
}
