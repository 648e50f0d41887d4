// Libraries name a file's type, read its byte-order mark and decode it. Only files without a mark are left
// to us: a deal has so few letters that statistical detectors take Windows-1252 for Japanese or Cyrillic.

import { badDeal, type FileType } from "./problems.ts";

type Libraries = typeof import("magic-bytes.js") &
  typeof import("@exodus/bytes/encoding-lite.js") &
  typeof import("@exodus/bytes/single-byte.js");

/** Loaded with the first bytes, so that a command that reads no file starts without them. */
const libraries = (): Libraries => ({
  ...require("magic-bytes.js"),
  ...require("@exodus/bytes/encoding-lite.js"),
  ...require("@exodus/bytes/single-byte.js"),
});

/** The bytes that `decoderFor` needs. */
export const HEAD_BYTES = 4;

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

/** UTF-16 shows in which of the first bytes are zero. */
const UNMARKED: Readonly<Record<string, string | undefined>> = { "1010": "utf-16le", "0101": "utf-16be" };

export interface Decoder {
  /** Whether a byte of ASCII is always that character. */
  readonly keepsAscii: boolean;
  /** Without a chunk, the end of the file. */
  decode(chunk?: Uint8Array): string;
  /** A whole line of what `decode` gave, as it was meant. */
  settle(line: string, isEnded: boolean): string;
}

/** Throws for a file that is not text. */
export function decoderFor(head: Uint8Array): Decoder {
  const { filetypemime, getBOMEncoding, legacyHookDecode, TextDecoder, windows1252fromString } = libraries();
  const mimes = filetypemime(head).join("\n");
  const type = FILE_TYPES.find(([mime]) => mime.test(mimes))?.[1];
  if (type) throw badDeal("not-text", { type });

  const named = getBOMEncoding(head) ?? UNMARKED[head.subarray(0, HEAD_BYTES).map(Math.sign).join("")];
  // Lines of Windows-1252 get appended to UTF-8 files, with or without their mark.
  const encoding = named === "utf-8" ? undefined : named;
  if (!encoding && head.subarray(0, HEAD_BYTES).includes(0)) throw badDeal("not-text", { type: "binary" });
  const decoder = new TextDecoder(encoding ?? "windows-1252");
  let hasUtf8 = false;
  return {
    keepsAscii: !encoding,
    decode: (chunk) => decoder.decode(chunk, { stream: chunk !== undefined }),
    // Windows-1252 keeps every byte, so a line that is valid UTF-8, or UTF-8 cut short, can be read again as that.
    settle(line, isEnded) {
      if (encoding || !/[^\0-\x7f]/.test(line)) return line;
      const utf8 = legacyHookDecode(windows1252fromString(line));
      const isUtf8 = !(hasUtf8 && !isEnded ? utf8.slice(0, -1) : utf8).includes("\ufffd");
      hasUtf8 ||= isUtf8;
      return isUtf8 ? utf8 : line;
    },
  };
}
