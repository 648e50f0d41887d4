import type { StopReason } from "../engine/engine.ts";
import { badOption, checkInteger, checkKeys } from "../games/check.ts";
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
import { Pool } from "../runtime/pool.ts";
import { blockRanges, blockSize } from "./blocks.ts";
import { type Identity, type IdentityOptions, resolveIdentity } from "./identity.ts";
import { Ledger } from "./ledger.ts";
import { type StudyResult, studyResult } from "./result.ts";
import { type Executor, runRanges } from "./runner.ts";
import { tallyTask } from "./tasks.ts";

export interface StudyOptions extends SetupOptions, SearchOptions, IdentityOptions, WorkerOptions {
  /** 1,000 by default. */
  readonly deals?: number | undefined;
  readonly seed?: number | undefined;
  /** Of the interval; 0.95 by default. */
  readonly confidence?: number | undefined;
  /** Called with the result so far, at most ten times a second. */
  readonly onProgress?: ((soFar: StudyResult) => void) | undefined;
}

const STUDY_KEYS = [...SETUP_KEYS, "deals", "seed", "confidence", "workers", ...SEARCH_KEYS];
const REPORT_MS = 100;
/** Timers overflow beyond this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

function poolExecutor(pool: Pool, identity: Identity): Executor {
  return {
    width: pool.size,
    get stopped() {
      return pool.cancelled;
    },
    play: (range) => pool.run(tallyTask, { identity, range }),
  };
}

/** Calls `ring` after any number of milliseconds, unless the returned function is called first. */
function setAlarm(ms: number, ring: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function wait(left: number): void {
    const longer = left > LONGEST_TIMER_MS;
    timer = longer ? setTimeout(wait, LONGEST_TIMER_MS, left - LONGEST_TIMER_MS) : setTimeout(ring, left);
  }
  wait(ms);
  return () => clearTimeout(timer);
}

export async function study(platform: Platform, options: StudyOptions): Promise<StudyResult> {
  checkKeys(options, STUDY_KEYS);
  checkSearchOptions(options);
  const { deals: requested = 1000, confidence = 0.95, timeout = Infinity, onProgress } = options;
  const identity = resolveIdentity(resolveSetup(options), resolveSeed(options.seed), options);
  checkInteger("deals", requested, 1);
  if (!(typeof confidence === "number" && confidence > 0 && confidence < 1)) {
    throw badOption("confidence", "between 0 and 1, like 0.95", confidence);
  }

  const pool = new Pool(platform, resolveWorkers(platform, options), options.signal);
  const ledger = new Ledger(identity.searches.length);
  const began = performance.now();
  let lastReport = began;
  let stopped: StopReason | undefined;

  function soFar(): StudyResult {
    if (pool.cancelled) stopped ??= "cancelled";
    const seconds = Math.round((performance.now() - began) * 1000) / 1e6;
    return studyResult(identity, ledger.inOrder, { requested, confidence, seconds, stopped });
  }

  const clearAlarm = setAlarm(timeout * 1000, () => {
    if (!pool.cancelled) stopped = "timeout";
    pool.cancel();
  });
  try {
    const ranges = blockRanges(blockSize(identity), 0, requested);
    await runRanges(ranges, poolExecutor(pool, identity), (range, tally) => {
      ledger.add(range.first, tally);
      if (!onProgress || performance.now() - lastReport < REPORT_MS) return;
      lastReport = performance.now();
      onProgress(soFar());
    });
    return soFar();
  } finally {
    clearAlarm();
    pool.close();
  }
}
