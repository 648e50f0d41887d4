// Serves every run on a server. Studies share one pool of threads, and a proof has threads of its own.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { hostname } from "node:os";
import { checkOptions } from "../../solver/options/check.ts";
import { resolveWorkers } from "../../solver/options/resolve.ts";
import { Pool } from "../../solver/pool/pool.ts";
import { tallyTask } from "../../solver/study/tasks.ts";
import type { QueueWorkerOptions } from "../options.ts";
import { nodePlatform } from "../platform.ts";
import { QueueConsumer } from "./consumer.ts";
import { Heartbeat } from "./heartbeat.ts";
import { type Lease, mismatch, RELEASE, readAssignment, resultMessage } from "./messages.ts";
import { StepTaker, stepQueue } from "./proof.ts";
import { NEWS, Registry } from "./registry.ts";
import { Server, within } from "./server.ts";
import { TIMING } from "./timing.ts";

/** Ends a worker's part in a run. */
type Leave = () => Promise<void>;

class Service {
  threads: number;
  private readonly id = randomUUID();
  private readonly server: Server;
  private readonly registry: Registry;
  private readonly options: QueueWorkerOptions;
  /** By run. One of another release has nothing to leave. */
  private readonly joined = new Map<string, Leave | undefined>();
  private pool: Pool | undefined;
  private beats = 0;
  private isClosed = false;

  constructor(server: Server, options: QueueWorkerOptions) {
    this.server = server;
    this.registry = new Registry(server.redis);
    this.options = options;
    this.threads = resolveWorkers(nodePlatform, options);
  }

  async update(): Promise<void> {
    const { threads, joined } = this;
    const member = { ...RELEASE, name: `${hostname()} (${process.pid})`, threads, beat: this.beats++ };
    const runs = await this.registry.survey({ id: this.id, member });
    if (this.isClosed) return;
    for (const runId of [...joined.keys()]) if (!runs.get(runId)) await this.leave(runId);
    for (const [runId, lease] of runs) {
      // Without a lease, its coordinator has died.
      if (!lease) await this.registry.clear(runId);
      else if (!joined.has(runId) && !this.isClosed) joined.set(runId, this.join(runId, lease));
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.joined.keys()].map((runId) => this.leave(runId)));
  }

  private join(runId: string, lease: Lease): Leave | undefined {
    const { workers, onNote } = this.options;
    const { kind, maxMemory } = lease;
    const name = `${kind} ${runId.slice(0, 8)}`;
    const difference = mismatch(lease);
    if (difference) {
      onNote?.(`Refused by ${name}, which needs ${difference}. Install the same release on both.`);
      return undefined;
    }
    if (this.joined.size === 0) this.threads = resolveWorkers(nodePlatform, { workers, maxMemory });
    const { threads } = this;
    const steps = kind === "proof" ? new StepTaker(threads) : undefined;
    let deals = 0;
    const play = async (data: unknown, signal: AbortSignal): Promise<object> => {
      this.pool ??= new Pool(nodePlatform, threads);
      const played = await this.pool.run(tallyTask, readAssignment(data), undefined, signal);
      deals += played.tally.deals;
      return resultMessage(played);
    };
    const consumer = new QueueConsumer(
      this.server,
      steps
        ? { queue: stepQueue(runId, this.id), noun: "step", threads, take: steps.take.bind(steps), onNote }
        : { queue: runId, noun: "block", threads, take: play, onNote },
    );
    onNote?.(`Joined ${name}.`);
    return async () => {
      await consumer.end();
      steps?.close();
      const { finished } = consumer;
      onNote?.(
        `Left ${name}. ${steps ? `Steps taken: ${finished}` : `Blocks played: ${finished}. Deals: ${deals}`}.`,
      );
    };
  }

  private async leave(runId: string): Promise<void> {
    const leave = this.joined.get(runId);
    this.joined.delete(runId);
    await leave?.();
    if (this.joined.size === 0) {
      // An idle worker gives its memory back.
      this.pool?.close();
      this.pool = undefined;
    }
    await this.registry.leave(runId, this.id);
  }
}

export async function runWorker(options: QueueWorkerOptions): Promise<void> {
  checkOptions("runWorker", options, ["onNote"]);
  const { onNote, signal = new AbortController().signal } = options;
  const server = await Server.connect(options.redis, onNote);
  const service = new Service(server, options);
  onNote?.(`Waiting for work at ${server.name}. Threads: ${service.threads}.`);

  const heartbeat = new Heartbeat(server, TIMING.workerBeat, () => service.update(), onNote);
  const news = server.redis
    .duplicate()
    .on("error", () => {})
    .on("message", heartbeat.now);
  news.subscribe(NEWS).catch(() => {});
  if (!signal.aborted) await Promise.race([once(signal, "abort"), once(server.denied, "abort")]);

  news.disconnect();
  await within(TIMING.closeWorker, Promise.all([heartbeat.stop(), service.close()]));
  server.close();
  server.denied.throwIfAborted();
}
