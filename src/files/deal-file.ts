import { createReadStream } from "node:fs";
import { badOption } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import type { GameName } from "../games/position.ts";
import { type DealEntry, type ParseOptions, readDeals } from "../text/index.ts";
import { fileError } from "./file-error.ts";

/** `readDeals` for a file, or for standard input if the path is `-`. Errors name the file. */
export async function* readDealFile(
  game: GameName,
  path: string,
  options: ParseOptions = {},
): AsyncGenerator<DealEntry> {
  if (typeof path !== "string") throw badOption("The path", "a string", path);
  const name = path === "-" ? "standard input" : path;
  const named = ({ code, message, problem }: FichasError): FichasError =>
    new FichasError(code, `${name}: ${message}`, { problem });
  // Opened only once the options have passed.
  const chunks: AsyncIterable<Uint8Array> = {
    [Symbol.asyncIterator]: () =>
      (path === "-" ? process.stdin : createReadStream(path))[Symbol.asyncIterator](),
  };
  const entries = readDeals(game, chunks, options);
  try {
    for await (const entry of entries)
      yield entry.error ? { line: entry.line, error: named(entry.error) } : entry;
  } catch (error) {
    throw error instanceof FichasError ? named(error) : fileError("read", name, error);
  }
}
