import type { Answer } from "../engine/answer.ts";
import type { Platform } from "./platform.ts";
import { Pool } from "./pool.ts";
import type { SavedSearch } from "./saved-search.ts";
import { SearchLedger } from "./solve-ledger.ts";
import { type StepReport, stepTask } from "./solve-step.ts";
import { newsOnly, type Problem, type SolveProgress } from "./solve-task.ts";

const STEP_MS = 15;
/** While a thread may soon be left with nothing, the others look in more often. */
const SHORT_STEP_MS = 2;
const MOST_MAIL = 8;
const SAVE_MS = 1000;

export interface CrewListeners {
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
  readonly onSave?: ((saved: SavedSearch) => void) | undefined;
}

let searches = 0;

/** Threads that work on one deal at a time. Each has its own tables, and they pass each other branches and lessons. */
export class Crew {
  /** A pool for each, since a thread's tables must stay with it. */
  private readonly threads: Pool[];

  constructor(platform: Platform, threads: number, signal: AbortSignal | undefined) {
    // With several, this thread is kept free to hand out branches.
    const place = threads > 1 ? { ...platform, searchesHere: false } : platform;
    this.threads = Array.from({ length: threads }, () => new Pool(place, 1, signal));
  }

  close(): void {
    for (const pool of this.threads) pool.close();
  }

  /** After a failure, the crew must be closed. */
  async solve(problem: Problem, saved: SavedSearch, { onProgress, onSave }: CrewListeners): Promise<Answer> {
    const { position, search, timeout = Infinity } = problem;
    const { threads } = this;
    const id = ++searches;
    const ledger = new SearchLedger(search, saved, threads.length);
    const began = performance.now();
    const deadline = began + timeout * 1000;
    const tell = newsOnly((progress) => onProgress?.(progress));
    let lastSave = began;
    let isOver = ledger.isSettled;
    const mail = threads.map((): Uint8Array[] => []);
    const idlers: (() => void)[] = [];

    function takeStock(): void {
      const now = performance.now();
      if (threads[0].cancelled) ledger.reason ??= "cancelled";
      if (now >= deadline) ledger.reason ??= "timeout";
      if (ledger.nodes >= (search.maxNodes ?? Infinity)) ledger.reason ??= "nodes";
      const { verdict, line, lowerBound, nodes } = ledger;
      isOver = ledger.isAnswered || ledger.reason !== undefined;
      tell({
        verdict,
        ...(line && { length: line.length }),
        lowerBound,
        nodes,
        seconds: (now - began) / 1000,
      });
      if (now - lastSave < SAVE_MS) return;
      lastSave = now;
      onSave?.(ledger.saved());
    }

    function post(taught: Uint8Array, from: number): void {
      for (const [thread, box] of mail.entries()) {
        // A thread that has long been idle needs only the latest.
        if (thread !== from && taught.length > 0 && box.push(taught) > MOST_MAIL * threads.length)
          box.shift();
      }
    }

    async function work(pool: Pool, thread: number): Promise<void> {
      let waits = thread > 0 || ledger.headStart(thread).joins;
      let justGave = false;
      while (!isOver) {
        if (waits && !ledger.assign(thread)) {
          await new Promise<void>((wake) => idlers.push(wake));
          continue;
        }
        const { shortage } = ledger;
        const report: StepReport = await pool.run(stepTask, {
          id,
          position,
          search,
          headStart: ledger.headStart(thread),
          branch: ledger.branchOf(thread),
          wanted: waits || justGave ? 0 : shortage,
          ms: Math.min(shortage > 0 ? SHORT_STEP_MS : STEP_MS, deadline - performance.now()),
          lessons: mail[thread].splice(0),
        });
        ledger.record(thread, report);
        post(report.taught, thread);
        ({ waits } = report);
        justGave = report.gifts.length > 0;
        takeStock();
        for (const wake of idlers.splice(0)) wake();
      }
    }

    try {
      await Promise.all(threads.map(work));
    } finally {
      isOver = true;
      onSave?.(ledger.saved());
    }
    return ledger.answer();
  }
}
