import { badOption } from "../games/check.ts";
import { LIMITS } from "../games/limits.ts";
import { decodeLine, detectEncoding, SIGNATURE_BYTES } from "./encoding.ts";

/** A piece of a file, cut anywhere. */
export type Chunk = string | Uint8Array;

/** `null` stands for a line past the limit, whose text is not kept. */
export type LineText = string | null;

const LF = 0x0a;
const CR = 0x0d;
const NOTHING = new Uint8Array(0);
const encoder = new TextEncoder();

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** Cuts chunks in any encoding into lines that end in LF, CRLF or CR. It holds one line at most. */
export class LineSplitter {
  /** The first bytes, until there are enough to tell the encoding. */
  private head: Uint8Array | undefined = NOTHING;
  private utf16: TextDecoder | undefined;
  private halfPair = "";
  private partial: Uint8Array = NOTHING;
  private tooLong = false;
  private afterCr = false;

  *push(chunk: Chunk): Generator<LineText> {
    if (typeof chunk === "string") yield* this.split(this.encode(chunk));
    else if (ArrayBuffer.isView(chunk)) yield* this.split(this.transcode(chunk, false));
    else throw badOption("Deal text", "a string or a Uint8Array", chunk);
  }

  *end(): Generator<LineText> {
    yield* this.split(this.transcode(NOTHING, true));
    if (this.partial.length > 0 || this.tooLong) yield* this.finishLine(NOTHING);
  }

  /** A domino glyph is a surrogate pair, which a chunk may cut in two. */
  private encode(chunk: string): Uint8Array {
    const text = this.halfPair + chunk;
    this.halfPair = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    return encoder.encode(text.slice(0, text.length - this.halfPair.length));
  }

  private transcode(chunk: Uint8Array, last: boolean): Uint8Array {
    let bytes = chunk;
    if (this.head) {
      bytes = joined(this.head, chunk);
      if (bytes.length < SIGNATURE_BYTES && !last) {
        this.head = Uint8Array.from(bytes);
        return NOTHING;
      }
      this.head = undefined;
      const encoding = detectEncoding(bytes);
      if (encoding !== "8-bit") this.utf16 = new TextDecoder(encoding);
    }
    return this.utf16 ? encoder.encode(this.utf16.decode(bytes, { stream: !last })) : bytes;
  }

  private *split(bytes: Uint8Array): Generator<LineText> {
    let start = 0;
    for (let end = lineEnd(bytes, 0); end < bytes.length; end = lineEnd(bytes, start)) {
      const endsCrLf = this.afterCr && end === start && bytes[end] === LF;
      if (!endsCrLf) yield* this.finishLine(bytes.subarray(start, end));
      this.afterCr = bytes[end] === CR;
      start = end + 1;
    }
    if (start === bytes.length) return;
    this.afterCr = false;
    yield* this.extendLine(bytes.subarray(start));
    // The caller may reuse its buffer.
    this.partial = Uint8Array.from(this.partial);
  }

  /** A line is refused as soon as it passes the limit, since it may never end. */
  private *extendLine(bytes: Uint8Array): Generator<null> {
    if (this.tooLong) return;
    this.tooLong = this.partial.length + bytes.length > LIMITS.maxLineBytes;
    this.partial = this.tooLong ? NOTHING : joined(this.partial, bytes);
    if (this.tooLong) yield null;
  }

  private *finishLine(bytes: Uint8Array): Generator<LineText> {
    yield* this.extendLine(bytes);
    if (!this.tooLong) yield decodeLine(this.partial);
    this.partial = NOTHING;
    this.tooLong = false;
  }
}

function lineEnd(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  return at;
}
