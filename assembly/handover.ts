// How a search for a shortest line is taken up, shared and put down. Its proof is a pass for each lower bound,
// and what is left of a pass is a list of branches. A solver holds one at a time, and the host holds the list.

export const MOST_BRANCH_BYTES = 4096;
/** A branch on its way in or out. Only the game can read it. */
export const BRANCH = memory.data(MOST_BRANCH_BYTES);

export const MOST_NOGOOD_BYTES = 192 << 10;
/** What a solver has learnt that may save the others work, on its way in or out. */
export const SHARED_NOGOODS = memory.data(MOST_NOGOOD_BYTES, 16);

/** What the host knows of the next deal before its search begins. */
export class HeadStart {
  /** Of a winning line that the host holds, or -1. */
  length: i32 = -1;
  lowerBound: i32 = 0;
  /** The search is under way already: this solver waits for a branch. */
  joins: bool = false;
  /** How far the probing for better lines had got, as `Share.effort` gave it. */
  effort: i32 = 0;
  /** The number of threads on whose behalf this one probes. */
  probesFor: i32 = 1;
  /** The other threads on this deal. */
  peers: i32 = 0;

  reset(): void {
    this.length = -1;
    this.lowerBound = 0;
    this.joins = false;
    this.effort = 0;
    this.probesFor = 1;
    this.peers = 0;
  }
}

export const headStart = new HeadStart();

export const NO_BRANCH = -1;

/** A solver's part in such a search. Sizes are in bytes; the branch of size 0 is a whole pass. */
export abstract class Share {
  /** It can do nothing until it is given a branch. */
  abstract waits(): bool;

  /** How far the probing for better lines has got. */
  abstract effort(): i32;

  /** Takes up a branch of the pass for that bound, when it waits. False if it is no such branch. */
  abstract take(lowerBound: i32, size: i32): bool;

  /** Writes the branch in hand, and returns its size or `NO_BRANCH`. */
  abstract write(): i32;

  /** The same for a part of that branch that it can spare, and will not search. Unless one is needed, only a part that costs nothing to split off. */
  abstract give(isNeeded: bool): i32;

  /** The size of the nogoods that it has written since it was last asked. */
  abstract exportNogoods(): i32;

  /** Takes in another solver's nogoods, which have replaced its own. */
  abstract importNogoods(size: i32): void;
}
