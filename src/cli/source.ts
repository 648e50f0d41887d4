// The deals that `solve` and `verify` work on: those in a file, or the one that a seed and an index name.

import { deal, FichasError, type GameName, type Position, randomSeed } from "../index.ts";
import { readDealFile } from "../node.ts";
import { type SeedFlags, type SetupFlags, setupFlags } from "./options.ts";

export type Origin = { readonly seed: number; readonly index: number } | { readonly line: number };

export interface GoodDeal {
  readonly origin: Origin;
  readonly position: Position;
}

export interface BadLine {
  readonly line: number;
  readonly error: FichasError;
}

export async function* dealsFrom(
  game: GameName,
  file: string | undefined,
  flags: SetupFlags & SeedFlags,
): AsyncGenerator<GoodDeal | BadLine> {
  if (file === undefined) {
    const origin = { seed: flags.seed ?? randomSeed(), index: flags.index ?? 0 };
    yield { origin, position: deal({ game, ...setupFlags(flags), ...origin }) };
    return;
  }
  if (flags.seed !== undefined || flags.index !== undefined) {
    throw new FichasError(
      "bad-option",
      "Give either a file or --seed and --index: each names a deal of its own.",
    );
  }
  for await (const { line, position, error } of readDealFile(game, file, setupFlags(flags))) {
    yield error ? { line, error } : { origin: { line }, position };
  }
}

/** For work on one deal that the user has in mind. `purpose` opens a sentence that ends in "one deal". */
export async function onlyDeal(
  game: GameName,
  file: string | undefined,
  flags: SetupFlags & SeedFlags,
  purpose: string,
): Promise<GoodDeal> {
  const found: GoodDeal[] = [];
  if (file === undefined && flags.seed === undefined) {
    throw new FichasError(
      "bad-option",
      "Name the deal: give a file, - for standard input, or --seed and --index.",
    );
  }
  for await (const entry of dealsFrom(game, file, flags)) {
    if ("error" in entry) throw entry.error;
    if (found.push(entry) > 1)
      throw new FichasError("bad-deal", `${purpose} one deal, and the file holds more.`);
  }
  return found[0];
}
