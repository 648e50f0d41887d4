// The vocabulary of the boundary. The host reads these enums from the module's exports.

export enum Game {
  Carril,
  Suma,
}

/** Bit flags. */
export enum Option {
  ColumnSum = 1,
  LeaveOne = 2,
  Optimal = 4,
  /** Keep each deal's line and witness. Never changes a verdict, a length or a node count. */
  KeepLine = 8,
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
