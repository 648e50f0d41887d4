import type { Server } from "./server.ts";

const OUTAGE_MS = 4000;

/** Repeats an exchange with the server, one at a time, and tells the user when it stops succeeding. */
export class Heartbeat {
  private readonly beat: () => Promise<void>;
  private readonly timer: NodeJS.Timeout;
  private running: Promise<void> | undefined;
  private isWanted = false;
  private isStopped = false;
  /** Counted in beats and not by the clock, so that being suspended is not taken for an outage. */
  private silenceMs = 0;
  private problem: unknown;

  /** `onOutage` is called at each beat of one, with its length and cause. */
  constructor(
    server: Server,
    everyMs: number,
    beat: () => Promise<void>,
    onNote?: (text: string) => void,
    onOutage?: (ms: number, why: string) => void,
  ) {
    let isOut = false;
    this.beat = beat;
    this.timer = setInterval(() => {
      const wasOut = isOut;
      this.silenceMs += everyMs;
      isOut = this.silenceMs >= OUTAGE_MS;
      const why = this.problem ? server.explain(this.problem) : "it does not answer";
      if (isOut !== wasOut)
        onNote?.(isOut ? `Lost Redis at ${server.name}: ${why}. Trying again.` : "Redis is back.");
      if (isOut) onOutage?.(this.silenceMs, why);
      if (!this.running) this.now();
    }, everyMs);
    this.now();
  }

  /** Beats at once, or as soon as the beat in hand is over. */
  readonly now = (): void => {
    this.isWanted = true;
    this.running ??= this.run();
  };

  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.timer);
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.isWanted && !this.isStopped) {
      this.isWanted = false;
      try {
        await this.beat();
        [this.silenceMs, this.problem] = [0, undefined];
      } catch (error) {
        this.problem = error;
      }
    }
    this.running = undefined;
  }
}
