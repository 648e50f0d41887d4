// A worker's part in one run: BullMQ's worker on that run's queue.

import { setMaxListeners } from "node:events";
import { hostname } from "node:os";
import type { Job, Worker } from "bullmq";
import type { Pool } from "../runtime/pool.ts";
import { tallyTask } from "../study/tasks.ts";
import { readAssignment, resultMessage } from "./messages.ts";
import { type Server, within } from "./server.ts";
import { TIMING } from "./timing.ts";

export class Shift {
  blocks = 0;
  deals = 0;
  private readonly server: Server;
  private readonly pool: Pool;
  private readonly worker: Worker;
  private readonly ending = new AbortController();

  constructor(server: Server, runId: string, pool: Pool, onNote?: (text: string) => void) {
    this.server = server;
    this.pool = pool;
    setMaxListeners(0, this.ending.signal);
    this.worker = new server.bullmq.Worker(runId, (job, token) => this.play(job, token), {
      ...server.queueOptions,
      // A few more than there are threads, so that none waits for the network.
      concurrency: pool.size + Math.ceil(pool.size / 4),
      lockDuration: TIMING.jobLock,
      stalledInterval: TIMING.stallCheck,
      runRetryDelay: TIMING.workerRetry,
    });
    // Lost locks and connections: the coordinator makes up for both.
    this.worker.on("error", () => {});
    this.worker.on("failed", (_, error) => onNote?.(`A block failed: ${server.explain(error)}.`));
  }

  /** Stops the blocks in hand, and puts them back at the front of the queue. */
  async end(): Promise<void> {
    const closed = this.worker.close();
    this.ending.abort();
    await within(TIMING.handBack, closed);
  }

  private async play(job: Job, token: string | undefined): Promise<unknown> {
    const { signal } = this.ending;
    try {
      const played = await this.pool.run(tallyTask, readAssignment(job.data), undefined, signal);
      this.blocks++;
      this.deals += played.tally.deals;
      return resultMessage(played);
    } catch (error) {
      // The coordinator shows this, and the cause may lie with one machine.
      if (!signal.aborted) throw new Error(`On ${hostname()}: ${(error as Error).message}`);
      await job.moveToWait(token).catch(() => {});
      throw new this.server.bullmq.WaitingError();
    }
  }
}
