// The deals that commands work on: those in files, or the one that a seed and an index name.

import { accessSync } from "node:fs";
import {
  type DealEntry,
  deal,
  FichasError,
  type GameName,
  type Labels,
  type Move,
  type Position,
  parseMoves,
  randomSeed,
  readDealBatches,
  readMoves,
} from "../../index.ts";
import { fileError, fileSource } from "../../node.ts";
import { type SeedFlags, type SetupFlags, setupFlags } from "./options.ts";

/** `file` is there if there are several. */
export interface Place extends Labels {
  readonly file?: string;
  readonly line: number;
}

export type Origin = { readonly seed: number; readonly index: number } | Place;

export interface GoodDeal {
  readonly origin: Origin;
  readonly position: Position;
}

export interface BadLine {
  readonly origin: Place;
  readonly error: FichasError;
}

/** As many as were read at once. It must be used up before the next is asked for. */
export type DealBatch = Iterable<GoodDeal | BadLine>;

function* placed(entries: Iterable<DealEntry>, file: string | undefined): DealBatch {
  for (const { line, id, seed, index, position, error } of entries) {
    const origin: { -readonly [Key in keyof Place]: Place[Key] } =
      file === undefined ? { line } : { file, line };
    if (id !== undefined) origin.id = id;
    if (seed !== undefined) origin.seed = seed;
    if (index !== undefined) origin.index = index;
    yield error ? { origin, error } : { origin, position };
  }
}

export function checkInputIsReadOnce(names: readonly (string | undefined)[]): void {
  if (names.indexOf("-") !== names.lastIndexOf("-"))
    throw new FichasError("bad-option", "Standard input can be read only once, so give - only once.");
}

/** Reads the value of a flag that takes moves, once their position is known. `-` is standard input. */
export function movesFrom(
  text: string,
  files: readonly (string | undefined)[],
): (position: Position) => Promise<Move[]> {
  checkInputIsReadOnce([text, ...files]);
  return async (position) =>
    text === "-" ? readMoves(position, fileSource(text)) : parseMoves(position, text);
}

/** A slip in the last name should not wait for the deals of the first. */
function checkPresent(files: readonly string[]): void {
  checkInputIsReadOnce(files);
  for (const file of files.filter((name) => name !== "-")) {
    try {
      accessSync(file);
    } catch (error) {
      throw fileError("read", file, error);
    }
  }
}

export async function* dealsFrom(
  game: GameName,
  files: readonly string[],
  flags: SetupFlags & SeedFlags,
): AsyncGenerator<DealBatch> {
  if (files.length === 0) {
    const origin = { seed: flags.seed ?? randomSeed(), index: flags.index ?? 0 };
    yield [{ origin, position: deal({ game, ...setupFlags(flags), ...origin }) }];
    return;
  }
  if (flags.seed !== undefined || flags.index !== undefined) {
    throw new FichasError(
      "bad-option",
      "Give either a file or --seed and --index: each names a deal of its own.",
    );
  }
  const areSeveral = files.length > 1;
  if (areSeveral) checkPresent(files);
  for (const file of files) {
    for await (const entries of readDealBatches(game, fileSource(file), setupFlags(flags)))
      yield placed(entries, areSeveral ? file : undefined);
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
  for await (const batch of dealsFrom(game, file === undefined ? [] : [file], flags)) {
    for (const entry of batch) {
      if ("error" in entry) throw entry.error;
      if (found.push(entry) > 1)
        throw new FichasError("bad-deal", `${purpose} one deal, and the file holds more.`);
    }
  }
  return found[0];
}
