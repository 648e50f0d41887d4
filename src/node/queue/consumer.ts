// BullMQ's worker on one queue.

import { setMaxListeners } from "node:events";
import { hostname } from "node:os";
import type { Job, Worker } from "bullmq";
import type { Notes } from "../options.ts";
import { type Server, within } from "./server.ts";
import { TIMING } from "./timing.ts";

export interface Consuming extends Notes {
  readonly queue: string;
  /** What messages call a job. */
  readonly noun: "block" | "step";
  readonly threads: number;
  /** Gives a job's result. After the signal, it must throw. */
  take(data: unknown, signal: AbortSignal): Promise<unknown>;
}

export class QueueConsumer {
  finished = 0;
  private readonly server: Server;
  private readonly worker: Worker;
  private readonly ending = new AbortController();

  constructor(server: Server, { queue, noun, threads, take, onNote }: Consuming) {
    this.server = server;
    setMaxListeners(0, this.ending.signal);
    this.worker = new server.bullmq.Worker(queue, (job, token) => this.process(take, job, token), {
      ...server.queueOptions,
      // A few more than there are threads, so that none waits for the network.
      concurrency: threads + Math.ceil(threads / 4),
      lockDuration: TIMING.jobLock,
      stalledInterval: TIMING.stallCheck,
      runRetryDelay: TIMING.workerRetry,
      drainDelay: TIMING.blockingRead / 1000,
    });
    // Lost locks and connections: the coordinator makes up for both.
    this.worker.on("error", () => {});
    this.worker.on("failed", (_, error) => onNote?.(`A ${noun} failed: ${server.explain(error)}.`));
  }

  /** Stops the jobs in hand, and puts them back at the front of the queue. */
  async end(): Promise<void> {
    const closed = this.worker.close();
    this.ending.abort();
    await within(TIMING.handBack, closed);
  }

  private async process(take: Consuming["take"], job: Job, token: string | undefined): Promise<unknown> {
    const { signal } = this.ending;
    try {
      const result = await take(job.data, signal);
      this.finished++;
      return result;
    } catch (error) {
      // The coordinator shows this, and the cause may lie with one machine.
      if (!signal.aborted) throw new Error(`On ${hostname()}: ${(error as Error).message}`);
      await job.moveToWait(token).catch(() => {});
      throw new this.server.bullmq.WaitingError();
    }
  }
}
