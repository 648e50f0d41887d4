import { badOption } from "../games/check.ts";
import { LIMITS } from "../games/limits.ts";
import { type Decoder, decoderFor, HEAD_BYTES } from "./bytes.ts";

/** A piece of a file, cut anywhere. */
export type Chunk = string | Uint8Array;

export interface Line {
  /** Its number, from 1. */
  readonly line: number;
  /** Of a line past its limit, only a start that is also past it. */
  readonly text: string;
  /** False for a last line without a line end, which may have been cut. */
  readonly isEnded: boolean;
}

/** A line of JSON may be as long as its document. */
function isTooLong(text: string): boolean {
  return text.length > LIMITS.maxLineBytes && (text.length > LIMITS.maxJsonBytes || !/^\s*[[{"]/.test(text));
}

/** Cuts chunks into lines that end in LF, CRLF or CR. It holds one line at most. */
export class LineSplitter {
  private decoder: Decoder | undefined;
  /** The first bytes, until there are enough to choose the decoder. */
  private head: number[] = [];
  private count = 0;
  /** `undefined` in the rest of a line that was too long. */
  private partial: string | undefined = "";
  private afterCr = false;

  /** Whether the next byte starts a line, and lines of ASCII may be read from the bytes instead. */
  get maySkip(): boolean {
    return this.decoder?.keepsAscii === true && this.partial === "" && !this.afterCr;
  }

  get nextLine(): number {
    return this.count + 1;
  }

  skip(lines: number): void {
    this.count += lines;
  }

  push(chunk: Chunk): Generator<Line> {
    if (typeof chunk === "string") return this.split(chunk);
    if (ArrayBuffer.isView(chunk)) return this.split(this.decode(chunk, HEAD_BYTES));
    throw badOption("Deal text", "a string or a Uint8Array", chunk);
  }

  *end(): Generator<Line> {
    yield* this.split(this.decode(new Uint8Array(0), 1) + (this.decoder?.decode() ?? ""));
    if (this.partial) yield this.lineOf(this.partial, false);
  }

  private decode(chunk: Uint8Array, enough: number): string {
    if (this.decoder) return this.decoder.decode(chunk);
    const bytes = this.head.length > 0 ? Uint8Array.from([...this.head, ...chunk]) : chunk;
    if (bytes.length < enough) {
      this.head = [...bytes];
      return "";
    }
    this.decoder = decoderFor(bytes);
    return this.decoder.decode(bytes);
  }

  private *split(text: string): Generator<Line> {
    if (text === "") return;
    const pieces = (this.afterCr ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    this.afterCr = text.endsWith("\r");
    const rest = pieces.pop();
    for (const piece of pieces) {
      if (this.partial !== undefined) yield this.lineOf(this.partial + piece, true);
      this.partial = "";
    }
    if (this.partial === undefined) return;
    this.partial += rest;
    if (!isTooLong(this.partial)) return;
    // It is passed on at once, since it may never end.
    yield { line: ++this.count, text: this.partial, isEnded: true };
    this.partial = undefined;
  }

  private lineOf(text: string, isEnded: boolean): Line {
    return {
      line: ++this.count,
      text: isTooLong(text) ? text : (this.decoder?.settle(text, isEnded) ?? text),
      isEnded,
    };
  }
}
