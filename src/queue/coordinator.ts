// An executor that hands assignments to workers. Redis is only a carrier: what is pending is known here,
// whatever it loses is added again, and a result that comes twice is taken once.

import { FichasError } from "../games/errors.ts";
import type { Executor } from "../study/runner.ts";
import { emptyTally } from "../study/tally.ts";
import type { Assignment, Played } from "../study/tasks.ts";
import { Channel } from "./channel.ts";
import { Crew } from "./crew.ts";
import { Heartbeat } from "./heartbeat.ts";
import { type Lease, printable, RELEASE, readResult } from "./messages.ts";
import { Registry } from "./registry.ts";
import { Server, within } from "./server.ts";
import { TIMING } from "./timing.ts";

const MOST_FAILURES = 3;
/** Blocks out for each thread: one in hand, and enough behind it to cover the round trips. */
const WINDOW = 3;

export interface QueueOptions {
  readonly url: string;
  /** Names a machine and a study file on it, whose lock this run holds: an earlier run with this owner is dead. */
  readonly owner: string | undefined;
  readonly signal: AbortSignal;
  readonly onNote: ((text: string) => void) | undefined;
}

interface Ticket {
  readonly assignment: Assignment;
  failures: number;
  auditAt: number;
  /** Its job was gone at the last audit, though its result may have been on the way. */
  isSuspect: boolean;
  resolve(played: Played): void;
  reject(error: unknown): void;
}

function dealsOf({ range, indices }: Assignment): string {
  const [first, last] = indices ? [indices[0], indices.at(-1)] : [range.first, range.first + range.count - 1];
  return first === last ? `deal ${first}` : `deals ${first} to ${last}`;
}

export class Coordinator implements Executor {
  readonly crew: Crew;
  private readonly server: Server;
  private readonly registry: Registry;
  private readonly options: QueueOptions;
  /** By the id of their current job. */
  private readonly tickets = new Map<string, Ticket>();
  private channel: Channel;
  private heartbeat: Heartbeat | undefined;
  private failure: FichasError | undefined;
  private jobs = 0;

  private constructor(server: Server, options: QueueOptions) {
    this.server = server;
    this.options = options;
    this.registry = new Registry(server.redis);
    this.crew = new Crew(server.name, (text) => options.onNote?.(text));
    this.channel = this.newChannel();
    options.signal.addEventListener("abort", this.giveUp);
    server.denied.addEventListener("abort", () => this.fail(server.denied.reason.message));
  }

  static async open(options: QueueOptions): Promise<Coordinator> {
    const server = await Server.connect(options.url, options.onNote);
    const coordinator = new Coordinator(server, options);
    coordinator.start();
    return coordinator;
  }

  get width(): number {
    return WINDOW * Math.max(1, this.crew.threads) + 1;
  }

  get stopped(): boolean {
    return this.options.signal.aborted;
  }

  play(assignment: Assignment): Promise<Played> {
    return new Promise((resolve, reject) => {
      if (this.failure) reject(this.failure);
      else this.send({ assignment, failures: 0, auditAt: 0, isSuspect: false, resolve, reject }, false);
    });
  }

  async close(): Promise<void> {
    this.options.signal.removeEventListener("abort", this.giveUp);
    this.tickets.clear();
    const farewell = async (): Promise<void> => {
      await this.heartbeat?.stop();
      await this.retire(this.channel);
    };
    // If the server is away, the lease runs out and whoever comes next clears the keys.
    if (!(await within(TIMING.closeCoordinator, farewell()))) await this.channel.close();
    this.server.close();
  }

  private get lease(): Lease {
    return { ...RELEASE, owner: this.options.owner ?? this.channel.id };
  }

