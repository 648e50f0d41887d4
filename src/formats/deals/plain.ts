// Canonical lines, read from bytes straight into packed cells. This code refuses nothing: a line that it does not
// take, for whatever reason, is left to the full reader.

import { BAR, BLANK_TILE, DOT, SPACE, ZERO } from "../../games/canonical.ts";
import { unpackPosition } from "../../games/deal.ts";
import type { Position, Setup } from "../../games/position.ts";
import { gameOf, sameSetup, setupOf } from "../../games/setup.ts";
import { type Cell, highFirst, pack, turned } from "../../games/tile.ts";

/** Deals of one setup on consecutive lines. `cells` lasts only until more is read. */
export interface DealRun {
  readonly line: number;
  readonly setup: Setup;
  readonly count: number;
  readonly cells: Uint16Array;
  readonly error?: undefined;
}

export const LF = 0x0a;
const CR = 0x0d;
const SLASH = 0x2f;

// A cell as it is written has the code:  | first face: 5 | second face: 5 |, or all ones for a dot.
const CODES = 1 << 10;
const DOT_CODE = CODES - 1;
const codeOf = (cell: Cell): number => (cell ? (cell[0] << 5) | cell[1] : DOT_CODE);

/** In the four bytes of a tile and a space: the bits of its digits, and what carries either out of them past 9. */
const FACES = 0x000f000f;
const PAST_NINE = 0x00060006;

const NOT_PLAIN = -1;
const MOST_CELLS_IN_RUN = 1 << 17;
/** Each is tried in turn on a line, so a file of very many sizes keeps only the latest. */
const MOST_FORMS = 16;

const encoder = new TextEncoder();
/** Room for the text and the cells of any one deal. */
const ONE_LINE = new Uint8Array(4096);
const ONE_LINE_VIEW = new DataView(ONE_LINE.buffer);
const ONE_DEAL = new Uint16Array(1024);

/** The canonical lines of one setup, each after the same prefix. */
class Form {
  readonly setup: Setup;
  readonly prefix: string;
  private readonly prefixBytes: Uint8Array;
  /** By code: the packed cell, the code of its tile whichever way it lies, and whether it is required. */
  private readonly packed = new Int32Array(CODES).fill(NOT_PLAIN);
  private readonly tiles = new Uint16Array(CODES);
  private readonly isRequired = new Uint8Array(CODES);
  private readonly required: number;
  /** By tile: the last attempt that met it. */
  private readonly metIn = new Float64Array(CODES);
  private attempts = 0;

  constructor(setup: Setup, prefix: string) {
    const { positions } = gameOf(setup);
    const { required, others } = positions.dealtCells(setup);
    for (const cell of [...required, ...others].flatMap((each) => [each, each && turned(each)])) {
      this.packed[codeOf(cell)] = pack(positions.canonical(cell));
      this.tiles[codeOf(cell)] = codeOf(cell && highFirst(cell));
    }
    for (const cell of required) this.isRequired[this.tiles[codeOf(cell)]] = 1;
    this.required = required.length;
    this.setup = setupOf(setup);
    this.prefix = prefix;
    this.prefixBytes = encoder.encode(prefix);
  }

  /** Packs the line at `at`, which must have its LF, and returns where the next one starts. */
  read(bytes: Uint8Array, view: DataView, at: number, cells: Uint16Array, to: number): number {
    const { packed, tiles, isRequired, metIn, prefixBytes } = this;
    for (let each = 0; each < prefixBytes.length; each++)
      if (bytes[at++] !== prefixBytes[each]) return NOT_PLAIN;
    const { rows, cols } = this.setup;
    const { length } = bytes;
    const attempt = ++this.attempts;
    let lacking = this.required;
    for (let row = 0; row < rows; row++) {
      if (row > 0 && (bytes[at++] !== SPACE || bytes[at++] !== SLASH || bytes[at++] !== SPACE))
        return NOT_PLAIN;
      for (let col = 0; col < cols; col++) {
        if (col > 0 && bytes[at++] !== SPACE) return NOT_PLAIN;
        let code = DOT_CODE;
        const faces = at + 4 <= length ? view.getInt32(at, true) ^ BLANK_TILE : -1;
        // Nearly every cell has two faces of one digit, and then a space.
        if (((faces | (faces + PAST_NINE)) & ~FACES) === 0) {
          code = ((faces & 0xf) << 5) | (faces >> 16);
          at += 3;
        } else if (bytes[at] === DOT) at++;
        else {
          const first = faceAt(bytes, at);
          if (first < 0) return NOT_PLAIN;
          at += first < 10 ? 1 : 2;
          const second = bytes[at++] === BAR ? faceAt(bytes, at) : NOT_PLAIN;
          if (second < 0) return NOT_PLAIN;
          at += second < 10 ? 1 : 2;
          code = (first << 5) | second;
        }
        const which = tiles[code];
        if (packed[code] === NOT_PLAIN || metIn[which] === attempt) return NOT_PLAIN;
        metIn[which] = attempt;
        lacking -= isRequired[which];
        cells[to++] = packed[code];
      }
    }
    if (lacking > 0 || (rows === 1 && (bytes[at++] !== SPACE || bytes[at++] !== SLASH))) return NOT_PLAIN;
    if (bytes[at] === CR) at++;
    return bytes[at] === LF ? at + 1 : NOT_PLAIN;
  }
}

const isDigit = (digit: number): boolean => digit >>> 0 < 10;

/** From 0 to 19. */
function faceAt(bytes: Uint8Array, at: number): number {
  const digit = bytes[at] - ZERO;
  if (!isDigit(digit)) return NOT_PLAIN;
  const next = bytes[at + 1] - ZERO;
  if (!isDigit(next)) return digit;
  return digit === 1 ? 10 + next : NOT_PLAIN;
}

/** Reads only the forms that the full reader has accepted from the same source, and so that the options allow. */
export class PlainReader {
  /** Where the line after the last run starts. */
  next = 0;
  private readonly forms: Form[] = [];
  private cells: Uint16Array | undefined;

  learn(setup: Setup, prefix: string): void {
    const isKnown = (form: Form): boolean => form.prefix === prefix && sameSetup(form.setup, setup);
    if (!this.forms.some(isKnown) && this.forms.unshift(new Form(setup, prefix)) > MOST_FORMS)
      this.forms.pop();
  }

  /** The position, if the whole text is a line of a known form. */
  positionOf(text: string): Position | undefined {
    const { written } = encoder.encodeInto(text, ONE_LINE);
    ONE_LINE[written] = LF;
    const form = this.forms.find(
      (each) => each.read(ONE_LINE, ONE_LINE_VIEW, 0, ONE_DEAL, 0) === written + 1,
    );
    return form && unpackPosition(form.setup, ONE_DEAL, 0);
  }

  /** The run that starts at `start`, on that line, if any does. `end` follows an LF. */
  read(bytes: Uint8Array, start: number, end: number, line: number): DealRun | undefined {
    this.cells ??= new Uint16Array(MOST_CELLS_IN_RUN);
    const { cells } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (const form of this.forms) {
      const { setup } = form;
      const size = setup.rows * setup.cols;
      let count = 0;
      for (this.next = start; this.next < end && (count + 1) * size <= cells.length; count++) {
        const next = form.read(bytes, view, this.next, cells, count * size);
        if (next === NOT_PLAIN) break;
        this.next = next;
      }
      if (count > 0) return { line, setup, count, cells: cells.subarray(0, count * size) };
    }
    return undefined;
  }
}
