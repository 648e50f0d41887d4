// A pattern is a board with the tiles that do not matter blanked to zero. It is at least two vectors long.

import { Board } from "../board";

export class Pattern {
  @inline static bytes(): usize {
    return max<usize>(32, Board.bytes());
  }

  @inline static clear(pattern: usize, bytes: usize): void {
    for (let offset: usize = 0; offset < bytes; offset += 16) v128.store(pattern + offset, i8x16.splat(0));
  }

  /** Both must be patterns of one board. */
  @inline static merge(into: usize, pattern: usize, bytes: usize): void {
    for (let offset: usize = 0; offset < bytes; offset += 16) {
      v128.store(into + offset, v128.or(v128.load(into + offset), v128.load(pattern + offset)));
    }
  }

  @inline static fits(pattern: usize, board: usize, bytes: usize): bool {
    let misfits = i8x16.splat(0);
    for (let offset: usize = 0; offset < bytes; offset += 16) {
      const wanted = v128.load(pattern + offset);
      // The minimum is zero where the pattern is blank or the board agrees.
      misfits = v128.or(misfits, i8x16.min_u(wanted, v128.xor(wanted, v128.load(board + offset))));
    }
    return !v128.any_true(misfits);
  }

  /** How many cells the pattern names that `known` leaves blank. */
  @inline static novelty(pattern: usize, known: usize, bytes: usize): i32 {
    const blank = i8x16.splat(0);
    let count = 0;
    for (let offset: usize = 0; offset < bytes; offset += 16) {
      const unknown = i8x16.eq(v128.load(known + offset), blank);
      count += popcnt(i8x16.bitmask(v128.andnot(unknown, i8x16.eq(v128.load(pattern + offset), blank))));
    }
    return count;
  }
}