  private start(): void {
    let hasBegun = false;
    const beat = async (): Promise<void> => {
      if (!hasBegun) await this.begin();
      hasBegun = true;
      if (!(await this.registry.renew(this.channel.id, this.lease))) await this.beginAgain();
      const [members] = await Promise.all([
        this.registry.crew(this.channel.id),
        this.channel.trim(),
        this.audit(),
      ]);
      this.crew.update(members);
    };
    this.heartbeat = new Heartbeat(
      this.server,
      TIMING.coordinatorBeat,
      beat,
      this.options.onNote,
      (ms, why) => {
        if (ms < TIMING.longestOutage) return;
        this.fail(`Gave up on Redis at ${this.server.name} after ${TIMING.longestOutage / 1000} s: ${why}.`);
      },
    );
  }

  private async begin(): Promise<void> {
    const { owner } = this.options;
    await this.registry.begin(this.channel.id, this.lease);
    for (const [id, lease] of await this.registry.survey()) {
      if (id !== this.channel.id && (!lease || lease.owner === owner)) await this.registry.clear(id);
    }
  }

  /** Under a new id, since workers may be clearing the old one's keys. */
  private async beginAgain(): Promise<void> {
    this.options.onNote?.("Redis no longer knows this study, so its open blocks are queued again.");
    const old = this.channel;
    this.channel = this.newChannel();
    for (const jobId of [...this.tickets.keys()]) this.resend(jobId, false);
    await this.begin().finally(() => this.retire(old));
  }

  private async retire(channel: Channel): Promise<void> {
    await channel.close();
    await this.registry.end(channel.id);
  }

  private newChannel(): Channel {
    const channel: Channel = new Channel(this.server, {
      onResult: (jobId, result) => this.receive(jobId, result),
      onFailure: (jobId, reason) => this.recover(jobId, printable(reason)),
      onBroken: (error) => {
        if (channel === this.channel)
          this.fail(`Cannot read results from Redis: ${this.server.explain(error)}.`);
      },
    });
    return channel;
  }

  private send(ticket: Ticket, isUrgent: boolean): void {
    const jobId = `b${this.jobs++}`;
    [ticket.auditAt, ticket.isSuspect] = [performance.now() + TIMING.audit, false];
    this.tickets.set(jobId, ticket);
    this.channel.add(jobId, ticket.assignment, isUrgent);
  }

  private resend(jobId: string, isUrgent: boolean): void {
    const ticket = this.tickets.get(jobId);
    this.tickets.delete(jobId);
    if (ticket) this.send(ticket, isUrgent);
  }

  private receive(jobId: string, result: unknown): void {
    const ticket = this.tickets.get(jobId);
    try {
      ticket?.resolve(readResult(result, ticket.assignment));
      this.tickets.delete(jobId);
    } catch (error) {
      this.recover(jobId, (error as Error).message);
    }
  }

  private recover(jobId: string, reason: string): void {
    const ticket = this.tickets.get(jobId);
    if (!ticket) return;
    // BullMQ fails a job whose lock has run out twice.
    const cause = /stalled/.test(reason)
      ? "the workers that took it died or went silent, perhaps for lack of memory."
      : reason;
    if (++ticket.failures < MOST_FAILURES) this.resend(jobId, true);
    else
      this.fail(
        `The block with ${dealsOf(ticket.assignment)} failed ${MOST_FAILURES} times. The last cause: ${cause}`,
      );
  }

  /** Finds jobs that are gone without a result, as when the server goes back to an older snapshot. */
  private async audit(): Promise<void> {
    const now = performance.now();
    const due = [...this.tickets].filter(([, { auditAt }]) => auditAt <= now);
    if (due.length === 0) return;
    const held = await this.channel.holds(due.map(([jobId]) => jobId));
    for (const [index, [jobId, ticket]] of due.entries()) {
      ticket.auditAt = performance.now() + TIMING.audit;
      if (!held[index] && ticket.isSuspect) this.resend(jobId, true);
      else ticket.isSuspect = !held[index];
    }
  }

  private fail(message: string): void {
    this.failure ??= new FichasError("run-failed", message);
    for (const ticket of this.tickets.values()) ticket.reject(this.failure);
    this.tickets.clear();
  }

  private readonly giveUp = (): void => {
    for (const { assignment, resolve } of this.tickets.values()) {
      resolve({ tally: emptyTally(assignment.identity.searches.length) });
    }
    this.tickets.clear();
  };
}
