// `solve` with what Node adds to it: a file that keeps the search, one for the certificate, and the queue.

import { FichasError } from "../games/errors.ts";
import type { Position } from "../games/position.ts";
import { checkOptions, type OptionsOf } from "../solver/options/check.ts";
import { freshSearch, type SavedSearch } from "../solver/shared-search/saved.ts";
import { searchOn } from "../solver/shared-search/thread-group.ts";
import {
  checkKeeping,
  concluded,
  planSolve,
  type SolveListeners,
  type SolveOptions,
  solve as solveOn,
} from "../solver/solve.ts";
import type { SolveResult } from "../solver/solve-task.ts";
import { type Certified, prepareCertificate, saveCertificate } from "./certificates.ts";
import { KeptFile } from "./files/kept-file.ts";
import { searchFormat } from "./files/search-file.ts";
import type { Notes } from "./options.ts";
import { nodePlatform } from "./platform.ts";

export interface KeptSolveOptions extends OptionsOf<"node/solve">, SolveListeners, Notes {}

export async function solve(
  given: Position,
  options: KeptSolveOptions = {},
): Promise<SolveResult & Partial<Certified>> {
  checkOptions("node/solve", options, ["onProgress", "onSave", "onNote"]);
  const { certificate, ...keeping } = options;
  const { out, onNote, timeout, signal } = options;
  if (certificate === undefined) return solveAndKeep(given, keeping);
  const intent = { apartFrom: out === undefined ? [] : [out], onNote };
  await prepareCertificate(certificate, intent);
  const result = await solveAndKeep(given, keeping);
  return { ...result, ...(await saveCertificate(result, certificate, { ...intent, timeout, signal })) };
}

async function solveOnQueue(
  given: Position,
  options: KeptSolveOptions & { redis: string },
): Promise<SolveResult> {
  const { redis: url, out, signal, onNote } = options;
  const { problem, start = freshSearch(problem.position) } = planSolve(given, options);
  const [{ Run }, { RemoteThreads }] = [await import("./queue/run.ts"), await import("./queue/proof.ts")];
  const run = await Run.connect({ kind: "proof", url, out, maxMemory: problem.search.maxMemory, onNote });
  const answer = searchOn(new RemoteThreads(run, signal), problem, start, options);
  return concluded(
    nodePlatform,
    problem,
    answer.finally(() => run.close()),
    options,
  );
}

async function solveAndKeep(
  given: Position,
  { out, redis, onNote, ...solving }: KeptSolveOptions,
): Promise<SolveResult> {
  const { position } = planSolve(given, solving).problem;
  if (redis !== undefined) {
    checkKeeping("redis", position, solving);
    if (solving.threads !== undefined) {
      const message = "A proof on a queue takes all the workers' threads. Give --workers to `fichas worker`.";
      throw new FichasError("bad-option", message);
    }
  }
  const search = (options: SolveOptions): Promise<SolveResult> =>
    redis === undefined
      ? solveOn(nodePlatform, position, options)
      : solveOnQueue(position, { ...options, redis, out, onNote });
  if (out === undefined) return search(solving);
  checkKeeping("out", position, solving);
  if (solving.resume !== undefined) {
    throw new FichasError("bad-option", "Give either out or resume: each is a search to go on from.");
  }
  const file = await KeptFile.open(out, searchFormat(position), { onNote });
  const failure = new AbortController();
  const resume = file.found ?? freshSearch(position);
  let latest = resume;
  const onSave = (saved: SavedSearch): void => {
    latest = saved;
    solving.onSave?.(saved);
  };
  const signal = AbortSignal.any([failure.signal, ...(solving.signal ? [solving.signal] : [])]);
  try {
    if (file.found) onNote?.(`Resuming ${out}.`);
    return await file.keepWhile({ snapshot: () => latest, onFailure: () => failure.abort(), onNote }, () =>
      search({ ...solving, resume, onSave, signal }),
    );
  } finally {
    await file.close();
  }
}
