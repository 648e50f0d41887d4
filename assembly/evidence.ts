// The text of a certificate, on its way out. A line is a letter and whole numbers, each after a space.
// A search writes here only if `evidence.isWanted`, and then sets out to prove what the host has claimed.

import { Option, Proof, Verdict } from "./codes";
import { job } from "./job";

const BUFFER_BYTES: usize = 1 << 15;
/** A space, a sign and ten digits. */
const LONGEST_NUMBER: usize = 12;
const BUFFER = memory.data(<i32>BUFFER_BYTES);
/** For each of the core's cells, its number on the board that the claim shows, which may be a reflection. */
export const CELL_NUMBERS = memory.data(256);

/** For each cell, a space and its number:  | 4 bytes: the text | 4: its length | */
const CELL_TEXTS = memory.data(256 * 8, 8);

const NEWLINE: u8 = 10;
const SPACE: u8 = 32;
const MINUS: u8 = 45;
const ZERO: u32 = 48;

/** The host copies the text, and lets its reader catch up before the next slice. */
declare function takeText(address: usize, bytes: usize): void;

export class Evidence {
  /** The claim: what the usual search answered. With no line the length is -1, and with no bound that is 0. */
  verdict: Verdict = Verdict.Unknown;
  length: i32 = -1;
  lowerBound: i32 = 0;
  optimal: bool = false;
  proof: Proof = Proof.None;
  /** A search that ends without this, and with no budget to blame, has contradicted the claim. */
  isComplete: bool = false;
  private size: usize = 0;

  @inline get isWanted(): bool {
    return job.has(Option.Certify);
  }

  reset(): void {
    this.isComplete = false;
    for (let cell = 0; cell < job.cells; cell++) {
      this.size = 0;
      this.number(load<u8>(CELL_NUMBERS + cell));
      store<u32>(CELL_TEXTS + cell * 8, load<u32>(BUFFER));
      store<u32>(CELL_TEXTS + cell * 8, this.size, 4);
    }
    this.size = 0;
  }

  @inline begin(letter: string): void {
    store<u8>(this.reserve(), letter.charCodeAt(0));
    this.size++;
  }

  number(value: i32): void {
    let at = this.reserve();
    store<u8>(at++, SPACE);
    if (value < 0) store<u8>(at++, MINUS);
    let rest: u32 = abs(value);
    for (let above = rest; above >= 10; above /= 10) at++;
    this.size = at + 1 - BUFFER;
    do {
      store<u8>(at--, ZERO + (rest % 10));
      rest /= 10;
    } while (rest);
  }

  /** A cell, counted row by row as in the deal that the solver was given. */
  @inline cell(cell: u32): void {
    store<u32>(this.reserve(), load<u32>(cell * 8, CELL_TEXTS));
    this.size += load<u32>(cell * 8, CELL_TEXTS + 4);
  }

  @inline end(): void {
    store<u8>(this.reserve(), NEWLINE);
    this.size++;
  }

  /** The lines so far prove the claim. */
  complete(): void {
    this.isComplete = true;
    this.flush();
  }

  @inline private reserve(): usize {
    if (this.size > BUFFER_BYTES - LONGEST_NUMBER) this.flush();
    return BUFFER + this.size;
  }

  private flush(): void {
    if (this.size) takeText(BUFFER, this.size);
    this.size = 0;
  }
}

export const evidence = new Evidence();
