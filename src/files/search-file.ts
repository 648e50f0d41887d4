// A saved search on disk: one JSON object, whose checksum covers all that follows it.

import { createHash } from "node:crypto";
import { FichasError } from "../games/errors.ts";
import type { Position } from "../games/position.ts";
import { checkSaved, damagedSearch, type SavedSearch, SEARCH_FORMAT } from "../runtime/saved-search.ts";
import type { Format } from "./kept-file.ts";

const KIND = "search";
const OPENING_BYTES = 256;
const OPENING = /^\s*\{\s*"fichas"\s*:\s*"search"/;

function checksumOf(saved: object): string {
  return createHash("sha256").update(JSON.stringify(saved)).digest("hex");
}

function opensLike(start: Uint8Array): boolean {
  return OPENING.test(new TextDecoder().decode(start.subarray(0, OPENING_BYTES)));
}

function parse(bytes: Uint8Array, name: string): Record<string, unknown> {
  if (!opensLike(bytes)) {
    const what = `${bytes.length === 0 ? "empty, and so " : ""}not a saved search`;
    throw new FichasError("bad-saved-search", `${name} is ${what}, as \`fichas solve --out\` writes them.`);
  }
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damagedSearch(name, "it is cut short, or is not JSON");
  }
}

/** The files of this position's search. Any other is refused. */
export function searchFormat(position: Position): Format<SavedSearch> {
  return {
    opensLike,
    encode: (saved) => `${JSON.stringify({ fichas: KIND, checksum: checksumOf(saved), ...saved })}\n`,
    decode(bytes, name) {
      const { fichas: _kind, checksum, ...saved } = parse(bytes, name);
      // A later format may be summed in another way.
      if (saved.format === SEARCH_FORMAT && checksum !== checksumOf(saved)) {
        throw damagedSearch(name, "its content does not match its checksum");
      }
      return checkSaved(position, saved, name);
    },
  };
}
