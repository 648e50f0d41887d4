import { type Place, placeName } from "./words.ts";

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
  /** Another run is writing the file. */
  | "file-in-use"
  /** Not a study file, a damaged one, or one of a later format. */
  | "bad-study-file"
  /** A file holds another study than the one asked for, or files cannot be merged without loss. */
  | "study-mismatch"
  /** Not a saved search, a damaged one, or one of a later format. */
  | "bad-saved-search"
  /** A saved search is of another deal, or of other rules. */
  | "search-mismatch"
  /** Not a link to a game, a damaged one, or one of a later format. */
  | "bad-link"
  /** Not a certificate, or one of a later format. */
  | "bad-certificate"
  /** A budget ran out before the certificate was whole. */
  | "no-certificate"
  /** An optional package is not installed. */
  | "missing-package"
  /** The input was good and the run failed. */
  | "run-failed";

/** What is wrong, as data that a front end can put in its own words. */
export interface Problem {
  readonly kind: string;
  readonly place?: Place | undefined;
  readonly [particular: string]: unknown;
}

export class FichasError extends Error {
  override readonly name = "FichasError";
  readonly code: ErrorCode;
  /** For a fault in a deal, a move, a size or a value, and for a file that cannot be used. */
  readonly problem: Problem | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    options?: ErrorOptions & { readonly problem?: Problem | undefined },
  ) {
    super(message, options);
    this.code = code;
    this.problem = options?.problem;
  }
}

/** A sentence for each kind of problem, from its particulars. A translation has the type of its original. */
export type Sentences = Readonly<Record<string, (particulars: never) => string>>;

type Particulars<Sentence> = Sentence extends (particulars: infer Given) => string ? Given : never;

export type Refuse<Own extends Sentences> = <Kind extends keyof Own & string>(
  kind: Kind,
  particulars: Particulars<Own[Kind]>,
  place?: Place,
) => FichasError;

/** Makes errors with this code, whose messages are these English sentences. */
export function refusals<Own extends Sentences>(code: ErrorCode, sentences: Own): Refuse<Own> {
  return (kind, particulars, place) => {
    const problem = { ...(particulars as object), kind };
    const sentence = sentences[kind](particulars as never);
    return located(new FichasError(code, `${sentence}.`, { problem }), place);
  };
}

/** The error with a place, unless it has one. */
export function located(error: FichasError, place: Place | undefined): FichasError {
  const { code, message, problem = { kind: "other" } } = error;
  if (!place || problem.place) return error;
  return new FichasError(code, `${placeName(place)}: ${message}`, { problem: { ...problem, place } });
}
