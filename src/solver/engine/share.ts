import type { Core } from "./core.ts";

/** Bytes that only the game's core can read: a part of the pass for some lower bound. With none, all of it. */
export type Branch = Uint8Array;

export const WHOLE_PASS: Branch = new Uint8Array();

/** What is known of a deal before an engine takes it up. */
export interface HeadStart {
  /** Of a winning line that the host holds. The engine then has a line only once it finds a shorter one. */
  readonly length: number | null;
  readonly lowerBound: number;
  /** The search is under way already, and this engine is to wait for a branch. */
  readonly joins: boolean;
  /** How far the probing for better lines had got. */
  readonly effort: number;
  /** The number of threads on whose behalf this engine probes for them. */
  readonly probesFor: number;
  /** The other threads on this deal. */
  readonly peers: number;
}

/** An engine's part in a search that is shared or saved, as assembly/handover.ts describes it. */
export class Share {
  private readonly core: Core;

  constructor(core: Core) {
    this.core = core;
  }

  /** It can do nothing until it is given a branch. */
  get waits(): boolean {
    return this.core.waits() !== 0;
  }

  get effort(): number {
    return this.core.effort();
  }

  /** Right after a position is loaded. */
  begin({ length, lowerBound, joins, effort, probesFor, peers }: HeadStart): void {
    this.core.giveHeadStart(length ?? -1, lowerBound, joins, effort, probesFor, peers);
    this.core.run(1);
  }

  /** False if it is no branch of that pass. */
  take(lowerBound: number, branch: Branch): boolean {
    if (branch.length > this.core.MOST_BRANCH_BYTES.value) return false;
    this.bytes(branch.length).set(branch);
    return this.core.takeBranch(lowerBound, branch.length) !== 0;
  }

  /** What is left of the branch in hand. */
  held(): Branch | undefined {
    return this.read(this.core.writeBranch());
  }

  /** Parts with all that costs nothing to split off, and with more up to `wanted`. They come in the order that it would have searched them. */
  give(wanted: number): Branch[] {
    const gifts: Branch[] = [];
    for (;;) {
      const gift = this.read(this.core.giveBranch(gifts.length < wanted));
      if (!gift) return gifts;
      gifts.unshift(gift);
    }
  }

  /** What it has learnt since it was last asked that may save the other threads work. */
  exportNogoods(): Uint8Array {
    return this.nogoods(this.core.exportNogoods()).slice();
  }

  /** Takes in what another engine on this deal has exported. Its own nogoods are lost, unless they were asked for. */
  importNogoods(nogoods: Uint8Array): void {
    this.nogoods(nogoods.length).set(nogoods);
    this.core.importNogoods(nogoods.length);
  }

  private nogoods(size: number): Uint8Array {
    return new Uint8Array(this.core.memory.buffer, this.core.SHARED_NOGOODS.value, size);
  }

  private read(size: number): Branch | undefined {
    return size < 0 ? undefined : this.bytes(size).slice();
  }

  private bytes(size: number): Uint8Array {
    return new Uint8Array(this.core.memory.buffer, this.core.BRANCH.value, size);
  }
}
