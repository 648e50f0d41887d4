// Reads a study's files of deals, once and before any is played, since its blocks and its identity depend on all of them.

import type { ParseOptions } from "../../formats/deals/position.ts";
import type { FichasError } from "../../games/errors.ts";
import type { DealId, GameName, Setup } from "../../games/position.ts";
import { setupOf } from "../../games/setup.ts";
import { pack } from "../../games/tile.ts";
import type { Input } from "../../solver/study/input.ts";
import { scanDealFile } from "./deal-file.ts";
import { type Spool, SpooledShelf } from "./spool.ts";
import { digestOf } from "./study-format.ts";

export interface BadLine {
  readonly file: string;
  readonly line: number;
  readonly id?: DealId;
  readonly error: FichasError;
}

export interface InputOptions {
  /** Gets each line of `files` that is refused. Reading waits for a promise that it returns. */
  readonly onBadLine?: ((bad: BadLine) => void | Promise<void>) | undefined;
  /** Gets the number of deals read so far. */
  readonly onRead?: ((deals: number) => void) | undefined;
}

interface Reading extends InputOptions {
  readonly game: GameName;
  readonly files: readonly string[];
  readonly parsing: ParseOptions;
  /** Ends the reading early. */
  readonly signal: AbortSignal;
}

export async function readInput(reading: Reading, spool: Spool): Promise<Input> {
  const { game, files, parsing, signal, onBadLine, onRead } = reading;
  const shelves = new Map<string, SpooledShelf>();
  let [deals, bad] = [0, 0];

  function shelve(setup: Setup, cells: Uint16Array, count: number, id?: DealId): void {
    const key = JSON.stringify(setup);
    const shelf = shelves.get(key) ?? new SpooledShelf(setup, spool);
    shelves.set(key, shelf);
    shelf.add(cells, deals, id);
    deals += count;
  }

  for (const file of files) {
    for await (const scanned of scanDealFile(game, file, parsing, signal)) {
      for (const each of scanned) {
        if ("count" in each) shelve(each.setup, each.cells, each.count);
        else if (each.position)
          shelve(setupOf(each.position), new Uint16Array(each.position.cells.map(pack)), 1, each.id);
        else {
          bad++;
          await onBadLine?.({ file, ...each });
        }
      }
      onRead?.(deals);
    }
  }
  const digest = digestOf([...shelves.values()].map((shelf) => shelf.digest()).join());
  return { files, bad, hasIds: spool.hasIds, digest, shelves: [...shelves.values()] };
}
