import type { StopReason } from "../engine/engine.ts";

/** Timers overflow beyond this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Ends a run on a cancel or a timeout, and remembers which came first. */
export class Stop {
  reason: StopReason | undefined;
  private readonly controller = new AbortController();
  private readonly outer: AbortSignal | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(outer: AbortSignal | undefined, seconds: number | undefined) {
    this.outer = outer;
    if (outer?.aborted) this.cancel();
    else outer?.addEventListener("abort", this.cancel);
    if (seconds !== undefined) this.wait(seconds * 1000);
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  readonly cancel = (): void => this.end("cancelled");

  close(): void {
    clearTimeout(this.timer);
    this.outer?.removeEventListener("abort", this.cancel);
  }

  private wait(ms: number): void {
    const ring = (): void => (ms > LONGEST_TIMER_MS ? this.wait(ms - LONGEST_TIMER_MS) : this.end("timeout"));
    this.timer = setTimeout(ring, Math.min(ms, LONGEST_TIMER_MS));
  }

  private end(reason: StopReason): void {
    this.reason ??= reason;
    this.controller.abort();
  }
}
