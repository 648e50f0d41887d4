/** Bit flags for the parts of the search that can be switched off. None changes a proved answer. */
export enum CarrilPruning {
  /** Drop open states that are lost in a projection, found by abstraction refinement. */
  Projection = 1,
  /** IDA*'s transposition table. */
  TranspositionTable = 2,
  /** IDA*'s nogoods. */
  Nogoods = 4,
  /** Discrepancy-limited probes, whose lines save IDA* its last pass. */
  DiscrepancyProbes = 8,
  /** For tests. Let the simple searches run for a while first. Without it, small boards reach the heavy ones too. */
  Patience = 16,
  /** For tests. Full Zobrist keys. Without them hashes collide all the time, and only whole boards tell states apart. */
  WideKeys = 32,
  /** The short greedy best-first search with which the verdict opens. */
  GreedyProbe = 64,
  /** Boards in one vector, where they fit. */
  PackedBoards = 128,
  /** Threads pass their costly nogoods to each other. */
  NogoodSharing = 256,
  /** The breadth-first search that decides a deal alone under a tight depth limit. */
  BoundedBfs = 512,
  /** The search for a shortest line opens with A*. */
  AStar = 1024,
  /** On two rows, a tile that the double cannot pass loses the deal without a search. */
  DeadlockDetection = 2048,
  /** Frontier A* takes over from A* on small boards with long lines. */
  FrontierSearch = 4096,
  /** Its lower bounds from the game in which only the double's suit clashes. */
  PatternDatabase = 8192,
  /** For tests. Without it, frontier search takes every board that it can at once, and soon builds its databases. */
  FrontierPatience = 16384,
  /** IDA* chooses the hole's first trip backwards from the double, as far as the line needs it. */
  LazyTrips = 1 << 16,
  /** With lazy trips, lower bounds from searches of the board's far part alone. */
  RussianDolls = 1 << 17,
}

/** What nodes are spent on: see stats.ts. */
export enum CarrilStage {
  BoundedBfs,
  GreedyProbe,
  GreedySearch,
  Refinement,
  AStar,
  FrontierSearch,
  PatternDatabase,
  DiscrepancyProbes,
  IdaStar,
}
