// A run's checked options, turned into the studies that it is to play.

import { resolveSeed } from "../../games/deal.ts";
import { FichasError } from "../../games/errors.ts";
import type { Setup, SetupOptions } from "../../games/position.ts";
import type { OptionsOf } from "../options/check.ts";
import { resolveIdentity } from "./identity.ts";
import type { Input } from "./input.ts";
import { checkKindOptions, ofItsKind, sampleFor, studyKind } from "./kinds.ts";
import type { OpenKind } from "./open.ts";
import type { StudyResult } from "./result.ts";
import type { Raise } from "./retry.ts";
import type { SampleOptions } from "./sample.ts";
import { parseShard } from "./split.ts";
import { newState, type StudyState } from "./state.ts";

export interface StudyOptions extends SetupOptions, OptionsOf<"study"> {
  /** Called with the result so far, at most ten times a second. */
  readonly onProgress?: ((soFar: StudyResult) => void) | undefined;
}

export type PlanOptions = OptionsOf<"sweep">;

export interface Plan {
  /** One for each setup, with no deal played. */
  readonly studies: readonly StudyState[];
  /** What the options themselves say. In all else, a study that is resumed stays as it was. */
  readonly given: SampleOptions & Raise & { readonly seed: number | undefined };
  /** The open deals to take up and the budget for them, if that is asked. */
  readonly retry: (Raise & { readonly kinds: readonly OpenKind[] }) | undefined;
  /** Whether records have their details. */
  readonly stats: boolean;
  /** Seconds, for the whole run. */
  readonly timeout: number | undefined;
  readonly signal: AbortSignal | undefined;
}

function resolveRetry({
  retryUnknown,
  retryUnproved,
  optimal,
  maxNodes,
  maxMemory,
}: PlanOptions): Plan["retry"] {
  const kinds: OpenKind[] = [];
  if (retryUnknown) kinds.push("unknown");
  if (retryUnproved) kinds.push("unproved");
  if (kinds.length === 0) return undefined;
  if (retryUnproved && !optimal) {
    throw new FichasError("bad-option", "Only a study with --optimal has unproved lines to retry.");
  }
  if ((maxNodes ?? maxMemory) !== undefined) return { kinds, maxNodes, maxMemory };
  throw new FichasError("bad-option", "A retry needs a larger budget: --max-nodes, --max-memory or both.");
}

function checkForFiles(options: PlanOptions): void {
  if (options.deals !== undefined || options.precision !== undefined) {
    throw new FichasError(
      "bad-option",
      "A study of files plays all their deals, so it takes no --deals or --precision.",
    );
  }
  if (options.seed !== undefined && !studyKind(options))
    throw new FichasError("bad-option", "Give either files or --seed: each names deals of its own.");
}

/** With `files`, this only checks the options: `planOnInput` makes the plan, once they are read. */
export function planStudies(setups: readonly Setup[], options: PlanOptions): Plan {
  checkKindOptions(options);
  const { deals, precision, confidence, maxNodes, maxMemory, timeout, signal } = options;
  if (options.files) checkForFiles(options);
  if (options.stats && options.each === undefined)
    throw new FichasError(
      "bad-option",
      "--stats adds to the record of each deal, so name their file with --each.",
    );
  const needsSeed = !options.files || studyKind(options);
  if (options.shard !== undefined && options.seed === undefined && needsSeed) {
    throw new FichasError("bad-option", "A shard needs a seed (--seed), the same for all the shards.");
  }
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const [seed, sample] = [needsSeed ? resolveSeed(options.seed) : 0, sampleFor(options, options)];
  const studies = setups.map((setup) => {
    const identity = ofItsKind(resolveIdentity(setup, seed, options), options);
    return newState(identity, sample, shard?.of === 1 ? undefined : shard);
  });
  const given = { seed: options.seed, deals, precision, confidence, maxNodes, maxMemory };
  return { studies, given, retry: resolveRetry(options), stats: options.stats === true, timeout, signal };
}

/** A study for each setup that the files hold. */
export function planOnInput({ digest, shelves, ...facts }: Input, options: PlanOptions): Plan {
  const plan = planStudies(
    shelves.map(({ setup }) => setup),
    options,
  );
  const studies = plan.studies.map(({ identity, sample, shard }, at) => ({
    ...newState({ ...identity, input: digest }, { ...sample, requested: shelves[at].count }, shard),
    source: { ...facts, labels: new Map(), shelf: shelves[at] },
  }));
  return { ...plan, studies };
}
