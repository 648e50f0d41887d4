import { FichasError } from "../../games/errors.ts";
import { LocalLane } from "./local-lane.ts";
import type { Platform } from "./platform.ts";
import type { Lane, Task, TaskKind } from "./task.ts";
import { runFailure } from "./task.ts";
import { WorkerCrash, WorkerLane } from "./worker-lane.ts";

/** About what a worker takes to start: work that ends sooner is better done here. */
const PATIENCE_MS = 25;
const MOST_ATTEMPTS = 3;

interface Ticket extends Task {
  attempts: number;
  /** While it runs. */
  lane?: Lane | undefined;
  withdrawn?: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Runs up to `size` tasks at once. Where the platform allows, it begins on this thread,
 * and turns to workers only when tasks are kept waiting.
 */
export class Pool {
  readonly size: number;
  cancelled = false;
  private readonly platform: Platform;
  private readonly signal: AbortSignal | undefined;
  private readonly queue: Ticket[] = [];
  private readonly lanes = new Set<Lane>();
  private readonly idle: Lane[] = [];
  private threaded: boolean;
  private closed = false;
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(platform: Platform, size: number, signal?: AbortSignal) {
    this.platform = platform;
    this.size = size;
    this.signal = signal;
    this.threaded = !platform.searchesHere;
    if (signal?.aborted) this.cancel();
    else signal?.addEventListener("abort", this.cancel);
  }

  /** `signal` withdraws this task alone, which then rejects. */
  run<Input, Result, Progress>(
    kind: TaskKind<Input, Result, Progress>,
    input: Input,
    onProgress?: (progress: Progress) => void,
    signal?: AbortSignal,
  ): Promise<Result> {
    let withdraw: () => void;
    const result = new Promise<Result>((resolve, reject) => {
      signal?.throwIfAborted();
      const report = (progress: Progress): void => {
        try {
          onProgress?.(progress);
        } catch (error) {
          reject(error);
        }
      };
      const ticket: Ticket = { kind, input, report, resolve, reject, attempts: 0 };
      withdraw = () => this.withdraw(ticket, signal?.reason);
      signal?.addEventListener("abort", withdraw);
      this.queue.push(ticket);
      this.dispatch();
    });
    return signal ? result.finally(() => signal.removeEventListener("abort", withdraw)) : result;
  }

  /** Starts a lane ahead of the first task. */
  warm(): void {
    try {
      if (this.lanes.size === 0) this.idle.push(this.openLane());
    } catch (error) {
      throw runFailure(error);
    }
  }

  /** Every task, queued or running, still resolves: with what it has so far. */
  readonly cancel = (): void => {
    this.cancelled = true;
    for (const lane of this.lanes) lane.cancel();
  };

  /** Frees the lanes. Tasks that are not finished are dropped. */
  close(): void {
    this.closed = true;
    this.cancelled = true;
    clearTimeout(this.patience);
    this.signal?.removeEventListener("abort", this.cancel);
    for (const lane of this.lanes) this.retire(lane);
  }

  private withdraw(ticket: Ticket, reason: unknown): void {
    ticket.withdrawn = true;
    ticket.reject(reason);
    if (ticket.lane) this.retire(ticket.lane);
    else if (this.queue.includes(ticket)) this.queue.splice(this.queue.indexOf(ticket), 1);
  }

  private dispatch(): void {
    while (!this.closed && this.queue.length > 0 && (this.idle.length > 0 || this.mayOpenLane())) {
      void this.execute(this.queue.shift() as Ticket);
    }
    if (!this.closed && this.queue.length > 0 && !this.threaded && this.size > 1) {
      this.patience ??= setTimeout(() => {
        this.patience = undefined;
        this.threaded = this.queue.length > 0;
        this.dispatch();
      }, PATIENCE_MS);
    }
  }

  private mayOpenLane(): boolean {
    return this.lanes.size < (this.threaded && !this.cancelled ? this.size : 1);
  }

  private openLane(): Lane {
    const lane = this.threaded ? new WorkerLane(this.platform) : new LocalLane(this.platform);
    this.lanes.add(lane);
    if (this.cancelled) lane.cancel();
    return lane;
  }

  private retire(lane: Lane): void {
    if (this.lanes.delete(lane)) lane.close();
  }

  private async execute(ticket: Ticket): Promise<void> {
    let lane = this.idle.pop();
    try {
      lane ??= this.openLane();
      ticket.lane = lane;
      ticket.resolve(await lane.run(ticket));
      // Once there are workers, this thread is kept free to feed them.
      if (this.threaded && lane instanceof LocalLane) this.retire(lane);
      else if (this.lanes.has(lane)) this.idle.push(lane);
    } catch (error) {
      if (lane) this.retire(lane);
      if (!ticket.withdrawn) this.recover(ticket, error);
    }
    ticket.lane = undefined;
    this.dispatch();
  }

  private recover(ticket: Ticket, error: unknown): void {
    if (!(error instanceof WorkerCrash)) ticket.reject(runFailure(error));
    else if (++ticket.attempts < MOST_ATTEMPTS) this.queue.unshift(ticket);
    else {
      const message = `${MOST_ATTEMPTS} workers in turn died on the same deals: ${error.message}.`;
      ticket.reject(new FichasError("run-failed", `${message} Fewer workers or less memory may help.`));
    }
  }
}
