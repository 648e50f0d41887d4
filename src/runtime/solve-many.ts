import { badOption, checkInteger, checkKeys } from "../games/check.ts";
import { LIMITS } from "../games/limits.ts";
import type { Position } from "../games/position.ts";
import { sameSetup } from "../games/setup.ts";
import { trusted } from "../games/trust.ts";
import { type ChunkEvents, Chunker, type Entry, MOST_IN_CHUNK } from "./chunker.ts";
import { checkSearchOptions, resolveWorkers, SEARCH_KEYS, type WorkerOptions } from "./options.ts";
import type { Platform } from "./platform.ts";
import { Pool } from "./pool.ts";
import { type ProblemOptions, problemOf, resolveThreads } from "./solve.ts";
import { Crews } from "./solve-crews.ts";
import type { Problem, SolveProgress, SolveResult } from "./solve-task.ts";

export type Positions = Iterable<Position> | AsyncIterable<Position>;

export interface SolveManyOptions extends ProblemOptions, WorkerOptions {
  /** As for `solve`; `index` counts the positions from 0. */
  readonly onProgress?: ((progress: SolveProgress & { readonly index: number }) => void) | undefined;
}

/** Positions that may be read ahead of the results, for each worker. */
const READ_AHEAD = 4 * MOST_IN_CHUNK;

/** Lets one loop sleep until another has news for it. */
class Bell {
  private wake: (() => void) | undefined;

  rung(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  readonly ring = (): void => {
    this.wake?.();
    this.wake = undefined;
  };
}

/** Neighbours of one setup share their search, and a task then prepares for them once. */
function problemAfter(last: Problem | undefined, given: Position, options: ProblemOptions): Problem {
  const position = trusted(given);
  if (!last || !sameSetup(last.position, position)) return problemOf(position, options);
  return { position, search: last.search, timeout: last.timeout };
}

async function* stream(
  platform: Platform,
  workers: number,
  positions: Positions,
  options: SolveManyOptions,
): AsyncGenerator<SolveResult> {
  const pool = new Pool(platform, workers, options.signal);
  const unsent: Entry[] = [];
  const news = new Bell();
  const room = new Bell();
  let source: "open" | "ended" | { readonly error: unknown } = "open";
  let failure: { readonly error: unknown } | undefined;

  const events: ChunkEvents = {
    onResults: news.ring,
    onProgress: (index, progress) => options.onProgress?.({ index, ...progress }),
    onError(error) {
      failure ??= { error };
      news.ring();
    },
  };
  const { threads = 1, signal } = options;
  const crews = threads > 1 ? new Crews(platform, { size: workers, threads, signal }, events) : undefined;
  const solver = crews ?? new Chunker(pool, events);

  // Reading runs beside the results, which must not wait for a source that has nothing to say yet.
  async function read(): Promise<void> {
    let index = 0;
    let problem: Problem | undefined;
    try {
      for await (const position of positions) {
        if (pool.cancelled) break;
        problem = problemAfter(problem, position, options);
        const entry = { index: index++, problem };
        unsent.push(entry);
        solver.add(entry);
        if (unsent.length >= READ_AHEAD * workers) await room.rung();
      }
      source = "ended";
    } catch (error) {
      source = { error };
    }
    news.ring();
  }

  options.signal?.addEventListener("abort", news.ring);
  void read();
  try {
    while (unsent.length > 0 || (source === "open" && !pool.cancelled)) {
      if (failure) throw failure.error;
      const result = unsent[0]?.result;
      if (result) {
        unsent.shift();
        if (unsent.length <= READ_AHEAD * workers - MOST_IN_CHUNK) room.ring();
        yield result;
      } else {
        await news.rung();
      }
    }
    if (typeof source === "object") throw (source as { readonly error: unknown }).error;
  } finally {
    room.ring();
    options.signal?.removeEventListener("abort", news.ring);
    pool.close();
    crews?.close();
  }
}

export function solveMany(
  platform: Platform,
  positions: Positions,
  options: SolveManyOptions = {},
): AsyncGenerator<SolveResult> {
  checkKeys(options, [...SEARCH_KEYS, "workers", "threads"]);
  checkSearchOptions(options);
  const given = Object(positions);
  if (!(Symbol.iterator in given || Symbol.asyncIterator in given)) {
    throw badOption("The positions", "a list or another iterable", positions);
  }
  const threads = resolveThreads(options);
  const { workers = Math.max(1, Math.floor(platform.cores() / threads)) } = options;
  checkInteger("workers × threads", resolveWorkers(platform, { workers }) * threads, 1, LIMITS.maxWorkers);
  return stream(platform, workers, positions, options);
}
