// Files of deals, records and moves, as sources for the readers.

import { readDeals, type Scanned, scanDeals } from "../../formats/deals/parse.ts";
import type { DealEntry, ParseOptions } from "../../formats/deals/position.ts";
import { badOption } from "../../games/check.ts";
import { FichasError } from "../../games/errors.ts";
import type { GameName } from "../../games/position.ts";
import { readBytes } from "./read.ts";

export type FileSource = AsyncIterable<Uint8Array> & { readonly name: string };

/** The bytes of a file, plain or gzipped, or of standard input if the path is `-`. A reader's errors name it. */
export function fileSource(path: string, signal?: AbortSignal): FileSource {
  if (typeof path !== "string") throw badOption("The path", "a string", path);
  return {
    name: path === "-" ? "standard input" : path,
    [Symbol.asyncIterator]: () => readBytes(path, { signal }),
  };
}

export function checkFiles(files: unknown): readonly string[] {
  if (!Array.isArray(files) || files.length === 0 || !files.every((file) => typeof file === "string"))
    throw badOption("files", "a list of one name or more", files);
  if (files.indexOf("-") === files.lastIndexOf("-")) return files;
  throw new FichasError("bad-option", "Standard input can be read only once, so give - only once.");
}

/** `scanDeals` for a file. The signal ends it quietly. */
export async function* scanDealFile(
  game: GameName,
  path: string,
  options: ParseOptions,
  signal: AbortSignal,
): AsyncGenerator<Iterable<Scanned>> {
  try {
    yield* scanDeals(game, fileSource(path, signal), options);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

export function readDealFile(
  game: GameName,
  path: string,
  options: ParseOptions = {},
): AsyncGenerator<DealEntry> {
  return readDeals(game, fileSource(path), options);
}
