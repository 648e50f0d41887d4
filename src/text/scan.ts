// Shares the lines of a source between the plain reader and the full one.

import type { GameName } from "../games/position.ts";
import type { DealEntry } from "./entry.ts";
import { type Chunk, type Line, LineSplitter } from "./lines.ts";
import { type DealRun, LF, PlainReader } from "./plain.ts";
import type { ParseOptions } from "./position.ts";
import { DealReader } from "./reader.ts";

/** The full reader takes at least so much at once while no line can be plain. That covers any file's signature. */
const PIECE_BYTES = 512;

export type Scanned = DealEntry | DealRun;

export class Scanner {
  private readonly reader: DealReader;
  private readonly splitter = new LineSplitter();
  private readonly plain = new PlainReader();

  constructor(game: GameName, options: ParseOptions) {
    this.reader = new DealReader(game, options);
  }

  /** What this chunk completes. */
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
      const setup = reader.listedSetup;
      if (setup) plain.learn(setup);
      const run = setup && splitter.maySkip && plain.read(bytes, at, endOfLines, splitter.nextLine);
      if (run) {
        splitter.skip(run.count);
        at = plain.next;
        yield run;
      } else {
        const end = bytes.indexOf(LF, setup ? at : at + PIECE_BYTES) + 1 || bytes.length;
        yield* this.readFully(splitter.push(bytes.subarray(at, end)));
        at = end;
      }
    }
  }

  private *readFully(lines: Iterable<Line>): Generator<DealEntry> {
    for (const line of lines) yield* this.reader.read(line);
  }
}
