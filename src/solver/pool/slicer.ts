import type { Engine } from "../engine/engine.ts";
import type { Thread } from "./platform.ts";

/** How long a thread searches before its event loop gets a turn. */
export const TURN_MS = 10;

/** Among quick deals, the clock is read once for so many. */
export const CLOCK_DEALS = 8;

// V8 optimises Wasm only between calls, so slices start small. They stay short enough
// that a search whose nodes suddenly cost far more still answers a cancel in time.
const FEWEST_NODES = 1 << 8;
const MOST_NODES = 1 << 15;

/** Shared by all of this thread's searches, so that many short ones also give way. */
let lastTurn = 0;

export interface Watch {
  /** On the clock of `performance.now()`. */
  readonly deadline?: number;
  /** Called at each turn that falls within a deal. */
  readonly onTurn?: () => void;
  /** Asked after each slice: true ends the run. */
  readonly until?: () => boolean;
}

/** Drives an engine in slices sized by the clock. No result depends on where they end. */
export class Slicer {
  readonly engine: Engine;
  cancelled = false;
  private readonly thread: Thread;
  private nodes = FEWEST_NODES;
  private tries = 0;

  constructor(engine: Engine, thread: Thread) {
    this.engine = engine;
    this.thread = thread;
  }

  /** Runs one slice if no turn is due, and tells whether that finished the batch. It saves a quick one the wait. */
  finishAtOnce(count: number): boolean {
    const looksAtClock = this.tries++ % CLOCK_DEALS === 0;
    if (this.cancelled || (looksAtClock && performance.now() - lastTurn >= TURN_MS)) return false;
    return this.engine.run(FEWEST_NODES) === count;
  }

  /** Runs the loaded batch of `count` deals. Returns how many finished: fewer only if it was stopped. */
  async finish(count: number, { deadline = Infinity, onTurn, until }: Watch = {}): Promise<number> {
    let finished = 0;
    let started = false;
    const longestMs = Math.min(TURN_MS, (deadline - performance.now()) / 2);
    while (finished < count) {
      let now = performance.now();
      if (now - lastTurn >= TURN_MS) {
        if (started) onTurn?.();
        await this.thread.nextTurn();
        now = lastTurn = performance.now();
      }
      if (this.cancelled || now >= deadline) break;
      finished = this.engine.run(this.nodes);
      started = true;
      if (until?.()) break;
      if (finished < count) this.resize((performance.now() - now) / longestMs);
    }
    return finished;
  }

  /** `took` is a share of the longest that a slice should be. */
  private resize(took: number): void {
    if (took < 1 / 4) this.nodes = Math.min(this.nodes * 2, MOST_NODES);
    else if (took > 1) this.nodes = Math.max(this.nodes / 2, FEWEST_NODES);
  }
}
