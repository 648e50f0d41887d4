import { badOption } from "../games/check.ts";
import { unpackPosition } from "../games/deal.ts";
import type { GameName, Position } from "../games/position.ts";
import type { DealEntry } from "./entry.ts";
import type { Chunk } from "./lines.ts";
import type { ParseOptions } from "./position.ts";
import { badDeal } from "./problems.ts";
import { type Scanned, Scanner } from "./scan.ts";

/** Text, or the bytes of a file, whole or in pieces. */
export type DealSource = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/** An entry for each deal of a run. */
export function* entriesIn(scanned: Iterable<Scanned>): Generator<DealEntry> {
  for (const each of scanned) {
    if (!("count" in each)) yield each;
    else {
      for (let at = 0; at < each.count; at++)
        yield { line: each.line + at, position: unpackPosition(each.setup, each.cells, at) };
    }
  }
}

/** Reads the one deal in a text, or in the bytes of a file. */
export function parseDeal(game: GameName, text: string | Uint8Array, options: ParseOptions = {}): Position {
  const scanner = new Scanner(game, options);
  const positions: Position[] = [];
  for (const entries of [entriesIn(scanner.push(text)), scanner.end()]) {
    for (const { line, position, error } of entries) {
      if (error) throw error;
      if (positions.push(position) > 1) throw badDeal("second-deal", {}, { line });
    }
  }
  return positions[0];
}

/** What each chunk of the source completes, which must be used up before the next is asked for. */
export function scanDeals(
  game: GameName,
  source: DealSource,
  options: ParseOptions,
): AsyncGenerator<Iterable<Scanned>> {
  const scanner = new Scanner(game, options);
  const chunks = typeof source === "string" || ArrayBuffer.isView(source) ? [source] : source;
  if (!(Symbol.iterator in Object(chunks) || Symbol.asyncIterator in Object(chunks))) {
    throw badOption("The source", "text, bytes or an iterable of them", source);
  }
  return (async function* (): AsyncGenerator<Iterable<Scanned>> {
    for await (const chunk of chunks) yield scanner.push(chunk);
    yield scanner.end();
  })();
}

export async function* allEntries(scans: AsyncIterable<Iterable<Scanned>>): AsyncGenerator<DealEntry> {
  for await (const scanned of scans) for (const entry of entriesIn(scanned)) yield entry;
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
  return allEntries(scanDeals(game, source, options));
}
