// `Frame.moves` is three sets of sides, taken from the low end:  | 4 bits: blocked | 4: tight | 4: detours |
export const TIGHT_MOVES: u32 = 4;
export const BLOCKED_MOVES: u32 = 8;

export const FRAME_HEADER: usize = 16;

/** A level of the IDA* stack: this header, then the pattern of the tiles blamed so far for its failure. */
@unmanaged
export class Frame {
  /** The shelf label under which its failure is learnt, or 0. */
  label: usize = 0;
  /** The detours that it may still make. */
  slack: i32 = 0;
  /** Still to be tried: legal detours, then legal tight moves, then blocked moves. */
  moves: u32 = 0;
  hole: u8 = 0;
  double: u8 = 0;
  /** While a blocked move is looked into, the cell of the tile that blocks it. Else the hole. */
  blocker: u8 = 0;

  @inline get blamed(): usize {
    return changetype<usize>(this) + FRAME_HEADER;
  }

  @inline offsetBy(bytes: isize): Frame {
    return changetype<Frame>(changetype<usize>(this) + bytes);
  }
}
