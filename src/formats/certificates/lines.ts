// Bytes to lines, and a line of evidence to its letter and numbers.

import { FichasError } from "../../games/errors.ts";
import { type Checker, Rejection } from "../../games/evidence.ts";
import { LIMITS } from "../../games/limits.ts";

const NEWLINE = 10;
/** A space, below which lie the tab and the carriage return. */
const LAST_BLANK = 32;
const NO_EVIDENCE = "it is not a letter and numbers, each after a space";

/** A line is `bytes[start]` up to the line feed at `bytes[end]`. */
export type OnLine = (bytes: Uint8Array, start: number, end: number) => void;

function tooLong(what: string, limit: string): FichasError {
  return new FichasError("limit", `${what} is longer than the limit of ${limit}.`);
}

export class Lines {
  /** Of the line in hand, from 1. */
  number = 1;
  private readonly onLine: OnLine;
  private unfinished: Uint8Array[] = [];
  private unfinishedBytes = 0;
  private total = 0;

  constructor(onLine: OnLine) {
    this.onLine = onLine;
  }

  get isInMidLine(): boolean {
    return this.unfinishedBytes > 0;
  }

  add(chunk: Uint8Array): void {
    this.total += chunk.length;
    if (this.total > LIMITS.maxCertificateBytes)
      throw tooLong("The certificate", `${LIMITS.maxCertificateBytes / 2 ** 30}GB`);
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.checkLength(end - start);
      if (this.isInMidLine) this.finishLine(chunk.subarray(0, end));
      else this.onLine(chunk, start, end);
      this.number++;
      start = end + 1;
    }
    this.checkLength(chunk.length - start);
    if (start < chunk.length) this.unfinished.push(new Uint8Array(chunk.subarray(start)));
    this.unfinishedBytes += chunk.length - start;
  }

  private checkLength(more: number): void {
    if (this.unfinishedBytes + more > LIMITS.maxJsonBytes)
      throw tooLong(`Line ${this.number}`, `${LIMITS.maxJsonBytes / 2 ** 20}MB`);
  }

  private finishLine(tail: Uint8Array): void {
    const line = new Uint8Array(this.unfinishedBytes + tail.length + 1);
    let end = 0;
    for (const part of [...this.unfinished.splice(0), tail]) {
      line.set(part, end);
      end += part.length;
    }
    line[end] = NEWLINE;
    this.unfinishedBytes = 0;
    this.onLine(line, 0, end);
  }
}

/** Reads the numbers that each follow one space, from `at` up to the line's end at `last`, and counts them. */
function readNumbers(bytes: Uint8Array, at: number, last: number, numbers: Int32Array): number {
  // Declared here, they are constants to the compiler even in a bundle.
  const SPACE = 32;
  const MINUS = 45;
  const ZERO = 48;
  const MOST_DIGITS = 9;
  let count = 0;
  let byte = bytes[at];
  while (byte === SPACE && at < last) {
    byte = bytes[++at];
    const sign = byte === MINUS ? -1 : 1;
    if (sign < 0) byte = bytes[++at];
    const first = at;
    let value = 0;
    for (; byte >= ZERO && byte <= ZERO + 9; byte = bytes[++at])
      value = (Math.imul(value, 10) + byte - ZERO) | 0;
    if (at === first || at - first > MOST_DIGITS) throw new Rejection(`number ${count + 1} is malformed`);
    numbers[count++] = Math.imul(sign, value);
  }
  if (at !== last) throw new Rejection(NO_EVIDENCE);
  return count;
}

/** Hands the checker each line's letter and numbers. A blank line says nothing. */
export function evidenceFor(checker: Checker): OnLine {
  let numbers = new Int32Array(0);
  /** Of `numbers`, by length. Making one costs as much as reading a line. */
  let views: Int32Array[] = [];
  return (bytes, start, end) => {
    let last = end;
    while (last > start && bytes[last - 1] <= LAST_BLANK) last--;
    if (last <= start) return;
    if (numbers.length < last - start) [numbers, views] = [new Int32Array(2 * (last - start)), []];
    const count = readNumbers(bytes, start + 1, last, numbers);
    views[count] ??= numbers.subarray(0, count);
    checker.read(String.fromCharCode(bytes[start]), views[count]);
  };
}
