// Text arrives as UTF-8, as UTF-16 (Notepad, PowerShell, Excel's "Unicode text") or as Windows-1252.

import { FichasError } from "../games/errors.ts";

/** The bytes that `detectEncoding` looks at. */
export const SIGNATURE_BYTES = 4;

const NOT_TEXT: readonly (readonly [signature: string, what: string])[] = [
  ["PK\x03\x04", "a spreadsheet, document or zip archive; save it as CSV or plain text"],
  ["\xd0\xcf\x11\xe0", "an Excel or Word file; save it as CSV or plain text"],
  ["{\\rt", "rich text; save it as plain text"],
  ["%PDF", "a PDF; copy the deal into a text file"],
  ["\x89PNG", "a picture; type the deal into a text file"],
  ["\xff\xd8\xff", "a picture; type the deal into a text file"],
  ["\x1f\x8b", "compressed; unpack it first"],
  ["\xff\xfe\0\0", "UTF-32 text; save it as UTF-8"],
  ["\0\0\xfe\xff", "UTF-32 text; save it as UTF-8"],
];

/** "8-bit" is settled line by line, in `decodeLine`. */
export function detectEncoding(start: Uint8Array): "8-bit" | "utf-16le" | "utf-16be" {
  const head = String.fromCharCode(...start.subarray(0, SIGNATURE_BYTES));
  for (const [signature, what] of NOT_TEXT) {
    if (head.startsWith(signature)) throw new FichasError("bad-deal", `This is ${what}.`);
  }
  if (head.startsWith("\xff\xfe") || /^[^\0]\0[^\0]\0/.test(head)) return "utf-16le";
  if (head.startsWith("\xfe\xff") || /^\0[^\0]\0[^\0]/.test(head)) return "utf-16be";
  if (head.includes("\0"))
    throw new FichasError("bad-deal", "This is not text; save the deal as plain text.");
  return "8-bit";
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Bytes 0x80 to 0x9f, which Node's own decoder gets wrong in some releases. Dashes and quotes live here. */
const WINDOWS_1252 = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

export function decodeLine(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}
