// Rows by the million, written straight to bytes: joining strings would cost more than solving the deals.

/** Text in words of eight bytes. No word of ASCII is a NaN, so each survives being a double. */
export interface Piece {
  readonly words: Float64Array;
  readonly length: number;
}

const encoder = new TextEncoder();

export function pieceOf(ascii: string): Piece {
  const words = new Float64Array(Math.ceil(ascii.length / 8));
  encoder.encodeInto(ascii, new Uint8Array(words.buffer));
  return { words, length: ascii.length };
}

/** The digits of a whole number, and the bytes that any write may spoil past its end. */
export const MOST_DIGITS = 16;
export const SLACK = 8;

const GROUP = 10_000;
const PAIRS = Uint16Array.from({ length: 100 }, (_, pair) => 0x3030 + ((pair % 10) << 8) + ((pair / 10) | 0));

/** The four digits of a number below `GROUP`, the first in the lowest byte. */
function digitsOf(group: number): number {
  const high = (group / 100) | 0;
  return PAIRS[high] | (PAIRS[group - 100 * high] << 16);
}

/** Like `putNumber`, it returns the offset after what it wrote. */
export function putPiece(view: DataView, at: number, { words, length }: Piece): number {
  for (let word = 0; word < words.length; word++) view.setFloat64(at + 8 * word, words[word], true);
  return at + length;
}

function putGroup(view: DataView, at: number, group: number): number {
  const digits = 1 + +(group > 9) + +(group > 99) + +(group > 999);
  view.setUint32(at, digitsOf(group) >>> (32 - 8 * digits), true);
  return at + digits;
}

export function putNumber(view: DataView, at: number, whole: number): number {
  if (whole < GROUP) return putGroup(view, at, whole | 0);
  const high = Math.floor(whole / GROUP);
  const end = high < GROUP ? putGroup(view, at, high | 0) : putNumber(view, at, high);
  view.setUint32(end, digitsOf((whole - high * GROUP) | 0), true);
  return end + 4;
}
