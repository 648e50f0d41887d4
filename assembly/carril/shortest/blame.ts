import { Board } from "../board";
import { Grid } from "../grid";
import { CellSet } from "./cell-set";
import { Frame } from "./frame";
import { Packed } from "./packed";

/** Adds to a frame's blame the cause for which its latest move fails. The fewer tiles, the more a nogood cuts. */
export class Blame {
  /** What the position after the move blamed, with the moved tile put back. */
  @inline static child(frame: Frame): void {
    const blamed = frame.blamed;
    const cause = frame.child.blamed;
    blamed.merge(cause);
    blamed.add(frame.child.hole, cause.count(frame.hole));
    blamed.remove(frame.hole);
  }

  /** The mover, and the tile that blocks it. */
  @inline static clash(frame: Frame): void {
    frame.blamed.add(frame.child.hole);
    frame.blamed.add(frame.blocker);
  }

  /** For a blocked move that would fail anyway: whichever of the two causes adds less. */
  @inline static lighter(frame: Frame): void {
    const from: u32 = frame.child.hole;
    const blamed = frame.blamed;
    const cause = frame.child.blamed;
    // The child sees the moved tile in the hole's cell.
    blamed.add(frame.hole, blamed.count(from));
    const weight =
      Packed.weight(cause.first & ~blamed.first, Packed.atHome(0)) +
      Packed.weight(cause.second & ~blamed.second, Packed.atHome(1)) +
      Packed.weight(cause.third & ~blamed.third, Packed.atHome(2));
    blamed.remove(frame.hole);
    if (weight <= Blame.tileWeight(blamed, from) + Blame.tileWeight(blamed, frame.blocker))
      Blame.child(frame);
    else Blame.clash(frame);
  }

  /** The cell of a tile that blocks the move, one that is blamed already if possible. */
  @inline static blocker(frame: Frame, board: usize, from: u32): u32 {
    const hole: u32 = frame.hole;
    let blocker: u32 = hole;
    for (let sides = Board.blockers(board, hole, Board.at(board, from)); sides; sides &= sides - 1) {
      blocker = Grid.neighbour(hole, ctz(sides));
      if (frame.blamed.count(blocker)) break;
    }
    return blocker;
  }

  @inline private static tileWeight(blamed: CellSet, cell: u32): u32 {
    return Packed.weight(((<u64>1) << cell) & ~blamed.word(cell >> 6), Packed.atHome(cell >> 6));
  }
}
