/** Scripts may rely on these codes: add to them, and never rename one. */
export type ErrorCode =
  /** An option is unknown, missing, of the wrong type or meant for the other game. */
  | "bad-option"
  /** A value is past a documented limit. */
  | "limit"
  /** The set does not fit the grid. */
  | "bad-size"
  /** A Suma set with an odd number of tiles, without the leave-one rule. */
  | "odd-set"
  /** Text that is no deal, or a position that is not possible. */
  | "bad-deal"
  /** Text that is no move. */
  | "bad-move"
  | "illegal-move"
  /** A file cannot be read or written. */
  | "file"
  /** Another run is writing the study file. */
  | "file-in-use"
  /** Not a study file, a damaged one, or one of a later format. */
  | "bad-study-file"
  /** A file holds another study than the one asked for, or was made by another solver version. */
  | "study-mismatch"
  /** An optional package is not installed. */
  | "missing-package"
  /** The input was good and the run failed. */
  | "run-failed";

export class FichasError extends Error {
  override readonly name = "FichasError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
