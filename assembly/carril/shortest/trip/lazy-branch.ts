// A branch of a lazy iteration:
//
//   | LAZY u8 | the number of levels u16 | the end of its openings u16 | a level for each frame from the root | unless it is a gift, the costliest bounds of dolls |
//   level   | u16: the sides still to be tried, or the number of the next choice | u16: the choice being searched, if a frame follows |

import { BRANCH, NO_BRANCH } from "../../../handover";
import { Choice, Frame } from "../frame";
import { Layers } from "./layers";
import { LazyIteration } from "./lazy-iteration";

/** No branch of a plain iteration begins so. */
const LAZY = 128;
const HEADER_BYTES: usize = 5;
const LEVEL_BYTES: usize = 4;

/** Moves the open part of a lazy iteration to and from `BRANCH`. Its bound on the slack makes every stack fit. */
export class LazyBranch {
  static isAtHand(size: i32): bool {
    return size > 0 && load<u8>(BRANCH) === LAZY;
  }

  /** Right after `begin`. False if it is no branch of that iteration. */
  static take(iteration: LazyIteration, size: i32): bool {
    const end = BRANCH + HEADER_BYTES + <usize>load<u16>(BRANCH, 1) * LEVEL_BYTES;
    if (end === BRANCH + HEADER_BYTES || end > BRANCH + size) return false;
    iteration.root.end = min(iteration.root.end, load<u16>(BRANCH, 3));
    for (let level = BRANCH + HEADER_BYTES; level < end; level += LEVEL_BYTES) {
      const frame = iteration.top;
      if (level + LEVEL_BYTES < end && !iteration.step(load<u16>(level, 2))) return false;
      restrict(frame, load<u16>(level));
    }
    return iteration.dolls.read(end, <u32>(BRANCH + size - end));
  }

  /** Returns its size. */
  static write(iteration: LazyIteration): i32 {
    const size = writeUpTo(iteration, iteration.lastReal);
    return size + iteration.dolls.write(BRANCH + size);
  }

  /** Parts with a lot of openings or, if needed, with a fork: writes their branch, and returns its size. */
  static give(iteration: LazyIteration, isNeeded: bool): i32 {
    const size = LazyBranch.giveLot(iteration);
    return size === NO_BRANCH && isNeeded ? LazyBranch.giveFork(iteration) : size;
  }

  /** The last lot, unless that is the one in hand. */
  private static giveLot(iteration: LazyIteration): i32 {
    const root = iteration.root;
    const moves = root.moves;
    const first = lotOf(root.end - 1);
    if (moves >= root.end || first <= (root === iteration.lastReal ? moves : root.taken)) return NO_BRANCH;
    root.moves = max(first, moves);
    const size = writeUpTo(iteration, root);
    root.end = <u16>root.moves;
    root.moves = moves;
    return size;
  }

  /** The untried choices nearest the root. */
  private static giveFork(iteration: LazyIteration): i32 {
    const last = iteration.lastReal;
    let fork = iteration.root;
    while (fork !== last && untried(fork) === nothing(fork)) fork = fork.child;
    if (fork === last) return NO_BRANCH;
    const size = writeUpTo(iteration, fork);
    for (let frame = iteration.root; frame !== fork.child; frame = frame.child)
      restrict(frame, nothing(frame));
    return size;
  }
}

/**
 * The first opening of that one's lot. The trip's ends want the same dolls, and make one lot.
 * Long bridges cost the less the lower they start, so their lots double in size.
 */
function lotOf(opening: u32): u32 {
  if (opening < Layers.ends) return 0;
  const long = opening - Layers.ends;
  return Layers.ends + (long < 2 ? 0 : 1 << (31 - clz(long)));
}

function choosesMoves(frame: Frame): bool {
  return frame.choice === <u8>Choice.Move;
}

function untried(frame: Frame): u32 {
  return choosesMoves(frame) ? frame.untried : frame.moves;
}

/** What `untried` is when none is. */
function nothing(frame: Frame): u32 {
  return choosesMoves(frame) ? 0 : frame.end;
}

/** Leaves it only those choices. Others try the rest, so its failure teaches nothing. */
function restrict(frame: Frame, choices: u32): void {
  if (choosesMoves(frame)) {
    frame.restrict(choices & 15);
  } else {
    frame.moves = min<u32>(max(frame.moves, choices), frame.end);
    frame.key = 0;
  }
}

function writeUpTo(iteration: LazyIteration, last: Frame): i32 {
  let level = BRANCH + HEADER_BYTES;
  for (let frame = iteration.root; frame !== last.child; frame = frame.child, level += LEVEL_BYTES) {
    store<u16>(level, untried(frame));
    store<u16>(level, frame === last ? 0 : choosesMoves(frame) ? frame.sideTaken : frame.taken, 2);
  }
  store<u8>(BRANCH, LAZY);
  store<u16>(BRANCH, (level - BRANCH - HEADER_BYTES) / LEVEL_BYTES, 1);
  store<u16>(BRANCH, iteration.root.end, 3);
  return <i32>(level - BRANCH);
}
