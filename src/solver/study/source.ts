// Where the deals of an assignment come from.

import { FichasError } from "../../games/errors.ts";
import type { Dealer } from "../../games/game.ts";
import { gameOf } from "../../games/setup.ts";
import type { Range } from "./blocks.ts";
import type { Identity } from "./identity.ts";
import type { Source } from "./input.ts";
import { studyKind } from "./kinds.ts";

export interface Deals {
  readonly identity: Identity;
  /** Indices of deals or, where `indices` is given, places in that list. */
  readonly range: Range;
  readonly indices?: readonly number[] | undefined;
  /** In a study of files: those deals, packed. */
  readonly cells?: Uint16Array | undefined;
}

export function cellsOf(
  { identity: { setup }, range, indices }: Deals,
  { shelf, files }: Source,
): Uint16Array {
  if (!shelf) {
    throw new FichasError(
      "study-mismatch",
      `These files overlap, and to merge them some deals of ${files.join(", ")} would have to be played again. ` +
        "Leave out the overlapping file, merge the others with --out, and run their study on that.",
    );
  }
  if (!indices) return shelf.cells(range.first, range.count);
  const size = setup.rows * setup.cols;
  const cells = new Uint16Array(range.count * size);
  for (let at = 0; at < range.count; at++) cells.set(shelf.cells(indices[range.first + at], 1), at * size);
  return cells;
}

/** It takes the numbers of the range. */
export function dealerOf({ identity, range, indices, cells }: Deals): Dealer {
  const { setup, seed } = identity;
  if (cells) {
    const size = setup.rows * setup.cols;
    return (place, out, at) => {
      const from = (place - range.first) * size;
      for (let cell = 0; cell < size; cell++) out[at + cell] = cells[from + cell];
    };
  }
  const byIndex = studyKind(identity)?.dealer?.(identity) ?? gameOf(setup).dealer(setup, seed);
  return indices ? (place, out, at) => byIndex(indices[place], out, at) : byIndex;
}
