// A level of the depth-first stack:
//
//   | the fields below | conflict set: 3 x u64 | for the tracer: 4 x u32 |
//
// `moves` is three sets of sides, taken from the low end:  | 4 bits: blocked | 4: detours | 4: tight |

import { Board } from "../board";
import { Grid } from "../grid";
import { CELL_SET_BYTES, CellSet } from "./cell-set";

export const DETOURS: u32 = 4;
export const BLOCKED_MOVES: u32 = 8;

const HEADER_BYTES: usize = 40;
const TRACE_BYTES: usize = 16;
export const FRAME_BYTES: usize = HEADER_BYTES + CELL_SET_BYTES + TRACE_BYTES;

/** What a frame chooses among. Only a lazy iteration has others than moves. */
export enum Choice {
  Move,
  Bridge,
  Opening,
}

@unmanaged
export class Frame {
  /** Under which its failure is to be learnt, or 0. */
  key: u64 = 0;
  /** The detours that it may still make. */
  slack: i32 = 0;
  /** Still to be tried. If it does not choose among moves, the number of the next choice. */
  moves: u32 = 0;
  /** The low bits of the count of nodes when it was entered. */
  entered: u32 = 0;
  /** In a lazy iteration, what it assumes of the trip: see trip/scope.ts. Otherwise 0. */
  scope: u32 = 0;
  /** For the tracer. */
  id: i32 = 0;
  /** If it does not choose among moves: the number of the choice that led to its child, and the first number too high. */
  taken: u16 = 0;
  end: u16 = 0;
  choice: u8 = 0;
  hole: u8 = 0;
  double: u8 = 0;
  /** The side of the tile that has just moved. */
  back: u8 = 0;
  /** While a blocked move is looked into, the cell of the tile that blocks it. */
  blocker: u8 = 0;

  /** The cells of the tiles that its failure rests on, so far. */
  @inline get conflictSet(): CellSet {
    return changetype<CellSet>(changetype<usize>(this) + HEADER_BYTES);
  }

  @inline get trace(): usize {
    return changetype<usize>(this) + HEADER_BYTES + CELL_SET_BYTES;
  }

  @inline get child(): Frame {
    return changetype<Frame>(changetype<usize>(this) + FRAME_BYTES);
  }

  @inline get parent(): Frame {
    return changetype<Frame>(changetype<usize>(this) - FRAME_BYTES);
  }

  @inline isBefore(other: Frame): bool {
    return changetype<usize>(this) < changetype<usize>(other);
  }

  /** Of the move that led to its child. */
  @inline get sideTaken(): u32 {
    return this.child.back ^ 1;
  }

  /** The sides of the legal moves still to be tried. */
  @inline get untried(): u32 {
    return (this.moves | (this.moves >> DETOURS)) & 15;
  }

  /** Makes it the frame of a position, with nothing yet in its conflict set but the double. */
  @inline place(key: u64, double: u32, hole: u32, back: u32, slack: i32): void {
    this.key = key;
    this.slack = slack;
    this.hole = <u8>hole;
    this.double = <u8>double;
    this.back = <u8>back;
    this.conflictSet.clear();
    this.conflictSet.add(double);
  }

  /** A shortest line never slides a tile straight back. Blocked moves matter only to a nogood. */
  @inline listMoves(board: usize): void {
    const hole: u32 = this.hole;
    const tight = Grid.tightSides(this.double, hole);
    const affordable = select<u32>(Grid.sides(hole), tight, this.slack > 0) & ~(1 << (<u32>this.back));
    const legal = Board.legalSides(board, hole) & affordable;
    const blocked = this.key ? affordable ^ legal : 0;
    this.choice = <u8>Choice.Move;
    this.moves = (legal & tight) | ((legal & ~tight) << DETOURS) | (blocked << BLOCKED_MOVES);
  }

  /** Leaves it only the legal moves from these sides. Others try the rest, so its failure teaches nothing. */
  restrict(sides: u32): void {
    this.moves &= sides | (sides << DETOURS);
    this.key = 0;
  }
}
