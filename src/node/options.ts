// Options that are published. They stand apart from their code, whose types need Node's or the optional packages'.

import type { OptionsOf } from "../solver/options/check.ts";

export interface Notes {
  /** Gets news for a person, such as where an old file went. */
  readonly onNote?: ((text: string) => void) | undefined;
}

export interface QueueWorkerOptions extends OptionsOf<"runWorker">, Notes {
  /** The server's URL, like "redis://host:6379". */
  readonly redis: string;
}

/** A file's bytes, whole or in pieces. */
export type Content = string | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface OutputOptions extends Notes {
  /** The other files that the program reads or writes, which this one must not be. `-` is standard input. */
  readonly apartFrom?: readonly string[] | undefined;
  /** How the program's own earlier output begins. Any other file is kept beside the new one. */
  readonly replaces?: RegExp | undefined;
  /** Soon after it, the reader of a pipe is no longer waited for. */
  readonly signal?: AbortSignal | undefined;
}

export interface ReadOptions {
  /** Ends the reading with an error, also while it waits for a pipe. */
  readonly signal?: AbortSignal | undefined;
  /** Refuses compressed data that expands more than so many times, past its first megabyte. */
  readonly maxExpansion?: number | undefined;
}
