// The one way in which studies are played:
//
//   plan → the deals that each study lacks → blocks → an executor → tallies → its ledger → a result
//
// A caller chooses only where the blocks are played, and where the studies are kept.

import { type Amend, Amender } from "./amend.ts";
import { studyKind } from "./kinds.ts";
import type { Plan } from "./plan.ts";
import { missingDeals, missingRecords, type RecordSink } from "./play.ts";
import { replayUnlisted } from "./replay.ts";
import { type StudyResult, studyResult } from "./result.ts";
import { ofKind, retryDeals } from "./retry.ts";
import { type Executor, runWork, type Work } from "./runner.ts";
import type { StudyState } from "./state.ts";
import { Stop } from "./stop.ts";

export interface SweepProgress {
  /** The study in hand, from 1, and how many there are. */
  readonly study: number;
  readonly studies: number;
  /** Whether its unknown or unproved deals are being taken up. */
  readonly retrying: boolean;
  /** How much of its work is done, from 0 to 1. */
  readonly share: number;
  /** For this study, once there is a pace to go by. */
  readonly secondsLeft?: number;
  /** With `redis`: the worker processes, and all their threads. */
  readonly crew?: { readonly workers: number; readonly threads: number };
}

/** Where a run's studies are kept. */
export interface Store {
  /** The plan's studies, as far as earlier runs have brought them. */
  readonly studies: readonly StudyState[];
  /** Where a study's records go, if anywhere. */
  recordsOf?(study: StudyState): RecordSink | undefined;
  /** Resolves once the records so far have reached their reader, or the run has stopped and it takes no more. */
  drained?(): Promise<void>;
  /** Called once the studies are played, to bring their records up to date with their retries. */
  amend?(amend: Amend): Promise<void>;
  /** Keeps the studies while `work` advances them, and calls `onFailure` once it no longer can. */
  keep<Result>(work: () => Promise<Result>, onFailure: () => void, signal: AbortSignal): Promise<Result>;
}

export interface Listeners {
  /** Called at most ten times a second. */
  readonly onProgress?: ((soFar: StudyResult, progress: SweepProgress) => void) | undefined;
  /** Called as each study ends. */
  readonly onResult?: ((result: StudyResult) => void) | undefined;
}

export interface Stages extends Listeners {
  readonly store: Store;
  openExecutor(signal: AbortSignal): Executor | Promise<Executor>;
}

/** Keeps studies for as long as the run lasts. None can be retried, so few indices are held. */
export function inMemory({ studies }: Plan): Store {
  for (const { ledger } of studies) ledger.keepsEveryIndex = false;
  return { studies, keep: (work) => work() };
}

/** Asks for the records that the store wants, and hands on a block only when it has room for it. */
function serving(store: Store, { stats }: Plan, executor: Executor): Executor {
  return {
    get width() {
      return executor.width;
    },
    get stopped() {
      return executor.stopped;
    },
    async play(assignment) {
      const played = await executor.play(
        stats && assignment.withRecords ? { ...assignment, withStats: true } : assignment,
      );
      await store.drained?.();
      return played;
    },
    close: () => executor.close(),
  };
}

function* retries(state: StudyState, { retry }: Plan): Generator<Work> {
  if (!retry) return;
  if (retry.kinds.includes("unproved")) yield* replayUnlisted(state, retry);
  for (const kind of retry.kinds) yield retryDeals(state, retry, ofKind(kind));
}

export async function playStudies(plan: Plan, stages: Stages): Promise<StudyResult[]> {
  const { store, onProgress, onResult } = stages;
  const stop = new Stop(plan.signal, plan.timeout);

  function perform(executor: Executor, state: StudyState, work: Work, retrying: boolean): Promise<boolean> {
    const began = state.seconds;
    return runWork(state, work, serving(store, plan, executor), (played) => {
      const left = work.size - work.doneBefore - played;
      onProgress?.(studyResult(state), {
        study: store.studies.indexOf(state) + 1,
        studies: store.studies.length,
        retrying,
        ...(executor.crew && { crew: { workers: executor.crew.workers, threads: executor.crew.threads } }),
        share: 1 - left / work.size,
        ...(played > 0 && { secondsLeft: ((state.seconds - began) * left) / played }),
      });
    });
  }

  async function playSample(executor: Executor, state: StudyState): Promise<boolean> {
    const records = store.recordsOf?.(state);
    const { identity, ledger, shard } = state;
    const localWorkers = executor.crew ? undefined : executor.width;
    for (;;) {
      const work = records ? missingRecords(state, records) : missingDeals(state, localWorkers);
      if (!(await perform(executor, state, work, false))) return false;
      if (shard) return true;
      ledger.unite(state.sample.requested);
      const larger = studyKind(identity)?.extend?.(
        state.sample,
        ledger.total(identity.searches.length),
        identity,
      );
      if (!larger) return true;
      state.sample = larger;
    }
  }

  async function advanceAll(executor: Executor): Promise<StudyResult[]> {
    const results: StudyResult[] = [];
    const amenders = new Map(store.studies.map((state) => [state, new Amender(state)]));
    for (const [state, amender] of amenders) {
      let finished = await playSample(executor, state);
      for (const again of finished ? retries(state, plan) : []) {
        finished = await perform(
          executor,
          state,
          store.recordsOf?.(state) ? amender.watching(again) : again,
          true,
        );
        if (!finished) break;
      }
      await store.drained?.();
      const result = studyResult(state, finished ? undefined : stop.reason);
      onResult?.(result);
      results.push(result);
    }
    await store.amend?.((state, shown) =>
      (amenders.get(state) as Amender).amend(shown, (work) => perform(executor, state, work, true)),
    );
    return results;
  }

  let opened: Executor | undefined;
  try {
    const executor = await stages.openExecutor(stop.signal);
    opened = executor;
    return await store.keep(() => advanceAll(executor), stop.cancel, stop.signal);
  } finally {
    stop.close();
    await opened?.close();
  }
}
