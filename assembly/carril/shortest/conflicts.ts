import { Board } from "../board";
import { Grid } from "../grid";
import { CellSet } from "./cell-set";
import { Frame } from "./frame";
import { Nogoods } from "./nogoods";
import { Packed } from "./packed";

/** A child's cause may weigh so much more than a clash, and still be taken: the frame's other moves tend to name its tiles too. */
const CHILD_ALLOWANCE: u32 = 3;

/** Adds to a frame's conflict set the cause for which its latest move fails. The fewer tiles, the more a nogood cuts. */
export class Conflicts {
  /** The conflict set of the position after the move, with the moved tile put back. */
  @inline static child(frame: Frame): void {
    const conflictSet = frame.conflictSet;
    const cause = frame.child.conflictSet;
    conflictSet.merge(cause);
    conflictSet.add(frame.child.hole, cause.count(frame.hole));
    conflictSet.remove(frame.hole);
  }

  /** If a nogood fits the packed board after the move: adds its cause, and returns its pattern. Otherwise 0. */
  @inline static recall(frame: Frame, nogoods: Nogoods, key: u64, blocked: bool): usize {
    const conflictSet = frame.conflictSet;
    // The child sees the moved tile in the hole's cell.
    conflictSet.add(frame.hole, conflictSet.count(frame.child.hole));
    const nogood = nogoods.recall(key, conflictSet, frame.child.conflictSet);
    conflictSet.remove(frame.hole);
    if (!nogood) return 0;
    if (blocked) Conflicts.lighter(frame);
    else Conflicts.child(frame);
    return nogood;
  }

  /** The mover, and the tile that blocks it. */
  @inline static clash(frame: Frame): void {
    frame.conflictSet.add(frame.child.hole);
    frame.conflictSet.add(frame.blocker);
  }

  /** For a blocked move that would fail anyway: whichever of the two causes adds less. */
  @inline static lighter(frame: Frame): void {
    const from: u32 = frame.child.hole;
    const conflictSet = frame.conflictSet;
    const cause = frame.child.conflictSet;
    // The child sees the moved tile in the hole's cell.
    conflictSet.add(frame.hole, conflictSet.count(from));
    const weight =
      Packed.weight(cause.first & ~conflictSet.first, Packed.atHome(0)) +
      Packed.weight(cause.second & ~conflictSet.second, Packed.atHome(1)) +
      Packed.weight(cause.third & ~conflictSet.third, Packed.atHome(2));
    conflictSet.remove(frame.hole);
    const clashWeight =
      Conflicts.tileWeight(conflictSet, from) + Conflicts.tileWeight(conflictSet, frame.blocker);
    if (weight <= clashWeight + CHILD_ALLOWANCE) Conflicts.child(frame);
    else Conflicts.clash(frame);
  }

  /** The cell of a tile that blocks the move, one that is in the conflict set already if possible. */
  @inline static blocker(frame: Frame, board: usize, from: u32): u32 {
    const hole: u32 = frame.hole;
    let blocker: u32 = hole;
    for (let sides = Board.blockers(board, hole, Board.at(board, from)); sides; sides &= sides - 1) {
      blocker = Grid.neighbour(hole, ctz(sides));
      if (frame.conflictSet.count(blocker)) break;
    }
    return blocker;
  }

  @inline private static tileWeight(conflictSet: CellSet, cell: u32): u32 {
    return Packed.weight(((<u64>1) << cell) & ~conflictSet.word(cell >> 6), Packed.atHome(cell >> 6));
  }
}
