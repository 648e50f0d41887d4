// A saved search on disk: one JSON object, which begins by saying what it is.

import { FichasError } from "../../games/errors.ts";
import type { Position } from "../../games/position.ts";
import { checkSaved, damagedSearch, type SavedSearch } from "../../solver/shared-search/saved.ts";
import type { Format } from "./kept-file.ts";

const KIND = "search";
const OPENING_BYTES = 256;
const OPENING = /^\s*\{\s*"fichas"\s*:\s*"search"/;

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
    encode: (saved) => `${JSON.stringify({ fichas: KIND, ...saved })}\n`,
    decode(bytes, name) {
      // A file of any format has a checksum.
      return checkSaved(position, { checksum: "", ...parse(bytes, name) }, name);
    },
  };
}
