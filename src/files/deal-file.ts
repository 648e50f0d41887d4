import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import { badOption } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import type { GameName } from "../games/position.ts";
import type { DealEntry, ParseOptions } from "../text/index.ts";
import { allEntries, entriesIn, scanDeals } from "../text/parse.ts";
import type { Scanned } from "../text/scan.ts";
import { fileError } from "./file-error.ts";

/** A line that two chunks share takes the slow way, so they are large. */
const CHUNK_BYTES = 1 << 18;

export function checkFiles(files: unknown): readonly string[] {
  if (!Array.isArray(files) || files.length === 0 || !files.every((file) => typeof file === "string"))
    throw badOption("files", "a list of one name or more", files);
  if (files.indexOf("-") === files.lastIndexOf("-")) return files;
  throw new FichasError("bad-option", "Standard input can be read only once, so give - only once.");
}

/** `scanDeals` for a file, or for standard input if the path is `-`. Errors name the file. */
export async function* scanDealFile(
  game: GameName,
  path: string,
  options: ParseOptions,
  signal?: AbortSignal,
): AsyncGenerator<Iterable<Scanned>> {
  if (typeof path !== "string") throw badOption("The path", "a string", path);
  const name = path === "-" ? "standard input" : path;
  const named = ({ code, message, problem }: FichasError): FichasError =>
    new FichasError(code, `${name}: ${message}`, { problem });

  function* withName(scanned: Iterable<Scanned>): Generator<Scanned> {
    try {
      for (const each of scanned)
        yield "error" in each && each.error ? { ...each, error: named(each.error) } : each;
    } catch (error) {
      throw error instanceof FichasError ? named(error) : error;
    }
  }

  // Opened only once the options have passed.
  const chunks: AsyncIterable<Uint8Array> = {
    [Symbol.asyncIterator]() {
      const stream = path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
      return (signal ? addAbortSignal(signal, stream) : stream)[Symbol.asyncIterator]();
    },
  };
  const scans = scanDeals(game, chunks, options);
  try {
    for await (const scanned of scans) yield withName(scanned);
  } catch (error) {
    if (!signal?.aborted) throw fileError("read", name, error);
  }
}

/** The entries of each chunk, for a reader that would not wait a turn for each. */
export async function* entriesOfFile(
  game: GameName,
  path: string,
  options: ParseOptions,
): AsyncGenerator<Iterable<DealEntry>> {
  for await (const scanned of scanDealFile(game, path, options)) yield entriesIn(scanned);
}

/** `readDeals` for a file, or for standard input if the path is `-`. Errors name the file. */
export function readDealFile(
  game: GameName,
  path: string,
  options: ParseOptions = {},
): AsyncGenerator<DealEntry> {
  return allEntries(scanDealFile(game, path, options));
}
