// Rows by the million, written straight to bytes: joining strings would cost more than solving the deals.

/** Text in words of eight bytes. No word of ASCII is a NaN, so each survives being a double. */
export interface Piece {
  readonly words: Float64Array;
  readonly length: number;
}

export function pieceOf(ascii: string): Piece {
  const words = new Float64Array(Math.ceil(ascii.length / 8));
  Buffer.from(words.buffer).write(ascii);
  return { words, length: ascii.length };
}

/** The digits of a whole number, and the bytes that any write may spoil past its end. */
export const MOST_DIGITS = 16;
export const SLACK = 8;

const GROUP = 10_000;
/** The four digits of each number below `GROUP`, the first in the lowest byte. */
const DIGITS = new Uint32Array(GROUP);
for (let number = 0; number < GROUP; number++) {
  for (let rest = number, place = 0; place < 4; place++, rest = (rest / 10) | 0)
    DIGITS[number] = (DIGITS[number] << 8) | (0x30 + (rest % 10));
}

/** Like `putNumber`, it returns the offset after what it wrote. */
export function putPiece(view: DataView, at: number, { words, length }: Piece): number {
  for (let word = 0; word < words.length; word++) view.setFloat64(at + 8 * word, words[word], true);
  return at + length;
}

function putGroup(view: DataView, at: number, group: number): number {
  const digits = 1 + +(group > 9) + +(group > 99) + +(group > 999);
  view.setUint32(at, DIGITS[group] >>> (32 - 8 * digits), true);
  return at + digits;
}

export function putNumber(view: DataView, at: number, whole: number): number {
  if (whole < GROUP) return putGroup(view, at, whole | 0);
  const high = Math.floor(whole / GROUP);
  const end = high < GROUP ? putGroup(view, at, high | 0) : putNumber(view, at, high);
  view.setUint32(end, DIGITS[(whole - high * GROUP) | 0], true);
  return end + 4;
}
