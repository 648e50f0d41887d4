import { badOption } from "../games/check.ts";
import type { GameName, Position } from "../games/position.ts";
import type { DealEntry } from "./entry.ts";
import { type Chunk, type Line, LineSplitter } from "./lines.ts";
import type { ParseOptions } from "./position.ts";
import { badDeal } from "./problems.ts";
import { DealReader } from "./reader.ts";

/** Text, or the bytes of a file, whole or in pieces. */
export type DealSource = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

function* entriesIn(lines: Iterable<Line>, reader: DealReader): Generator<DealEntry> {
  for (const line of lines) yield* reader.read(line);
}

function* lastEntries(splitter: LineSplitter, reader: DealReader): Generator<DealEntry> {
  yield* entriesIn(splitter.end(), reader);
  yield* reader.end();
}

/** Reads the one deal in a text, or in the bytes of a file. */
export function parseDeal(game: GameName, text: string | Uint8Array, options: ParseOptions = {}): Position {
  const reader = new DealReader(game, options);
  const splitter = new LineSplitter();
  const positions: Position[] = [];
  for (const entries of [entriesIn(splitter.push(text), reader), lastEntries(splitter, reader)]) {
    for (const { line, position, error } of entries) {
      if (error) throw error;
      if (positions.push(position) > 1) throw badDeal("second-deal", {}, { line });
    }
  }
  return positions[0];
}

/**
 * Reads the deals in a source of any length, as they are asked for. A bad line comes as an error in its
 * place; only bad options and a source that is not text throw.
 */
export function readDeals(
  game: GameName,
  source: DealSource,
  options: ParseOptions = {},
): AsyncGenerator<DealEntry> {
  const reader = new DealReader(game, options);
  const chunks = typeof source === "string" || ArrayBuffer.isView(source) ? [source] : source;
  if (!(Symbol.iterator in Object(chunks) || Symbol.asyncIterator in Object(chunks))) {
    throw badOption("The source", "text, bytes or an iterable of them", source);
  }
  return (async function* (): AsyncGenerator<DealEntry> {
    const splitter = new LineSplitter();
    for await (const chunk of chunks) {
      for (const entry of entriesIn(splitter.push(chunk), reader)) yield entry;
    }
    yield* lastEntries(splitter, reader);
  })();
}
