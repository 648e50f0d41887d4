import type { Server } from "./server.ts";
import { TIMING } from "./timing.ts";

/** Repeats an exchange with the server, one at a time, and tells the user when it stops succeeding. */
export class Heartbeat {
  private readonly server: Server;
  private readonly beat: () => Promise<void>;
  private readonly timer: NodeJS.Timeout;
  private running: Promise<void> | undefined;
  private isWanted = false;
  private isStopped = false;
  /** Counted in beats and not by the clock, so that being suspended is not taken for an outage. */
  private silenceMs = 0;

  /** `onOutage` is called at each beat of one, with its length and cause. */
  constructor(
    server: Server,
    everyMs: number,
    beat: () => Promise<void>,
    onNote?: (text: string) => void,
    onOutage?: (ms: number, why: string) => void,
  ) {
    const causesTold = new Set<string>();
    this.server = server;
    this.beat = beat;
    this.timer = setInterval(() => {
      this.silenceMs += everyMs;
      if (this.silenceMs >= TIMING.outage) {
        const why = server.explain(server.trouble);
        if (!causesTold.has(why)) onNote?.(`Lost Redis at ${server.name}: ${why}. Trying again.`);
        causesTold.add(why);
        onOutage?.(this.silenceMs, why);
      } else if (causesTold.size > 0) {
        causesTold.clear();
        onNote?.("Redis is back.");
      }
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
        [this.silenceMs, this.server.trouble] = [0, undefined];
      } catch (error) {
        this.server.trouble = error;
      }
    }
    this.running = undefined;
  }
}
