// The line on standard error that shows long work going on. Terminals only.

import { fstatSync } from "node:fs";
import { SingleBar } from "cli-progress";
import { duration } from "../../wording/numbers.ts";
import { bar } from "../render/style.ts";
import { onTerminalWrite, out } from "./output.ts";

/** Work that ends sooner shows nothing. */
const QUIET_SECONDS = 0.2;
const BAR_COLUMNS = 20;

export class Progress {
  readonly isEnabled = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb";
  /** Whether a stream of results leaves the terminal to this line. Those in a pipe may reach it too. */
  readonly hasTerminalToItself = this.isEnabled && !process.stdout.isTTY && !fstatSync(1).isFIFO();
  private readonly startedAt = performance.now();
  private line: SingleBar | undefined;

  constructor() {
    onTerminalWrite(() => this.clear());
  }

  get seconds(): number {
    return (performance.now() - this.startedAt) / 1000;
  }

  /** Shows as many of the parts as fit, so the most useful come first. */
  show(parts: readonly string[]): void {
    if (!this.isEnabled || this.seconds < QUIET_SECONDS) return;
    const columns = (process.stderr.columns || 80) - 1;
    const text = parts.reduce((shown, part) =>
      `${shown} · ${part}`.length > columns ? shown : `${shown} · ${part}`,
    );
    out.send();
    if (this.line) {
      this.line.update({ text });
      return;
    }
    this.line = new SingleBar({
      format: "{text}",
      clearOnComplete: true,
      linewrap: true,
      gracefulExit: false,
    });
    this.line.start(1, 0, { text });
  }

  /** With a bar and the time left, for work of which `share` is done. */
  showShare(
    share: number,
    parts: readonly string[],
    secondsLeft = (this.seconds * (1 - share)) / share,
  ): void {
    const filled = bar(share, BAR_COLUMNS).padEnd(BAR_COLUMNS, "░");
    const left = Number.isFinite(secondsLeft) ? [`${duration(Math.ceil(secondsLeft))} left`] : [];
    this.show([`${filled} ${Math.floor(share * 100)}%`, ...left, ...parts]);
  }

  clear(): void {
    this.line?.stop();
    this.line = undefined;
  }

  /** Clears the line when the work ends, however it does. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } finally {
      this.clear();
    }
  }
}
