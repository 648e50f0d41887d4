// The ways in. A scanner shares the lines of a source between the plain reader and the full one.

import { unpackPosition } from "../../games/deal.ts";
import type { GameName, Position } from "../../games/position.ts";
import { type Line, LineSplitter } from "../text/lines.ts";
import { badDeal } from "../text/problems.ts";
import { batchesOf, type Chunk, flattened, type Reader, type Source } from "../text/source.ts";
import { type DealRun, LF, PlainReader } from "./plain.ts";
import type { DealEntry, ParseOptions } from "./position.ts";
import { DealReader } from "./reader.ts";

/** Text, or the bytes of a file, whole or in pieces. */
export type DealSource = Source;

export type Scanned = DealEntry | DealRun;

/** The full reader takes at least so much at once while no line can be plain. That covers any file's signature. */
const PIECE_BYTES = 512;
const PIECE_OF_RECORDS = 1 << 16;

export class Scanner implements Reader<Chunk, Scanned> {
  private readonly reader: DealReader;
  private readonly splitter = new LineSplitter();
  private readonly plain = new PlainReader();

  constructor(game: GameName, options: ParseOptions) {
    this.reader = new DealReader(game, options);
  }

  push(chunk: Chunk): Generator<Scanned> {
    return chunk instanceof Uint8Array ? this.scan(chunk) : this.readFully(this.splitter.push(chunk));
  }

  *end(): Generator<DealEntry> {
    yield* this.readFully(this.splitter.end());
    yield* this.reader.end();
  }

  private *scan(bytes: Uint8Array): Generator<Scanned> {
    const { reader, splitter, plain } = this;
    const endOfLines = bytes.lastIndexOf(LF) + 1;
    for (let at = 0; at < bytes.length; ) {
      const { listed } = reader;
      if (listed) plain.learn(listed.setup, listed.prefix);
      const run = listed && splitter.maySkip && plain.read(bytes, at, endOfLines, splitter.nextLine);
      if (run) {
        splitter.skip(run.count);
        at = plain.next;
        yield run;
      } else {
        const least = listed ? 0 : splitter.nextLine > 100 ? PIECE_OF_RECORDS : PIECE_BYTES;
        const end = bytes.indexOf(LF, at + least) + 1 || bytes.length;
        yield* this.readFully(splitter.push(bytes.subarray(at, end)));
        at = end;
      }
    }
  }

  private *readFully(lines: Iterable<Line>): Generator<DealEntry> {
    for (const line of lines) for (const entry of this.reader.read(line)) yield entry;
  }
}

/** An entry for each deal of a run. */
function* entriesIn(scanned: Iterable<Scanned>): Generator<DealEntry> {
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

/** Canonical lines stay packed, in runs. */
export function scanDeals(
  game: GameName,
  source: DealSource,
  options: ParseOptions,
): AsyncGenerator<Iterable<Scanned>> {
  return batchesOf<Chunk, Scanned>(source, new Scanner(game, options));
}

/** `readDeals` without a wait for each deal: those of each chunk, to be used up before the next are asked for. */
export function readDealBatches(
  game: GameName,
  source: DealSource,
  options: ParseOptions = {},
): AsyncGenerator<Iterable<DealEntry>> {
  const scans = scanDeals(game, source, options);
  return (async function* (): AsyncGenerator<Iterable<DealEntry>> {
    for await (const scanned of scans) yield entriesIn(scanned);
  })();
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
  return flattened(readDealBatches(game, source, options));
}
