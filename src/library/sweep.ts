// Runs a study for each size, with the files that go with them.

import { resolve } from "node:path";
import { Keeper } from "../files/keeper.ts";
import { RecordsFile } from "../files/records-file.ts";
import { OpenStudyFile } from "../files/study-file.ts";
import { digestOf } from "../files/study-format.ts";
import { randomSeed, resolveSeed } from "../games/deal.ts";
import { FichasError } from "../games/errors.ts";
import { nodePlatform } from "../runtime/node/platform.ts";
import { resolveWorkers } from "../runtime/options.ts";
import { resolveIdentity } from "../study/identity.ts";
import { missingDeals, missingRecords } from "../study/play.ts";
import { type StudyResult, studyResult } from "../study/result.ts";
import { checkVersion, resume } from "../study/resume.ts";
import { unknownDeals } from "../study/retry.ts";
import { type Executor, localExecutor, runWork, type Work } from "../study/runner.ts";
import { resolveSizes } from "../study/sizes.ts";
import { parseShard } from "../study/split.ts";
import { newState, resolveSample, type StudyState } from "../study/state.ts";
import { Stop } from "../study/stop.ts";
import { checkSweepOptions, type SweepOptions } from "./sweep-options.ts";

interface Run {
  readonly options: SweepOptions;
  readonly states: readonly StudyState[];
  readonly executor: Executor;
  readonly stop: Stop;
  readonly records: RecordsFile | undefined;
}

function perform(
  { options, states, executor }: Run,
  state: StudyState,
  work: Work,
  retrying: boolean,
): Promise<boolean> {
  const began = state.seconds;
  return runWork(state, work, executor, (played) => {
    const left = work.size - work.doneBefore - played;
    options.onProgress?.(studyResult(state), {
      study: states.indexOf(state) + 1,
      studies: states.length,
      retrying,
      ...(executor.crew && { crew: { workers: executor.crew.workers, threads: executor.crew.threads } }),
      share: 1 - left / work.size,
      ...(played > 0 && { secondsLeft: ((state.seconds - began) * left) / played }),
    });
  });
}

async function advance(run: Run, state: StudyState): Promise<StudyResult> {
  const { options, records, stop } = run;
  const work = records
    ? missingRecords(state, (first, rows) => records.write(state.identity.setup, first, rows))
    : missingDeals(state);
  let finished = await perform(run, state, work, false);
  if (!state.shard) state.ledger.unite(state.sample.requested);
  if (finished && options.retryUnknown)
    finished = await perform(run, state, unknownDeals(state, options), true);
  const result = studyResult(state, finished ? undefined : stop.reason);
  options.onResult?.(result);
  return result;
}

/** Gives the studies of the options for a seed. */
function planner(options: SweepOptions): (seed: number) => StudyState[] {
  const { setups, skipped } = resolveSizes(options);
  const sample = resolveSample(options);
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const plan = (seed: number): StudyState[] =>
    setups.map((setup) =>
      newState(resolveIdentity(setup, seed, options), sample, shard?.of === 1 ? undefined : shard),
    );
  // So that a bad option is met before a file is touched.
  plan(resolveSeed(options.seed));
  if (skipped.length > 0) options.onSkipped?.(skipped);
  return plan;
}

function statesFor(
  options: SweepOptions,
  plan: (seed: number) => StudyState[],
  file?: OpenStudyFile,
): StudyState[] {
  if (!file?.found) {
    if (options.retryUnknown)
      throw new FichasError("file", `There is no ${options.out}, so there is nothing to retry.`);
    const states = plan(options.seed ?? randomSeed());
    for (const { ledger } of states) ledger.keepsEveryUnknown = file !== undefined;
    return states;
  }
  const { studies } = file.found;
  checkVersion(file.name, studies);
  const seed = options.seed ?? studies[0].identity.seed;
  const states = resume(file.name, studies, plan(seed), options);
  const done = states.reduce((sum, { ledger }) => sum + ledger.deals, 0);
  options.onNote?.(`Resuming ${file.name}: seed ${seed}, ${done.toLocaleString("en")} deals done.`);
  return states;
}

function openRecords(
  { each, retryUnknown, onNote }: SweepOptions,
  kept: readonly StudyState[],
  file?: OpenStudyFile,
): RecordsFile | undefined {
  if (each === undefined) return undefined;
  const records = new RecordsFile(each, file !== undefined, file?.found?.each);
  if (!records.isResumed) for (const state of kept) state.recorded = 0;
  if (!records.isResumed && kept.some(({ ledger }) => ledger.deals > 0)) {
    onNote?.(`${each} lacks the deals that are already counted, so they are played again for their records.`);
  }
  if (retryUnknown) onNote?.(`${each} keeps each deal's first try. A retry changes only the study file.`);
  return records;
}

async function openExecutor(options: SweepOptions, seed: number, signal: AbortSignal): Promise<Executor> {
  const { redis: url, out, onNote } = options;
  if (url === undefined) return localExecutor(nodePlatform, resolveWorkers(nodePlatform, options), signal);
  const { Coordinator } = await import("../queue/coordinator.ts");
  return Coordinator.open({ url, owner: out && digestOf(`${seed} ${resolve(out)}`), signal, onNote });
}

export async function sweep(options: SweepOptions): Promise<StudyResult[]> {
  checkSweepOptions(options);
  const plan = planner(options);
  const file = options.out === undefined ? undefined : await OpenStudyFile.open(options.out, options.onNote);
  const stop = new Stop(options.signal, options.timeout);
  let records: RecordsFile | undefined;
  let executor: Executor | undefined;
  try {
    const states = statesFor(options, plan, file);
    const kept = [...new Set([...(file?.found?.studies ?? []), ...states])];
    executor = await openExecutor(options, states[0].identity.seed, stop.signal);
    records = openRecords(options, kept, file);
    const keeper = file && new Keeper(file, kept, records);
    await keeper?.start(stop.cancel);
    const results: StudyResult[] = [];
    try {
      for (const state of states)
        results.push(await advance({ options, states, executor, stop, records }, state));
    } catch (cause) {
      const isMidRun = cause instanceof FichasError && cause.code === "file";
      throw isMidRun ? new FichasError("run-failed", cause.message, { cause }) : cause;
    } finally {
      await keeper?.finish();
    }
    return results;
  } finally {
    stop.close();
    records?.close();
    await file?.close();
    await executor?.close();
  }
}
