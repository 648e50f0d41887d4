// A level of the depth-first stack:
//
//   | shelf u32 | slack i32 | moves u32 | row u32 | entered u32 | hole u8 | double u8 | blocker u8 | - | blamed: 3 x u64 |
//
// `moves` is three sets of sides, taken from the low end:  | 4 bits: blocked | 4: detours | 4: tight |

import { Grid } from "../grid";
import { CELL_SET_BYTES, CellSet } from "./cell-set";
import { Shelf } from "./shelf";

export const DETOURS: u32 = 4;
export const BLOCKED_MOVES: u32 = 8;

const HEADER_BYTES: usize = 24;
export const FRAME_BYTES: usize = HEADER_BYTES + CELL_SET_BYTES;

@unmanaged
export class Frame {
  /** Where its failure is to be learnt, if anywhere. */
  shelf: Shelf | null = null;
  /** The detours that it may still make. */
  slack: i32 = 0;
  /** Still to be tried. */
  moves: u32 = 0;
  /** The shelves for its moves, or 0 if it has too much slack for nogoods. */
  row: usize = 0;
  /** The low bits of the count of nodes when it was entered. */
  entered: u32 = 0;
  hole: u8 = 0;
  double: u8 = 0;
  /** While a blocked move is looked into, the cell of the tile that blocks it. */
  blocker: u8 = 0;

  /** The cells of the tiles blamed so far for its failure. */
  @inline get blamed(): CellSet {
    return changetype<CellSet>(changetype<usize>(this) + HEADER_BYTES);
  }

  @inline get child(): Frame {
    return changetype<Frame>(changetype<usize>(this) + FRAME_BYTES);
  }

  @inline get parent(): Frame {
    return changetype<Frame>(changetype<usize>(this) - FRAME_BYTES);
  }

  /** Of the move that led to its child. */
  get sideTaken(): u32 {
    let side: u32 = 0;
    while (Grid.neighbour(this.hole, side) !== this.child.hole) side++;
    return side;
  }

  /** The sides of the legal moves still to be tried. */
  @inline get untried(): u32 {
    return (this.moves | (this.moves >> DETOURS)) & 15;
  }

  /** Leaves it only the legal moves from these sides. Others try the rest, so its failure teaches nothing. */
  restrict(sides: u32): void {
    this.moves &= sides | (sides << DETOURS);
    this.shelf = null;
  }
}
