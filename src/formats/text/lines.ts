// From text or bytes, cut anywhere, to lines.

import { badOption } from "../../games/check.ts";
import { LIMITS } from "../../games/limits.ts";
import { badDeal, type FileType } from "./problems.ts";
import type { Chunk } from "./source.ts";

/** Enough for a byte-order mark. */
const HEAD_BYTES = 4;

/** At once. V8 maps fresh memory for each string much longer. */
const MOST_DECODED = 1 << 16;

/** Only these are believed: other signatures are so short that a title may begin with one. */
const FILE_TYPES: readonly (readonly [mime: RegExp, FileType])[] = [
  [/gzip/, "compressed"],
  [/\/zip/, "zip"],
  [/ms-excel/, "office"],
  [/rtf/, "rtf"],
  [/pdf/, "pdf"],
  [/image\/(png|jpeg|gif|webp|heif|tiff)/, "picture"],
  [/UTF-32/, "utf32"],
];

// Libraries are loaded with the first bytes, so that a command that reads no file starts without them.

function checkIsText(head: Uint8Array): void {
  const { filetypemime }: typeof import("magic-bytes.js") = require("magic-bytes.js");
  const mimes = filetypemime(head).join("\n");
  const type = FILE_TYPES.find(([mime]) => mime.test(mimes))?.[1];
  if (type) throw badDeal("not-text", { type });
}

/** As the Encoding Standard decodes: by the byte-order mark, and without one as UTF-8. Node's own streams slowly. */
function decoderFor(head: Uint8Array): TextDecoder {
  const bytes: typeof import("@exodus/bytes/encoding-lite.js") = require("@exodus/bytes/encoding-lite.js");
  return new bytes.TextDecoder(bytes.getBOMEncoding(head) ?? "utf-8");
}

export interface Line {
  /** Its number, from 1. */
  readonly line: number;
  /** Of a line past every limit, only a start that is also past them. */
  readonly text: string;
  /** False for a last line without a line end, which may have been cut. */
  readonly isEnded: boolean;
}

/** Cuts chunks into lines that end in LF, CRLF or CR. It holds one line at most. */
export class LineSplitter {
  private decoder: TextDecoder | undefined;
  private isUtf8 = false;
  /** The first bytes, until there are enough to choose the decoder. */
  private head: number[] = [];
  private count = 0;
  /** `undefined` in the rest of a line that was too long. */
  private partial: string | undefined = "";
  private afterCr = false;

  /** Whether the next byte starts a line, and lines may be read from the bytes instead. */
  get maySkip(): boolean {
    return this.isUtf8 && this.partial === "" && !this.afterCr;
  }

  get nextLine(): number {
    return this.count + 1;
  }

  skip(lines: number): void {
    this.count += lines;
  }

  push(chunk: Chunk): Generator<Line> {
    if (typeof chunk === "string") return this.split(chunk);
    if (ArrayBuffer.isView(chunk)) return this.splitBytes(chunk);
    throw badOption("Deal text", "a string or a Uint8Array", chunk);
  }

  *end(): Generator<Line> {
    yield* this.split(this.decode(new Uint8Array(0), 1) + (this.decoder?.decode() ?? ""));
    if (this.partial) yield { line: ++this.count, text: this.partial, isEnded: false };
  }

  private *splitBytes(bytes: Uint8Array): Generator<Line> {
    for (let at = 0; at < bytes.length; at += MOST_DECODED)
      yield* this.split(this.decode(bytes.subarray(at, at + MOST_DECODED), HEAD_BYTES));
  }

  private decode(chunk: Uint8Array, enough: number): string {
    if (this.decoder) return this.decoder.decode(chunk, { stream: true });
    const bytes = this.head.length > 0 ? Uint8Array.from([...this.head, ...chunk]) : chunk;
    if (bytes.length < enough) {
      this.head = [...bytes];
      return "";
    }
    checkIsText(bytes);
    this.decoder = decoderFor(bytes);
    this.isUtf8 = this.decoder.encoding === "utf-8";
    const text = this.decoder.decode(bytes, { stream: true });
    if (text.slice(0, HEAD_BYTES).includes("\0")) throw badDeal("not-text", { type: "binary" });
    return text;
  }

  private *split(text: string): Generator<Line> {
    if (text === "") return;
    const whole = this.afterCr ? text.replace(/^\n/, "") : text;
    const pieces = whole.split(whole.includes("\r") ? /\r\n?|\n/ : "\n");
    this.afterCr = text.endsWith("\r");
    const rest = pieces.pop();
    for (const piece of pieces) {
      if (this.partial !== undefined) yield { line: ++this.count, text: this.partial + piece, isEnded: true };
      this.partial = "";
    }
    if (this.partial === undefined) return;
    this.partial += rest;
    if (this.partial.length <= LIMITS.maxJsonBytes) return;
    // It is passed on at once, since it may never end.
    yield { line: ++this.count, text: this.partial, isEnded: true };
    this.partial = undefined;
  }
}
