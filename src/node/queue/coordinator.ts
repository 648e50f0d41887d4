// An executor that hands assignments to workers. Redis is only a carrier: what is pending is known here,
// whatever it loses is added again, and a result that comes twice is taken once.

import type { Executor } from "../../solver/study/runner.ts";
import { emptyTally } from "../../solver/study/tally.ts";
import type { Assignment, Played } from "../../solver/study/tasks.ts";
import type { Channel } from "./channel.ts";
import { jobMessage, printable, readResult } from "./messages.ts";
import type { Run } from "./run.ts";
import { MOST_FAILURES, TIMING } from "./timing.ts";

/** Blocks out for each thread: one in hand, and enough behind it to cover the round trips. */
const WINDOW = 3;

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
  private readonly run: Run;
  private readonly signal: AbortSignal;
  /** By the id of their current job. */
  private readonly tickets = new Map<string, Ticket>();
  private channel: Channel;
  private jobs = 0;

  /** Closes the run when it is closed itself. */
  constructor(run: Run, signal: AbortSignal) {
    this.run = run;
    this.signal = signal;
    this.channel = this.newChannel();
    signal.addEventListener("abort", this.giveUp);
    run.start({
      onBeat: () => this.audit(),
      onRestart: () => {
        this.channel = this.newChannel();
        for (const jobId of [...this.tickets.keys()]) this.resend(jobId, false);
      },
      onFailure: (error) => {
        for (const { reject } of this.tickets.values()) reject(error);
        this.tickets.clear();
      },
    });
  }

  get crew(): { workers: number; threads: number } {
    const { members, threads } = this.run.roster;
    return { workers: members.size, threads };
  }

  get width(): number {
    return WINDOW * Math.max(1, this.run.roster.threads) + 1;
  }

  get stopped(): boolean {
    return this.signal.aborted;
  }

  play(assignment: Assignment): Promise<Played> {
    return new Promise((resolve, reject) => {
      if (this.run.failure) reject(this.run.failure);
      else this.send({ assignment, failures: 0, auditAt: 0, isSuspect: false, resolve, reject }, false);
    });
  }

  close(): Promise<void> {
    this.signal.removeEventListener("abort", this.giveUp);
    this.tickets.clear();
    return this.run.close();
  }

  private newChannel(): Channel {
    return this.run.openChannel(this.run.id, {
      onResult: (jobId, result) => this.receive(jobId, result),
      onFailure: (jobId, reason) => this.recover(jobId, printable(reason)),
    });
  }

  private send(ticket: Ticket, isUrgent: boolean): void {
    const jobId = `b${this.jobs++}`;
    [ticket.auditAt, ticket.isSuspect] = [performance.now() + TIMING.audit, false];
    this.tickets.set(jobId, ticket);
    this.channel.add(jobId, jobMessage(ticket.assignment), isUrgent);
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
      this.run.fail(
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

  private readonly giveUp = (): void => {
    for (const { assignment, resolve } of this.tickets.values()) {
      resolve({ tally: emptyTally(assignment.identity.searches.length) });
    }
    this.tickets.clear();
  };
}
