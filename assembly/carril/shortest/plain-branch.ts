// A branch is the part of an iteration that lies open on a stack, a byte for each frame from the root:
//
//   | 2 bits: the side of the move being searched, if a frame follows | 4 bits: the sides still to be tried |

import { BRANCH, MOST_BRANCH_BYTES, NO_BRANCH } from "../../handover";
import { Frame } from "./frame";
import { Iteration } from "./iteration";

const SIDE_SHIFT = 4;
const ALL_SIDES = 15;

/** Moves the open part of a plain iteration to and from `BRANCH`. */
export class PlainBranch {
  /** Right after `begin`. False if it is no branch of that iteration. */
  static take(iteration: Iteration, size: i32): bool {
    for (let level = 0; level < size; level++) {
      const frame = iteration.top;
      const entry: u32 = load<u8>(BRANCH + level);
      if (level + 1 < size && !iteration.step((entry >> SIDE_SHIFT) & 3)) return false;
      frame.restrict(entry & ALL_SIDES);
    }
    return true;
  }

  /** Returns its size. */
  static write(iteration: Iteration): i32 {
    return writeUpTo(iteration, iteration.lastReal);
  }

  /** Parts with the untried moves nearest the root: writes their branch, and returns its size. */
  static give(iteration: Iteration): i32 {
    const last = iteration.lastReal;
    let fork = iteration.root;
    while (fork !== last && !fork.untried) fork = fork.child;
    if (fork === last) return NO_BRANCH;
    const size = writeUpTo(iteration, fork);
    for (let frame = iteration.root; frame !== fork.child; frame = frame.child) frame.restrict(0);
    return size;
  }
}

function writeUpTo(iteration: Iteration, last: Frame): i32 {
  let size = 0;
  let frame = iteration.root;
  for (; frame !== last && size < MOST_BRANCH_BYTES - 1; frame = frame.child)
    store<u8>(BRANCH + size++, (frame.sideTaken << SIDE_SHIFT) | frame.untried);
  // What lies deeper than a branch can say is searched again.
  store<u8>(BRANCH + size, frame === last ? frame.untried : ALL_SIDES);
  return size + 1;
}
