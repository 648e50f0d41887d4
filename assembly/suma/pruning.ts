/** Bit flags for the parts of the search that can be switched off. None changes a proved answer. */
export enum SumaPruning {
  /** The depth-first search on bitboards, with which a small even set opens. */
  Bitboard = 1,
  /** A pair that has failed is not tried again further down. */
  SleepSets = 2,
  /** Failed positions are remembered. */
  TranspositionTable = 4,
  /** Each position is scanned for tiles that can never leave. */
  DeadlockDetection = 8,
  /** For a win, a tile's last mate is taken without an alternative. */
  ForcedMoves = 16,
  /** For the most pairs, a move that cannot do harm is made without an alternative. */
  SafeMoves = 32,
  /** A failure takes back the moves that had no part in it. */
  Backjumping = 64,
  /** A win is also sought backwards, on the board turned upside down. */
  Reversal = 128,
  /** Conflict-driven clause learning on the pairing of the tiles. */
  ClauseLearning = 256,
  /** Clause learning rules out the pairs that would close a deadlock. */
  Lookahead = 512,
  /** The depth-first search and clause learning take turns. Without it, clause learning runs alone. */
  Portfolio = 1024,
  /** Clause learning also looks for the most pairs. */
  MaxSat = 2048,
  /** In every other restart it assumes a tighter bound, to lower the upper bound or find a much better line. */
  BoundProbes = 4096,
}

/** What nodes are spent on: see stats.ts. */
export enum SumaStage {
  Bitboard,
  DepthFirst,
  ClauseLearning,
  BranchAndBound,
  MaxSat,
}
