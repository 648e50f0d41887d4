import { checkKeys } from "../games/check.ts";
import { resolveSeed } from "../games/deal.ts";
import type { SetupOptions } from "../games/position.ts";
import { resolveSetup, SETUP_KEYS } from "../games/setup.ts";
import {
  checkSearchOptions,
  resolveWorkers,
  SEARCH_KEYS,
  type SearchOptions,
  type WorkerOptions,
} from "../runtime/options.ts";
import type { Platform } from "../runtime/platform.ts";
import { type IdentityOptions, resolveIdentity } from "./identity.ts";
import { missingDeals } from "./play.ts";
import { type StudyResult, studyResult } from "./result.ts";
import { localExecutor, runWork } from "./runner.ts";
import { newState, resolveSample, SAMPLE_KEYS, type SampleOptions } from "./state.ts";
import { Stop } from "./stop.ts";

export interface StudyOptions
  extends SetupOptions,
    SearchOptions,
    IdentityOptions,
    WorkerOptions,
    SampleOptions {
  readonly seed?: number | undefined;
  /** Called with the result so far, at most ten times a second. */
  readonly onProgress?: ((soFar: StudyResult) => void) | undefined;
}

export const STUDY_KEYS: readonly string[] = [
  ...SETUP_KEYS,
  ...SAMPLE_KEYS,
  "seed",
  "workers",
  ...SEARCH_KEYS,
];

export async function study(platform: Platform, options: StudyOptions): Promise<StudyResult> {
  checkKeys(options, STUDY_KEYS);
  checkSearchOptions(options);
  const identity = resolveIdentity(resolveSetup(options), resolveSeed(options.seed), options);
  const state = newState(identity, resolveSample(options));
  state.ledger.keepsEveryUnknown = false;
  const workers = resolveWorkers(platform, options);

  const stop = new Stop(options.signal, options.timeout);
  const executor = localExecutor(platform, workers, stop.signal);
  let reported = 0;
  function report(played: number): void {
    if (played > reported) options.onProgress?.(studyResult(state));
    reported = played;
  }
  try {
    const finished = await runWork(state, missingDeals(state), executor, report);
    return studyResult(state, finished ? undefined : stop.reason);
  } finally {
    stop.close();
    await executor.close();
  }
}
