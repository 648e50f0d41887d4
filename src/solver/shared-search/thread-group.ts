// Threads that work on one deal. Each has its own tables, and they pass each other branches and nogoods.

import type { Answer } from "../engine/answer.ts";
import type { Platform } from "../pool/platform.ts";
import { Pool } from "../pool/pool.ts";
import { newsOnly, type Problem, type SolveProgress, secondsSince } from "../solve-task.ts";
import { LEADER, SearchLedger } from "./ledger.ts";
import type { SavedSearch } from "./saved.ts";
import { type Step, type StepReport, stepTask } from "./step.ts";

/** A step's least length, and how many times it outlasts the thread's latency. */
const STEP = { ms: 8, latencies: 40 };
/** While a thread may soon be left with nothing, the others look in more often. */
const SHORT_STEP = { ms: 2, latencies: 10 };
const LONGEST_STEP_MS = 1000;
const MOST_MAIL = 8;
const TICK_MS = 100;
const SAVE_MS = 1000;

export interface SearchThread {
  /** What a step costs beside its search. */
  readonly latencyMs: number;
  /** Resolves with nothing if the thread is lost. Its step then counts as never taken. */
  run(step: Step): Promise<StepReport | undefined>;
}

/** Where the steps of a search are taken. */
export interface Threads {
  /** How many there are, as far as is known. */
  readonly size: number;
  readonly cancelled: boolean;
  /** Sets each thread to work, also those that come before `over`. Settles as `Promise.all` of them would. */
  employ(work: (thread: SearchThread) => Promise<void>, over: AbortSignal): Promise<unknown>;
}

export interface GroupListeners {
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
  readonly onSave?: ((saved: SavedSearch) => void) | undefined;
}

let engines = 0;

export async function searchOn(
  threads: Threads,
  { position, search, timeout = Infinity }: Problem,
  saved: SavedSearch,
  { onProgress, onSave }: GroupListeners,
): Promise<Answer> {
  const ledger = new SearchLedger(search, saved);
  const began = performance.now();
  const deadline = began + timeout * 1000;
  const tell = newsOnly((progress) => onProgress?.(progress));
  const over = new AbortController();
  const mail = new Map<number, Uint8Array[]>();
  const idlers: (() => void)[] = [];
  let lastSave = began;

  function wakeIdlers(): void {
    for (const wake of idlers.splice(0)) wake();
  }

  function takeStock(): void {
    const now = performance.now();
    if (threads.cancelled) ledger.reason ??= "cancelled";
    if (now >= deadline) ledger.reason ??= "timeout";
    if (ledger.nodes >= (search.maxNodes ?? Infinity)) ledger.reason ??= "nodes";
    if (ledger.isAnswered || ledger.reason) over.abort();
    wakeIdlers();
    const { verdict, line, lowerBound, nodes } = ledger;
    tell({ verdict, ...(line && { length: line.length }), lowerBound, nodes, seconds: (now - began) / 1000 });
    if (now - lastSave < SAVE_MS) return;
    lastSave = now;
    onSave?.(ledger.saved());
  }

  function post(exported: Uint8Array, from: number): void {
    for (const [place, box] of mail) {
      // A thread that has long been idle needs only the latest.
      if (place !== from && exported.length > 0 && box.push(exported) > MOST_MAIL * mail.size) box.shift();
    }
  }

  /** One engine's life. True if it ends so that the thread may begin another, as the leader. */
  async function serve(thread: SearchThread, place: number, box: Uint8Array[]): Promise<boolean> {
    const id = ++engines;
    let waits = place !== LEADER || ledger.headStart(place, threads.size).joins;
    while (!over.signal.aborted) {
      if (!ledger.hasLeader) return true;
      if (waits && !ledger.assign(place)) {
        await new Promise<void>((wake) => idlers.push(wake));
        continue;
      }
      const { shortage } = ledger;
      const { ms, latencies } = shortage > 0 ? SHORT_STEP : STEP;
      const report = await thread.run({
        id,
        position,
        search,
        headStart: ledger.headStart(place, threads.size),
        branch: ledger.branchOf(place),
        wanted: shortage,
        ms: Math.min(
          Math.max(ms, latencies * thread.latencyMs),
          LONGEST_STEP_MS,
          deadline - performance.now(),
        ),
        nogoods: box.splice(0),
      });
      if (!report) break;
      ledger.record(place, report);
      post(report.exported, place);
      ({ waits } = report);
      takeStock();
    }
    return false;
  }

  async function work(thread: SearchThread): Promise<void> {
    for (let goesOn = true; goesOn; ) {
      const [place, box] = [ledger.join(), []];
      mail.set(place, box);
      goesOn = await serve(thread, place, box);
      if (over.signal.aborted) return;
      mail.delete(place);
      ledger.leave(place);
      wakeIdlers();
    }
  }

  // Time passes also while there is no thread.
  let ticker: ReturnType<typeof setInterval> | undefined;
  try {
    await new Promise((resolve, reject) => {
      ticker = setInterval(() => Promise.resolve().then(takeStock).catch(reject), TICK_MS);
      if (ledger.isSettled) over.abort();
      threads.employ(work, over.signal).then(resolve, reject);
    });
  } finally {
    clearInterval(ticker);
    over.abort();
    onSave?.(ledger.saved());
  }
  return { ...ledger.answer(), ...(search.stats && { seconds: secondsSince(began) }) };
}

/** This machine's threads, for one deal at a time. After a failure, the group must be closed. */
export class ThreadGroup implements Threads {
  readonly size: number;
  /** A pool for each, since a thread's tables must stay with it. */
  private readonly pools: Pool[];

  constructor(platform: Platform, size: number, signal: AbortSignal | undefined) {
    // With several, this thread is kept free to hand out branches.
    const place = size > 1 ? { ...platform, searchesHere: false } : platform;
    this.size = size;
    this.pools = Array.from({ length: size }, () => new Pool(place, 1, signal));
  }

  get cancelled(): boolean {
    return this.pools[0].cancelled;
  }

  employ(work: (thread: SearchThread) => Promise<void>): Promise<unknown> {
    if (this.size > 1) for (const pool of this.pools) pool.warm();
    return Promise.all(
      this.pools.map((pool) => work({ latencyMs: 0, run: (step) => pool.run(stepTask, step) })),
    );
  }

  solve(problem: Problem, saved: SavedSearch, listeners: GroupListeners): Promise<Answer> {
    return searchOn(this, problem, saved, listeners);
  }

  close(): void {
    for (const pool of this.pools) pool.close();
  }
}
