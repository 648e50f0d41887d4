// A coordinator's view of its workers, and what it tells the user of them.

import { type Member, mismatch } from "./messages.ts";
import { TIMING } from "./timing.ts";

export class Roster {
  /** By id: those that are alive, and of this release. */
  readonly members = new Map<string, Member>();
  threads = 0;
  private readonly note: (text: string) => void;
  private readonly serverName: string;
  private readonly refused = new Set<string>();
  private beats = new Map<string, { readonly beat: number; readonly at: number }>();
  private warnAt = performance.now() + TIMING.firstCallForWorkers;
  private hasWarned = false;

  constructor(serverName: string, note: (text: string) => void) {
    this.serverName = serverName;
    this.note = note;
  }

  update(members: ReadonlyMap<string, Member>): void {
    const now = performance.now();
    const before = this.beats;
    this.beats = new Map();
    this.members.clear();
    this.threads = 0;
    for (const [id, member] of members) {
      const last = before.get(id);
      const at = last?.beat === member.beat ? last.at : now;
      this.beats.set(id, { beat: member.beat, at });
      if (now - at > TIMING.workerSilence || this.refuses(id, member)) continue;
      this.members.set(id, member);
      this.threads += member.threads;
    }
    if (this.members.size > 0) {
      if (this.hasWarned) this.note("A worker has joined.");
      [this.hasWarned, this.warnAt] = [false, now + TIMING.firstCallForWorkers];
    } else if (now >= this.warnAt) {
      this.note(`No workers at ${this.serverName}. Waiting for one: start \`fichas worker --redis URL\`.`);
      [this.hasWarned, this.warnAt] = [true, now + TIMING.nextCallForWorkers];
    }
  }

  private refuses(id: string, member: Member): boolean {
    const difference = mismatch(member);
    if (difference && !this.refused.has(id)) {
      this.refused.add(id);
      this.note(
        `Refused the worker ${member.name}, which has ${difference}. Install the same release on both.`,
      );
    }
    return difference !== undefined;
  }
}
