/** Bit flags for what tests can switch off. None changes a proved answer. */
export enum CarrilPruning {
  /** Drop open states that are lost in a projection. */
  Projection = 1,
  /** IDA*'s transposition table. */
  Table = 2,
  /** IDA*'s nogoods. */
  Nogoods = 4,
  /** Scouts, whose lines save IDA* its last pass. */
  Scouts = 8,
  /** Let the simple searches run for a while first. Without it, small boards reach the heavy ones too. */
  Patience = 16,
  /** Full Zobrist keys. Without them hashes collide all the time, and only whole boards tell states apart. */
  WideKeys = 32,
  /** The dive, with which the verdict opens. */
  Dive = 64,
  /** The flood's boards in one vector, where they fit. */
  Packing = 128,
  /** Threads pass their costly nogoods to each other. */
  Lessons = 256,
}
