import { resolveWorkers, type WorkerOptions } from "../options/resolve.ts";
import { orderedMap } from "../pool/ordered-map.ts";
import type { Platform } from "../pool/platform.ts";
import { Pool } from "../pool/pool.ts";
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
  /** Called as soon as it is played. */
  take(played: Played): void;
  /** Called after that, in the order of the steps. */
  takeInTurn?(played: Played): void;
}

/** Something to be done for a study. */
export interface Work {
  /** In deals. */
  readonly size: number;
  /** How much of that earlier runs did. */
  readonly doneBefore: number;
  readonly steps: Iterable<Step>;
  /** The played steps that may wait behind a slow one, if they are large. */
  readonly mostWaiting?: number;
}

/** For each step in hand: minutes of work, so that only a step that is stuck holds up the others. */
const USUAL_WAITING = 4096;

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
export async function runWork(
  state: StudyState,
  work: Work,
  executor: Executor,
  onTick?: (played: number) => void,
): Promise<boolean> {
  const origin = performance.now() - state.seconds * 1000;
  const { source, ledger } = state;
  const keepLabels = source?.shelf && labelKeeper(source, source.shelf, ledger);
  let played = 0;

  function keepTime(): void {
    state.seconds = (performance.now() - origin) / 1000;
  }

  function* untilStopped(): Generator<Step> {
    for (const step of work.steps) {
      if (executor.stopped) return;
      yield step;
    }
  }

  const done = orderedMap<Step, Played | null>([untilStopped()], {
    width: () => executor.width,
    ahead: () => executor.width + (work.mostWaiting ?? USUAL_WAITING * executor.width),
    async run([{ assignment }]) {
      if (executor.stopped) return [null];
      return [
        await executor.play(source ? { ...assignment, cells: cellsOf(assignment, source) } : assignment),
      ];
    },
    onResult(step, result) {
      if (!result) return;
      keepTime();
      played += result.tally.deals;
      if (result.tally.deals > 0) sign(state);
      step.take(result);
      keepLabels?.(result.tally);
    },
    onTick() {
      keepTime();
      onTick?.(played);
    },
  });
  for await (const [{ item: step, result }] of done) if (result) step.takeInTurn?.(result);
  return work.doneBefore + played === work.size;
}
