// A BullMQ queue, as its coordinator sees it: jobs out, results in.

import type { Queue, QueueEvents } from "bullmq";
import { isPassing } from "./replies.ts";
import { type Server, within } from "./server.ts";
import { TIMING } from "./timing.ts";

/** Events carry the results, so BullMQ must not drop any unread. `trim` drops those that are read. */
const MOST_EVENTS = 10_000_000;

export interface ChannelEvents {
  onResult(jobId: string, result: unknown): void;
  onFailure(jobId: string, reason: string): void;
  /** No more results will come. */
  onBroken(error: unknown): void;
}

export class Channel {
  private readonly server: Server;
  private readonly listener: ChannelEvents;
  private readonly queue: Queue;
  private readonly events: QueueEvents;
  private lastRead = "0";

  constructor(server: Server, name: string, listener: ChannelEvents) {
    this.server = server;
    this.listener = listener;
    const options = server.queueOptions;
    this.queue = new server.bullmq.Queue(name, {
      ...options,
      streams: { events: { maxLen: MOST_EVENTS } },
    });
    this.events = new server.bullmq.QueueEvents(name, {
      ...options,
      lastEventId: "0",
      autorun: false,
      blockingTimeout: TIMING.blockingRead,
    });
    // Both reconnect by themselves, and the coordinator's own beat tells of an outage.
    this.queue.on("error", () => {});
    this.events.on("error", () => {});
    this.events.on("completed", ({ jobId, returnvalue }, eventId) => {
      this.lastRead = eventId;
      listener.onResult(jobId, returnvalue);
    });
    this.events.on("failed", ({ jobId, failedReason }) => listener.onFailure(jobId, failedReason));
    this.listen();
    this.keepConnected().catch(() => {});
  }

  /** BullMQ ignores an id that it knows, so each must be new. An urgent job goes to the front. */
  add(jobId: string, message: object, isUrgent = false): void {
    this.queue
      .add("job", message, {
        jobId,
        lifo: isUrgent,
        removeOnComplete: true,
        removeOnFail: true,
      })
      .catch((error) =>
        this.listener.onFailure(jobId, `Redis did not take it: ${this.server.explain(error)}`),
      );
  }

  /** For each job, whether it is waiting or being played. A script that failed halfway can leave one in neither list. */
  async holds(jobIds: readonly string[]): Promise<boolean[]> {
    const { redis } = this.server;
    const lists = await Promise.all(
      ["wait", "active"].map((list) => redis.lrange(this.queue.toKey(list), 0, -1)),
    );
    const listed = new Set(lists.flat());
    return Promise.all(
      jobIds.map(async (jobId) => listed.has(jobId) && (await redis.exists(this.queue.toKey(jobId))) === 1),
    );
  }

  async trim(): Promise<void> {
    await this.server.redis.xtrim(this.queue.keys.events, "MINID", this.lastRead);
  }

  async close(): Promise<void> {
    await within(TIMING.closeChannel, Promise.all([this.events.close(), this.queue.close()]));
  }

  /**
   * BullMQ ends a connection whose read is overdue, and opens it again. If the socket's own timeout strikes
   * in between, as after a long pause of this process, it leaves it ended.
   */
  private async keepConnected(): Promise<void> {
    const client = await this.events.getBackend().client;
    const reopen = (): void => {
      const isWanted = !this.events.closing && this.server.redis.status !== "end";
      if (isWanted && client.status === "end") client.connect().catch(() => {});
    };
    client.on("end", () => setTimeout(reopen, TIMING.reconnect).unref());
  }

  /** BullMQ begins with CLIENT SETNAME, which ioredis never sends again. */
  private listen(): void {
    this.events.run().catch((error) => {
      if (isPassing(error)) setTimeout(() => this.listen(), TIMING.reconnect).unref();
      else this.listener.onBroken(error);
    });
  }
}
