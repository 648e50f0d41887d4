export const LIMITS = Object.freeze({
  minSuits: 2,
  maxSuits: 19,
  /** Rows, and columns. */
  maxSide: 32,
  /** Seeds, indices and counts. */
  maxInteger: Number.MAX_SAFE_INTEGER,
  maxDepth: 10_000,
  /** Bytes for each worker. */
  minMemory: 4 * 2 ** 20,
  maxMemory: 3 * 2 ** 30,
  maxWorkers: 1024,
  /** On each deal. */
  maxThreads: 256,
  /** Moves, in a line that an option gives. */
  maxKnownLine: 100_000,
  /** The lines of a deal that are listed, and their moves together, which keep its record within `maxJsonBytes`. */
  maxLines: 10_000,
  maxListedMoves: 500_000,
  /** The indices of unknown deals, or of unproved ones, that a study lists. */
  maxListed: 1000,
  maxShards: 10_000,
  /** One line of input. */
  maxLineBytes: 64 * 2 ** 10,
  /** One JSON document, on any number of lines. */
  maxJsonBytes: 8 * 2 ** 20,
  /** The characters of a deal's `id`. */
  maxIdLength: 4096,
  /** The records that a comparison holds while they wait for their match. */
  maxUnmatched: 2_000_000,
  /** A certificate's text, of which one line may have `maxJsonBytes`. */
  maxCertificateBytes: 64 * 2 ** 30,
  /** What a checker keeps of one. */
  maxCheckerBytes: 2 * 2 ** 30,
  /** How many times over a compressed one may grow, past its first megabyte. */
  maxExpansion: 200,
});
