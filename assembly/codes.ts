// The vocabulary of the boundary. The host reads these enums from the module's exports.

/** Bit flags. */
export enum Option {
  Optimal = 1,
  /** Keep each deal's line and witness. Never changes a verdict, a length or a node count. */
  KeepLine = 2,
  /** Each deal is the randomness of a weighted sample, for the game's estimator of rare wins. */
  Estimate = 4,
  /** The same, for its estimator by sequential Monte Carlo. */
  Smc = 8,
  /** A player takes the place of the search. */
  Random = 16,
  Greedy = 32,
  /** Prove a claim, and write the evidence for it: see evidence.ts. */
  Certify = 64,
  /** A player who is greedy, but makes one move in four at random. */
  Careless = 128,
  /** The player plays each deal many times: see trial.ts. */
  Trial = 256,
  /** Count the lines of a won deal, in place of the search: see count/counter.ts. */
  Count = 512,
}

export enum Verdict {
  Unknown,
  Won,
  Lost,
}

/** Why a search ended early: with `Verdict.Unknown`, or with a line not proved optimal. */
export enum Reason {
  None,
  Nodes,
  Memory,
  Timeout,
  Cancelled,
}

/** How `Verdict.Lost` was proved. */
export enum Proof {
  None,
  Exhausted,
  Projection,
  Scan,
}
