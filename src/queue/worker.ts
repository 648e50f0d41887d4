// Serves every study on a server, with one pool of threads for them all.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { hostname } from "node:os";
import { checkFunction, checkKeys } from "../games/check.ts";
import { nodePlatform } from "../runtime/node/platform.ts";
import { checkSearchOptions, resolveWorkers } from "../runtime/options.ts";
import { Pool } from "../runtime/pool.ts";
import { Heartbeat } from "./heartbeat.ts";
import { type Lease, mismatch, RELEASE } from "./messages.ts";
import type { QueueWorkerOptions } from "./options.ts";
import { NEWS, Registry } from "./registry.ts";
import { Server, within } from "./server.ts";
import { Shift } from "./shift.ts";
import { TIMING } from "./timing.ts";

const shortName = (runId: string): string => `study ${runId.slice(0, 8)}`;

class Roster {
  private readonly id = randomUUID();
  private readonly server: Server;
  private readonly registry: Registry;
  private readonly threads: number;
  private readonly onNote: QueueWorkerOptions["onNote"];
  /** By run. A run of another release has no shift. */
  private readonly shifts = new Map<string, Shift | undefined>();
  private pool: Pool | undefined;
  private beats = 0;
  private isClosed = false;

  constructor(server: Server, threads: number, onNote: QueueWorkerOptions["onNote"]) {
    this.server = server;
    this.registry = new Registry(server.redis);
    this.threads = threads;
    this.onNote = onNote;
  }

  async update(): Promise<void> {
    const member = {
      ...RELEASE,
      name: `${hostname()} (${process.pid})`,
      threads: this.threads,
      beat: this.beats++,
    };
    const runs = await this.registry.survey({ id: this.id, member });
    if (this.isClosed) return;
    for (const [runId, lease] of runs) if (lease && !this.shifts.has(runId)) this.join(runId, lease);
    for (const runId of [...this.shifts.keys()]) if (!runs.get(runId)) await this.leave(runId);
    // Their coordinators died.
    for (const [runId, lease] of runs) if (!lease) await this.registry.clear(runId);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.shifts.keys()].map((runId) => this.leave(runId)));
  }

  private join(runId: string, lease: Lease): void {
    const difference = mismatch(lease);
    if (difference) {
      this.shifts.set(runId, undefined);
      this.onNote?.(
        `Refused by ${shortName(runId)}, which needs ${difference}. Install the same release on both.`,
      );
      return;
    }
    this.pool ??= new Pool(nodePlatform, this.threads);
    this.shifts.set(runId, new Shift(this.server, runId, this.pool, this.onNote));
    this.onNote?.(`Joined ${shortName(runId)}.`);
  }

  private async leave(runId: string): Promise<void> {
    const shift = this.shifts.get(runId);
    this.shifts.delete(runId);
    await shift?.end();
    if (this.shifts.size === 0) {
      // An idle worker gives its memory back.
      this.pool?.close();
      this.pool = undefined;
    }
    if (shift)
      this.onNote?.(`Left ${shortName(runId)}. Blocks played: ${shift.blocks}. Deals: ${shift.deals}.`);
    await this.registry.leave(runId, this.id);
  }
}

export async function runWorker(options: QueueWorkerOptions): Promise<void> {
  checkKeys(options, ["redis", "workers", "signal", "onNote"]);
  checkSearchOptions(options);
  checkFunction("onNote", options.onNote);
  const { onNote, signal = new AbortController().signal } = options;
  const threads = resolveWorkers(nodePlatform, options);
  const server = await Server.connect(options.redis, onNote);
  onNote?.(`Waiting for studies at ${server.name}. Threads: ${threads}.`);

  const roster = new Roster(server, threads, onNote);
  const heartbeat = new Heartbeat(server, TIMING.workerBeat, () => roster.update(), onNote);
  const news = server.redis
    .duplicate()
    .on("error", () => {})
    .on("message", heartbeat.now);
  news.subscribe(NEWS).catch(() => {});
  if (!signal.aborted) await Promise.race([once(signal, "abort"), once(server.denied, "abort")]);

  news.disconnect();
  await within(TIMING.closeWorker, Promise.all([heartbeat.stop(), roster.close()]));
  server.close();
  server.denied.throwIfAborted();
}
