import { resolveWorkers, type WorkerOptions } from "../runtime/options.ts";
import type { Platform } from "../runtime/platform.ts";
import { Pool } from "../runtime/pool.ts";
import { labelKeeper } from "./input.ts";
import { cellsOf } from "./source.ts";
import { type StudyState, sign } from "./state.ts";
import { type Assignment, type Played, tallyTask } from "./tasks.ts";

/** Where assignments are played. */
export interface Executor {
  /** How many it takes at once, which may change. */
  readonly width: number;
  /** Once true it takes no more, and an assignment in hand may come back with only its first deals. */
  readonly stopped: boolean;
  /** The other processes at work, if it uses any. */
  readonly crew?: { readonly workers: number; readonly threads: number };
  play(assignment: Assignment): Promise<Played>;
  close(): void | Promise<void>;
}

export interface Step {
  readonly assignment: Assignment;
  take(played: Played): void;
}

/** Something to be done for a study. */
export interface Work {
  /** In deals. */
  readonly size: number;
  /** How much of that earlier runs did. */
  readonly doneBefore: number;
  readonly steps: Iterator<Step>;
  /** Whether further steps should wait for those in hand. */
  isBackedUp?(): boolean;
}

const TICK_MS = 100;

export function localExecutor(platform: Platform, options: WorkerOptions, signal: AbortSignal): Executor {
  const pool = new Pool(platform, resolveWorkers(platform, options), signal);
  return {
    width: pool.size,
    get stopped() {
      return pool.cancelled;
    },
    play: (assignment) => pool.run(tallyTask, assignment),
    close: () => pool.close(),
  };
}

/**
 * Feeds the steps to the executor as it has room, and keeps the study's clock. `onTick` gets the deals
 * played so far, at most ten times a second. Resolves with whether all the work was done.
 */
export function runWork(
  state: StudyState,
  work: Work,
  executor: Executor,
  onTick?: (played: number) => void,
): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const origin = performance.now() - state.seconds * 1000;
    const { source, ledger } = state;
    const keepLabels = source?.shelf && labelKeeper(source, source.shelf, ledger);
    let [running, played, ended] = [0, 0, false];

    function end(): void {
      ended = true;
      clearInterval(ticker);
    }

    function fail(error: unknown): void {
      end();
      reject(error);
    }

    function feed(): void {
      while (!executor.stopped && running < executor.width && !(running > 0 && work.isBackedUp?.())) {
        const { done, value: step } = work.steps.next();
        if (done) break;
        running++;
        const { assignment } = step;
        executor.play(source ? { ...assignment, cells: cellsOf(assignment, source) } : assignment).then(
          (result) =>
            act(() => {
              running--;
              played += result.tally.deals;
              if (result.tally.deals > 0) sign(state);
              step.take(result);
              keepLabels?.(result.tally);
            }),
          fail,
        );
      }
      if (running > 0) return;
      end();
      resolve(work.doneBefore + played === work.size);
    }

    function act(action?: () => void): void {
      if (ended) return;
      try {
        if (action) state.seconds = (performance.now() - origin) / 1000;
        action?.();
        feed();
      } catch (error) {
        fail(error);
      }
    }

    const ticker = setInterval(() => act(() => onTick?.(played)), TICK_MS);
    act();
  });
}
