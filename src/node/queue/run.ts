// A coordinator's presence on the server, for a study or a proof: its lease, its workers and its queues.

import { createHash, randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { FichasError } from "../../games/errors.ts";
import type { Notes } from "../options.ts";
import { thisPlace } from "../system.ts";
import { Channel, type ChannelEvents } from "./channel.ts";
import { Heartbeat } from "./heartbeat.ts";
import { type Lease, RELEASE } from "./messages.ts";
import { Registry } from "./registry.ts";
import { Roster } from "./roster.ts";
import { Server, within } from "./server.ts";
import { TIMING } from "./timing.ts";

export interface RunOptions extends Notes, Pick<Lease, "kind" | "maxMemory"> {
  readonly url: string;
  /** The file whose lock this run holds, if any: an earlier run on this machine with that file is dead. */
  readonly out: string | undefined;
}

export interface RunEvents {
  /** Called a few times a second while the server answers, with the roster up to date. */
  onBeat(): Promise<void> | void;
  /** The server has forgotten the run, which has a new id. Its channels are closed, and their jobs are gone. */
  onRestart(): void;
  onFailure(error: FichasError): void;
}

export class Run {
  id = randomUUID();
  readonly roster: Roster;
  failure: FichasError | undefined;
  private readonly server: Server;
  private readonly registry: Registry;
  private readonly options: RunOptions;
  private readonly owner: string;
  private readonly channels = new Set<Channel>();
  private events: RunEvents | undefined;
  private heartbeat: Heartbeat | undefined;

  private constructor(server: Server, options: RunOptions) {
    this.server = server;
    this.options = options;
    this.owner = options.out
      ? createHash("sha256")
          .update(`${thisPlace()} ${resolve(options.out)}`)
          .digest("hex")
      : this.id;
    this.registry = new Registry(server.redis);
    this.roster = new Roster(server.name, (text) => options.onNote?.(text));
    server.denied.addEventListener("abort", () => this.fail(server.denied.reason.message));
  }

  static async connect(options: RunOptions): Promise<Run> {
    return new Run(await Server.connect(options.url, options.onNote), options);
  }

  /** Makes the run known to workers. */
  start(events: RunEvents): void {
    let hasBegun = false;
    const beat = async (): Promise<void> => {
      if (!hasBegun) await this.begin();
      hasBegun = true;
      if (!(await this.registry.renew(this.id, this.lease))) await this.beginAgain();
      const trimmed = [...this.channels].map((channel) => channel.trim());
      const [members] = await Promise.all([this.registry.members(this.id), ...trimmed]);
      this.roster.update(members);
      await events.onBeat();
    };
    const onOutage = (ms: number, why: string): void => {
      if (ms < TIMING.longestOutage) return;
      this.fail(`Gave up on Redis at ${this.server.name} after ${TIMING.longestOutage / 1000} s: ${why}.`);
    };
    this.events = events;
    this.heartbeat = new Heartbeat(this.server, TIMING.coordinatorBeat, beat, this.options.onNote, onOutage);
  }

  openChannel(queue: string, listener: Omit<ChannelEvents, "onBroken">): Channel {
    const channel: Channel = new Channel(this.server, queue, {
      ...listener,
      onBroken: (error) => {
        if (this.channels.has(channel))
          this.fail(`Cannot read results from Redis: ${this.server.explain(error)}.`);
      },
    });
    this.channels.add(channel);
    return channel;
  }

  async closeChannel(channel: Channel): Promise<void> {
    if (this.channels.delete(channel)) await channel.close();
  }

  fail(message: string): void {
    this.failure ??= new FichasError("run-failed", message);
    this.events?.onFailure(this.failure);
  }

  async close(): Promise<void> {
    const farewell = async (): Promise<void> => {
      await this.heartbeat?.stop();
      await this.closeChannels();
      await this.registry.end(this.id);
    };
    // If the server is away, the lease runs out and whoever comes next clears the keys.
    if (!(await within(TIMING.closeCoordinator, farewell()))) await this.closeChannels();
    this.server.close();
  }

  private get lease(): Lease {
    const { kind, maxMemory } = this.options;
    return { ...RELEASE, kind, maxMemory, owner: this.owner };
  }

  private closeChannels(): Promise<unknown> {
    return Promise.all([...this.channels].map((channel) => this.closeChannel(channel)));
  }

  private async begin(): Promise<void> {
    await this.registry.begin(this.id, this.lease);
    for (const [id, lease] of await this.registry.survey()) {
      if (id !== this.id && (!lease || lease.owner === this.owner)) await this.registry.clear(id);
    }
  }

  /** Under a new id, since workers may be clearing the old one's keys. */
  private async beginAgain(): Promise<void> {
    this.options.onNote?.(
      `Redis no longer knows this ${this.options.kind}, so its open work is queued again.`,
    );
    const [old, closed] = [this.id, this.closeChannels()];
    this.id = randomUUID();
    this.events?.onRestart();
    await this.begin().finally(() => closed.then(() => this.registry.end(old)));
  }
}
