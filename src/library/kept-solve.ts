// `solve` with what Node adds to it: a file that keeps the search, and one for the certificate.

import { checkCertificatePath } from "../files/certificate-file.ts";
import { keepWhile } from "../files/keeper.ts";
import { KeptFile } from "../files/kept-file.ts";
import { searchFormat } from "../files/search-file.ts";
import { checkPath } from "../files/study-file.ts";
import { checkFunction, checkKeys } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import type { Position } from "../games/position.ts";
import { nodePlatform } from "../runtime/node/platform.ts";
import { freshSearch, type SavedSearch } from "../runtime/saved-search.ts";
import {
  checkKeeping,
  planSolve,
  SOLVE_KEYS,
  type SolveOptions,
  solve as solveOn,
} from "../runtime/solve.ts";
import type { SolveResult } from "../runtime/solve-task.ts";
import { type Certified, saveCertificate } from "./certificates.ts";

export interface KeptSolveOptions extends SolveOptions {
  /** Carril, with `optimal`: the file that keeps the search. If it is there, the search goes on from it. */
  readonly out?: string | undefined;
  /** The file for the answer's certificate, compressed if its name ends in `.gz`. */
  readonly certificate?: string | undefined;
  /** Sentences for a person, such as that a file is being resumed. */
  readonly onNote?: ((text: string) => void) | undefined;
}

export async function solve(
  given: Position,
  options: KeptSolveOptions = {},
): Promise<SolveResult & Partial<Certified>> {
  checkKeys(options, [...SOLVE_KEYS, "out", "certificate", "onNote"]);
  const { certificate, ...keeping } = options;
  const { out, onNote, timeout, signal } = options;
  checkFunction("onNote", onNote);
  if (certificate === undefined) return solveAndKeep(given, keeping);
  const intent = { apartFrom: out === undefined ? [] : [checkPath("out", out)], onNote };
  await checkCertificatePath(checkPath("certificate", certificate), intent);
  const result = await solveAndKeep(given, keeping);
  return { ...result, ...(await saveCertificate(result, certificate, { ...intent, timeout, signal })) };
}

async function solveAndKeep(
  given: Position,
  { out, onNote, ...solving }: KeptSolveOptions,
): Promise<SolveResult> {
  if (out === undefined) return solveOn(nodePlatform, given, solving);
  const { position } = planSolve(given, solving).problem;
  checkKeeping("out", position, solving);
  if (solving.resume !== undefined) {
    throw new FichasError("bad-option", "Give either out or resume: each is a search to go on from.");
  }
  const file = await KeptFile.open(checkPath("out", out), searchFormat(position), { onNote });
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
    return await keepWhile(file, { snapshot: () => latest, onFailure: () => failure.abort(), onNote }, () =>
      solveOn(nodePlatform, position, { ...solving, resume, onSave, signal }),
    );
  } finally {
    await file.close();
  }
}
