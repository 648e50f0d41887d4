// A branch is the part of a pass that lies open on a stack, a byte for each frame from the root:
//
//   | 2 bits: the side of the move being searched, if a frame follows | 4 bits: the sides still to be tried |

import { BRANCH, headStart, MOST_BRANCH_BYTES, NO_BRANCH } from "../../handover";
import { outcome } from "../../outcome";
import { BestLine } from "../best-line";
import { Progress } from "../progress";
import { Tracer } from "../proof/tracer";
import { Descent } from "./descent";
import { Frame } from "./frame";
import { Lessons } from "./lessons";

const SIDE_SHIFT = 4;
const ALL_SIDES = 15;

/**
 * IDA*: a pass of the descent for each lower bound in turn. Alone it goes from one pass to the next. Once a pass
 * is shared, with other threads or earlier runs, only the host knows when that is over, and hands out the next.
 */
export class Prover {
  /** It has a branch in hand. */
  busy: bool = false;
  private readonly descent: Descent = new Descent();
  private alone: bool = false;

  constructor(private readonly best: BestLine) {}

  get lessons(): Lessons {
    return this.descent.lessons;
  }

  trace(tracer: Tracer): void {
    this.descent.tracer = tracer;
  }

  /** False if there is no room. */
  begin(alone: bool): bool {
    if (!this.descent.prepare(this.best.longest, headStart.peers)) return false;
    // The last pass is all the evidence that a known bound needs.
    if (this.descent.tracer) this.best.raiseBound(this.best.longest);
    this.alone = alone;
    this.busy = alone;
    if (alone) this.descent.begin(outcome.lowerBound);
    return true;
  }

  run(limit: i64): void {
    const progress = this.descent.run(limit);
    if (progress === Progress.Found) {
      this.best.accept(this.descent.writeLine(outcome.line));
    } else if (progress === Progress.Exhausted) {
      this.busy = this.alone;
      if (!this.alone) return;
      this.best.raiseBound(outcome.lowerBound + 2);
      if (!this.best.settled) this.descent.begin(outcome.lowerBound);
    }
  }

  /** Takes up the branch at `BRANCH`, of the pass for the lower bound. False if it is no branch of that pass. */
  take(size: i32): bool {
    const descent = this.descent;
    descent.begin(outcome.lowerBound);
    for (let level = 0; level < size; level++) {
      const frame = descent.top;
      const entry: u32 = load<u8>(BRANCH + level);
      if (level + 1 < size && !descent.step((entry >> SIDE_SHIFT) & 3)) return false;
      frame.restrict(entry & ALL_SIDES);
    }
    this.alone = false;
    this.busy = true;
    return true;
  }

  /** Writes the branch in hand, and returns its size. */
  write(): i32 {
    return this.busy ? this.writeUpTo(this.descent.lastReal) : NO_BRANCH;
  }

  /** Parts with the untried moves nearest the root: writes their branch, and returns its size. */
  give(): i32 {
    if (!this.busy) return NO_BRANCH;
    const last = this.descent.lastReal;
    let fork = this.descent.root;
    while (fork !== last && !fork.untried) fork = fork.child;
    if (fork === last) return NO_BRANCH;
    const size = this.writeUpTo(fork);
    for (let frame = this.descent.root; frame !== fork.child; frame = frame.child) frame.restrict(0);
    this.alone = false;
    return size;
  }

  private writeUpTo(last: Frame): i32 {
    let size = 0;
    let frame = this.descent.root;
    for (; frame !== last && size < MOST_BRANCH_BYTES - 1; frame = frame.child)
      store<u8>(BRANCH + size++, (frame.sideTaken << SIDE_SHIFT) | frame.untried);
    // What lies deeper than a branch can say is searched again.
    store<u8>(BRANCH + size, frame === last ? frame.untried : ALL_SIDES);
    return size + 1;
  }
}
