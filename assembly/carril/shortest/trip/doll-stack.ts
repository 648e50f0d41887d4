// While a doll is searched, the position that wanted it waits here:
//
//   | its board | its packed board | the doll's frame u32 | the doll, as it was wanted u32 | 8 spare |

import { Board, DOUBLE, HOLE, WILDCARD } from "../../board";
import { MOST_CELLS } from "../../grid";
import { Frame } from "../frame";
import { PACKED, PACKED_BYTES, Packed } from "../packed";
import { Dolls } from "./dolls";
import { LAYERS, Layers } from "./layers";

const FRAME: usize = MOST_CELLS + PACKED_BYTES;
const DOLL: usize = FRAME + 4;
export const DOLL_LEVEL_BYTES: usize = FRAME + 16;

/** The dolls being searched, one within another. */
export class DollStack {
  private base: usize = 0;
  private end: usize = 0;

  /** Empties it, in the room at that address. */
  reset(base: usize): void {
    this.base = base;
    this.end = base;
  }

  @inline get isEmpty(): bool {
    return this.end === this.base;
  }

  /** The frame of the first doll. Like `innermost`, only if there is one. */
  @inline get outermost(): Frame {
    return load<Frame>(this.base, FRAME);
  }

  @inline get innermost(): Frame {
    return load<Frame>(this.end - DOLL_LEVEL_BYTES, FRAME);
  }

  /** Keeps the board and the packed one, and makes them the doll's. Its cut point is not below that of the position. */
  push(board: usize, frame: Frame, doll: u32): void {
    const level = this.end;
    this.end += DOLL_LEVEL_BYTES;
    Board.copy(level, board, Board.bytes());
    Board.copy(level + MOST_CELLS, PACKED, PACKED_BYTES);
    store<Frame>(level, frame, FRAME);
    store<u32>(level, doll, DOLL);

    const layer = Layers.at(Dolls.cutOf(doll));
    for (let at: usize = 0; at < Board.bytes(); at += 16) {
      const isSettled = i8x16.ge_u(v128.load(at, LAYERS), i8x16.splat(<i8>layer));
      v128.store(board + at, v128.bitselect(i8x16.splat(<i8>WILDCARD), v128.load(board + at), isSettled));
    }
    Packed.keepOnly(Layers.above(layer));
    store<u8>(board + Dolls.doubleOf(doll), DOUBLE);
    Packed.put(Dolls.doubleOf(doll), DOUBLE);
    store<u8>(board + Dolls.holeOf(doll), HOLE);
  }

  /** Puts both boards back, and returns the doll. */
  pop(board: usize): u32 {
    this.end -= DOLL_LEVEL_BYTES;
    Board.copy(board, this.end, Board.bytes());
    Board.copy(PACKED, this.end + MOST_CELLS, PACKED_BYTES);
    return load<u32>(this.end, DOLL);
  }
}
