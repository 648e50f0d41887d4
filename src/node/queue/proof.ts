// One deal's proof on the threads of workers. A thread's tables must stay with it, so each worker has a queue of its
// own, whose jobs are steps. A step is never sent again: if anything about it goes amiss, its thread counts as
// lost, the branch that it had before goes to another, and it begins afresh.

import { Pool } from "../../solver/pool/pool.ts";
import { type Step, type StepReport, stepTask } from "../../solver/shared-search/step.ts";
import type { SearchThread, Threads } from "../../solver/shared-search/thread-group.ts";
import { nodePlatform } from "../platform.ts";
import type { Channel } from "./channel.ts";
import { printable, readReport, readStep, reportMessage, stepMessage } from "./messages.ts";
import type { Run } from "./run.ts";
import { MOST_FAILURES, TIMING } from "./timing.ts";

/** Nogoods go to every thread, so only the latest of them travel. */
const MOST_NOGOOD_BATCHES = 8;
/** The weight of the latest step in a thread's latency. */
const RECENCY = 0.2;

export const stepQueue = (runId: string, workerId: string): string => `${runId}.${workerId}`;

/** The coordinator's end of one worker's queue. */
class Link {
  readonly channel: Channel;
  /** The worker's threads that are in the search. */
  readonly employed = new Set<number>();
  private readonly run: Run;
  private readonly awaited = new Map<string, (result: unknown) => void>();
  private failures = 0;
  private isCut = false;

  constructor(run: Run, workerId: string) {
    this.run = run;
    this.channel = run.openChannel(stepQueue(run.id, workerId), {
      onResult: (jobId, result) => this.awaited.get(jobId)?.(result),
      onFailure: (jobId, reason) => {
        if (this.awaited.has(jobId) && !/stalled|did not take/.test(reason)) this.blame(printable(reason));
        this.awaited.get(jobId)?.(undefined);
      },
    });
  }

  thread(number: number): SearchThread {
    let [engine, turn] = [0, 0];
    const thread = {
      latencyMs: 0,
      run: async (step: Step): Promise<StepReport | undefined> => {
        [engine, turn] = [step.id, step.id === engine ? turn + 1 : 0];
        const began = performance.now();
        const nogoods = step.nogoods.slice(-MOST_NOGOOD_BATCHES);
        const result = await this.exchange(
          `${engine}-${turn}`,
          stepMessage({ thread: number, turn, step: { ...step, nogoods } }),
        );
        if (!result) return undefined;
        try {
          const { report, ms } = readReport(result, step);
          thread.latencyMs += RECENCY * (performance.now() - began - ms - thread.latencyMs);
          return report;
        } catch (error) {
          this.blame((error as Error).message);
          return undefined;
        }
      },
    };
    return thread;
  }

  /** Its threads are lost, now and at any later step. */
  cut(): void {
    this.isCut = true;
    for (const settle of this.awaited.values()) settle(undefined);
  }

  /** No two steps of a run have one id, so a late result cannot pass for another's. */
  private exchange(jobId: string, message: object): Promise<unknown> | undefined {
    if (this.isCut) return undefined;
    return new Promise((resolve) => {
      const settle = (result: unknown): void => {
        clearTimeout(overdue);
        this.awaited.delete(jobId);
        resolve(result);
      };
      const overdue = setTimeout(settle, TIMING.step);
      this.awaited.set(jobId, settle);
      this.channel.add(jobId, message);
    });
  }

  private blame(cause: string): void {
    if (++this.failures === MOST_FAILURES)
      this.run.fail(`A worker failed ${MOST_FAILURES} times at this proof. The last cause: ${cause}`);
  }
}

/** The coordinator's side, for one search. */
export class RemoteThreads implements Threads {
  private readonly run: Run;
  private readonly signal: AbortSignal | undefined;
  /** By worker's id. */
  private readonly links = new Map<string, Link>();

  constructor(run: Run, signal: AbortSignal | undefined) {
    this.run = run;
    this.signal = signal;
  }

  /** An engine is told once whether it has peers, and they may come at any time. */
  get size(): number {
    return Math.max(2, this.run.roster.threads);
  }

  get cancelled(): boolean {
    return this.signal?.aborted === true;
  }

  employ(work: (thread: SearchThread) => Promise<void>, over: AbortSignal): Promise<void> {
    const { run, links } = this;
    const cutAll = (): void => {
      for (const link of links.values()) link.cut();
      links.clear();
    };
    return new Promise((resolve, reject) => {
      if (over.aborted) return resolve();
      over.addEventListener("abort", () => resolve(cutAll()));
      const onBeat = (): void => {
        if (over.aborted) return;
        for (const [id, link] of links) {
          if (run.roster.members.has(id)) continue;
          link.cut();
          links.delete(id);
          void run.closeChannel(link.channel);
        }
        for (const [id, { threads }] of run.roster.members) {
          const link = links.get(id) ?? new Link(run, id);
          links.set(id, link);
          for (let number = 0; number < threads; number++) {
            if (link.employed.has(number)) continue;
            link.employed.add(number);
            work(link.thread(number)).then(() => link.employed.delete(number), reject);
          }
        }
      };
      run.start({ onBeat, onRestart: cutAll, onFailure: reject });
    });
  }
}

/** A worker's side: threads that keep their engines from step to step. */
export class StepTaker {
  private readonly threads: { readonly pool: Pool; engine: number; turn: number }[];

  constructor(threads: number) {
    const platform = { ...nodePlatform, searchesHere: false };
    this.threads = Array.from({ length: threads }, () => ({
      pool: new Pool(platform, 1),
      engine: 0,
      turn: 0,
    }));
  }

  /**
   * `null` for a step that is out of turn, as when Redis brings one twice. Were it taken, its report would lack
   * the branches that the first had given away, and they would pass for searched.
   */
  async take(data: unknown, signal: AbortSignal): Promise<object | null> {
    const { thread: number, turn, step } = readStep(data);
    const thread = this.threads[number];
    if (!thread) return null;
    const isNext =
      turn === 0 ? step.id > thread.engine : step.id === thread.engine && turn === thread.turn + 1;
    if (!isNext) return null;
    [thread.engine, thread.turn] = [step.id, turn];
    const began = performance.now();
    const report = await thread.pool.run(stepTask, step, undefined, signal);
    return reportMessage(report, performance.now() - began);
  }

  close(): void {
    for (const { pool } of this.threads) pool.close();
  }
}
