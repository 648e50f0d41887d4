// Streams of positions, solved on all workers and answered in order.

import { badOption } from "../games/check.ts";
import type { Position } from "../games/position.ts";
import { sameSetup } from "../games/setup.ts";
import { trusted } from "../games/trust.ts";
import { checkOptions, type OptionsOf } from "./options/check.ts";
import { resolveWorkers, type SearchOptions } from "./options/resolve.ts";
import { type Batches, type HandBack, orderedMap } from "./pool/ordered-map.ts";
import type { Platform } from "./pool/platform.ts";
import { Pool } from "./pool/pool.ts";
import { freshSearch } from "./shared-search/saved.ts";
import { ThreadGroup } from "./shared-search/thread-group.ts";
import { concluded, problemOf } from "./solve.ts";
import { type Problem, type SolveProgress, type SolveResult, solveTask } from "./solve-task.ts";

export type Positions = Iterable<Position> | AsyncIterable<Position>;

/** Anything that holds a position, or stands in the place of one, as a bad line does. */
export type Solvable = object & { readonly position?: Position | undefined };

export interface Solved<Entry extends Solvable> {
  readonly entry: Entry;
  /** `null` for an entry that has no position. */
  readonly result: SolveResult | null;
}

export interface SolveManyOptions<Entry = { readonly position: Position }> extends OptionsOf<"solveMany"> {
  /** As for `solve`; `index` counts the entries from 0. */
  readonly onProgress?:
    | ((progress: SolveProgress & { readonly index: number }, entry: Entry) => void)
    | undefined;
}

interface Item<Entry> {
  readonly index: number;
  readonly entry: Entry;
  readonly problem: Problem | undefined;
}

/** Takes problems, and reports on a slow one by its place among them. */
interface Solver {
  readonly chunk: number;
  /** The chunks that it takes at once. */
  width(): number;
  solve(
    problems: readonly Problem[],
    onProgress: (offset: number, progress: SolveProgress) => void,
    handBack: HandBack<SolveResult>,
  ): Promise<SolveResult[]>;
  close(): void;
}

const MOST_IN_CHUNK = 128;
/** For each worker. */
const READ_AHEAD = 4 * MOST_IN_CHUNK;

/** To send a deal to a worker and its result back costs about as much as so many nodes. */
const POSTAGE_NODES = 150;
/** And to start the workers, so many. */
const START_NODES = 20_000;

/**
 * Deals stay on one thread until they prove to be worth sending. A worker that meets a slow deal hands back the
 * rest of its chunk, so slow deals spread over all workers.
 */
function inChunks(platform: Platform, workers: number, { signal, grade }: SearchOptions): Solver {
  const pool = new Pool(platform, workers, signal);
  // A grade is always worth it, and its games are not among the nodes.
  let [width, surplus] = [grade ? workers : 1, 0];
  return {
    chunk: MOST_IN_CHUNK,
    width: () => width,
    async solve(problems, onProgress, handBack) {
      const results = await pool.run(solveTask, problems, ({ offset, progress, earlier = [] }) => {
        if (progress.nodes > START_NODES) width = workers;
        handBack(earlier, offset + 1);
        onProgress(offset, progress);
      });
      for (const { nodes } of results) surplus = Math.max(0, surplus + nodes - POSTAGE_NODES);
      if (surplus > START_NODES) width = workers;
      return results;
    },
    close: () => pool.close(),
  };
}

function inThreadGroups(platform: Platform, workers: number, { threads = 1, signal }: SearchOptions): Solver {
  const groups = Array.from({ length: workers }, () => new ThreadGroup(platform, threads, signal));
  const idle = [...groups];
  return {
    chunk: 1,
    width: () => workers,
    async solve([problem], onProgress) {
      const group = idle.pop() as ThreadGroup;
      const listeners = { onProgress: (progress: SolveProgress) => onProgress(0, progress) };
      const answer = group.solve(problem, freshSearch(problem.position), listeners);
      const result = await concluded(platform, problem, answer, { ...listeners, signal });
      idle.push(group);
      return [result];
    },
    close() {
      for (const group of groups) group.close();
    },
  };
}

/** Neighbours of one setup share their search, and a task then prepares for them once. */
async function* itemsOf<Entry extends Solvable>(
  batches: Batches<Entry>,
  options: SearchOptions,
): AsyncGenerator<Iterable<Item<Entry>>> {
  let index = 0;
  let last: Problem | undefined;
  function problemFor(given: Position): Problem {
    const position = trusted(given);
    if (!last || !sameSetup(last.position, position)) last = problemOf(position, options);
    return { position, search: last.search, timeout: last.timeout };
  }
  function* items(batch: Iterable<Entry>): Generator<Item<Entry>> {
    for (const entry of batch)
      yield { index: index++, entry, problem: entry.position && problemFor(entry.position) };
  }
  for await (const batch of batches) yield items(batch);
}

async function* solveAll<Entry extends Solvable>(
  platform: Platform,
  workers: number,
  batches: Batches<Entry>,
  options: SolveManyOptions<Entry>,
): AsyncGenerator<Solved<Entry>[]> {
  const solver = ((options.threads ?? 1) > 1 ? inThreadGroups : inChunks)(platform, workers, options);

  /** A run ends where entries with a position meet those without. */
  async function run(
    items: readonly Item<Entry>[],
    handBack: HandBack<SolveResult>,
  ): Promise<(SolveResult | null)[]> {
    const end = items.findIndex(({ problem }) => !problem !== !items[0].problem);
    const alike = end < 0 ? items : items.slice(0, end);
    if (!alike[0].problem) return alike.map(() => null);
    const onProgress = (offset: number, progress: SolveProgress): void =>
      options.onProgress?.({ index: alike[offset].index, ...progress }, alike[offset].entry);
    const problems = alike.map(({ problem }) => problem as Problem);
    return solver.solve(problems, onProgress, handBack);
  }

  const limits = { width: solver.width, ahead: () => READ_AHEAD * solver.width(), chunk: solver.chunk };
  try {
    for await (const done of orderedMap(itemsOf(batches, options), {
      ...limits,
      run,
      signal: options.signal,
    }))
      yield done.map(({ item: { entry }, result }) => ({ entry, result }));
  } finally {
    solver.close();
  }
}

function checkIterable(name: string, given: unknown): void {
  if (Symbol.iterator in Object(given) || Symbol.asyncIterator in Object(given)) return;
  throw badOption(name, "a list or another iterable", given);
}

export function solveBatches<Entry extends Solvable>(
  platform: Platform,
  batches: Batches<Entry>,
  options: SolveManyOptions<Entry> = {},
): AsyncGenerator<Solved<Entry>[]> {
  checkOptions("solveMany", options, ["onProgress"]);
  checkIterable("The batches", batches);
  return solveAll(platform, resolveWorkers(platform, options), batches, options);
}

export function solveMany(
  platform: Platform,
  positions: Positions,
  options: SolveManyOptions = {},
): AsyncGenerator<SolveResult> {
  checkIterable("The positions", positions);
  async function* batches(): AsyncGenerator<{ position: Position }[]> {
    for await (const position of positions) yield [{ position: trusted(position) }];
  }
  const solved = solveBatches(platform, batches(), options);
  async function* results(): AsyncGenerator<SolveResult> {
    for await (const batch of solved) for (const { result } of batch) yield result as SolveResult;
  }
  return results();
}
