/** How a stretch of search ended. */
export enum Progress {
  /** It reached its node limit, and can go on. */
  Paused,
  /** It has a winning line. */
  Found,
  /** There is no line of the kind it looks for. */
  Exhausted,
  OutOfMemory,
}
