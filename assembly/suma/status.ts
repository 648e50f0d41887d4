/** How a stretch of search ended. */
export enum Status {
  /** It ran out of nodes. */
  Open,
  Cleared,
  Exhausted,
  /** The scan refuted the deal before any move. */
  Deadlocked,
}
