// What `JSON.stringify` would write, straight to bytes: a quick deal's record costs more as a string than its search.

import { quoted } from "../quoting.ts";
import { MOST_DIGITS, type Piece, pieceOf, putNumber, putPiece, SLACK } from "./ascii.ts";

const FIRST_BYTES = 1 << 10;
/** From this length on, two native calls beat a loop. */
const LONG_TEXT = 48;
const PLAIN = /^[ !#-[\]-~]*$/;
const MOST_WORDS = 4096;
const [COMMA, QUOTE, LF, OPEN, CLOSE, OPEN_LIST, CLOSE_LIST] = [...',"\n{}[]'].map((sign) =>
  sign.charCodeAt(0),
);
const [NULL, TRUE, FALSE] = ["null", "true", "false"].map(pieceOf);

const encoder = new TextEncoder();

/** Lines that gather until they are taken. */
export class Lines {
  /** In bytes. */
  size = 0;
  protected bytes = new Uint8Array(FIRST_BYTES);
  protected view = new DataView(this.bytes.buffer);

  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.size);
    this.size = 0;
    return taken;
  }

  putText(text: string): void {
    this.makeRoom(3 * text.length);
    this.size += encoder.encodeInto(text, this.bytes.subarray(this.size)).written;
  }

  /** For so many bytes, and then for any number or sign. */
  protected makeRoom(bytes: number): void {
    const needed = this.size + bytes + MOST_DIGITS + SLACK;
    if (needed <= this.bytes.length) return;
    const larger = new Uint8Array(2 * needed);
    larger.set(this.bytes);
    [this.bytes, this.view] = [larger, new DataView(larger.buffer)];
  }
}

interface Member {
  readonly name: string;
  readonly label: Piece;
  /** Its first value. One that never changes, as an option does not, is written with its label in one piece. */
  readonly usual: unknown;
  readonly whole: Piece;
}

const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);

function memberOf(name: string, value: unknown): Member {
  const label = inAscii(`,${JSON.stringify(name)}:`);
  const text = typeof value === "object" ? undefined : JSON.stringify(value);
  const usual = text && text === inAscii(text) ? value : undefined;
  return { name, label: pieceOf(label), usual, whole: pieceOf(usual === undefined ? "" : label + text) };
}

export class JsonLines extends Lines {
  /** The last record's members, by place, which the next mostly shares. */
  private readonly members: Member[] = [];
  private readonly byName = new Map<string, Member>();
  /** The short items of lists, each after its comma: a million lines have only a few hundred moves. */
  private readonly words = new Map<string, Piece>();

  add(record: object, more: object | undefined): void {
    const start = this.size;
    const count = this.putMembers(record, 0);
    if (more) this.putMembers(more, count);
    // Each member began with a comma.
    if (this.size === start) this.putSign(OPEN);
    this.bytes[start] = OPEN;
    this.putSign(CLOSE);
    this.putSign(LF);
  }

  private putMembers(record: object, first: number): number {
    let place = first;
    for (const name in record) {
      const value: unknown = record[name as keyof object];
      if (value === undefined) continue;
      if (this.members[place]?.name !== name) {
        if (!this.byName.has(name)) this.byName.set(name, memberOf(name, value));
        this.members[place] = this.byName.get(name) as Member;
      }
      const { label, usual, whole } = this.members[place++];
      const isUsual = usual !== undefined && value === usual;
      this.putPiece(isUsual ? whole : label);
      if (!isUsual) this.putValue(value);
    }
    return place;
  }

  private putValue(value: unknown): void {
    if (typeof value === "string") this.putString(value);
    else if (Number.isSafeInteger(value) && (value as number) >= 0)
      this.size = putNumber(this.view, this.size, value as number);
    else if (value === null || typeof value === "boolean")
      this.size = putPiece(this.view, this.size, value === null ? NULL : value ? TRUE : FALSE);
    else if (Array.isArray(value)) this.putList(value);
    else this.putText(quoted(value));
  }

  private putList(items: readonly unknown[]): void {
    const start = this.size;
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      const word = typeof item === "string" ? this.wordOf(item) : undefined;
      if (word) this.putPiece(word);
      else {
        this.putSign(COMMA);
        this.putValue(item ?? null);
      }
    }
    if (this.size === start) this.putSign(OPEN_LIST);
    this.bytes[start] = OPEN_LIST;
    this.putSign(CLOSE_LIST);
  }

  private wordOf(text: string): Piece | undefined {
    const known = this.words.get(text);
    if (known || this.words.size === MOST_WORDS || text.length >= LONG_TEXT || !PLAIN.test(text))
      return known;
    this.words.set(text, pieceOf(`,"${text}"`));
    return this.words.get(text);
  }

  private putString(text: string): void {
    if (text.length >= LONG_TEXT && PLAIN.test(text)) {
      this.putSign(QUOTE);
      this.putText(text);
      this.putSign(QUOTE);
      return;
    }
    this.makeRoom(text.length);
    const { bytes } = this;
    let end = this.size;
    bytes[end++] = QUOTE;
    for (let at = 0, { length } = text; at < length; at++) {
      const code = text.charCodeAt(at);
      if (code < 0x20 || code > 0x7e || code === 0x22 || code === 0x5c) {
        this.putText(quoted(text));
        return;
      }
      bytes[end++] = code;
    }
    bytes[end++] = QUOTE;
    this.size = end;
  }

  private putPiece(piece: Piece): void {
    this.makeRoom(piece.length);
    this.size = putPiece(this.view, this.size, piece);
  }

  private putSign(code: number): void {
    this.makeRoom(1);
    this.bytes[this.size++] = code;
  }
}
