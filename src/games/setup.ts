import { carril } from "./carril/rules.ts";
import { alternatives, badOption, checkInteger } from "./check.ts";
import { FichasError } from "./errors.ts";
import type { Game } from "./game.ts";
import { LIMITS } from "./limits.ts";
import type { GameName, Position, Setup, SetupOptions, Size } from "./position.ts";
import { suma } from "./suma/rules.ts";

const GAMES: Readonly<Record<GameName, Game>> = { carril, suma };

export const SETUP_KEYS: readonly string[] = [
  "game",
  "suits",
  "rows",
  "cols",
  ...Object.values(GAMES).flatMap((game) => game.ruleOptions),
];

export function gameOf({ game }: { readonly game: GameName }): Game {
  if (typeof game !== "string" || !Object.hasOwn(GAMES, game)) {
    throw badOption("game", alternatives(Object.keys(GAMES)), game);
  }
  return GAMES[game];
}

/** Holds each number that is given to its own limit. */
export function checkSizeLimits({ suits, rows, cols }: Omit<SetupOptions, "game">): void {
  if (suits !== undefined) checkInteger("suits", suits, LIMITS.minSuits, LIMITS.maxSuits);
  if (rows !== undefined) checkInteger("rows", rows, 1, LIMITS.maxSide);
  if (cols !== undefined) checkInteger("cols", cols, 1, LIMITS.maxSide);
}

/** Checks a game, size and rules, and derives what is missing. Other keys are ignored. */
export function resolveSetup(options: SetupOptions): Setup {
  const game = gameOf(options ?? {});
  for (const other of Object.values(GAMES)) {
    const foreign = other !== game && other.ruleOptions.find((key) => options[key] !== undefined);
    if (foreign) {
      const rule = foreign.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      throw new FichasError("bad-option", `"${rule}" is a rule of ${other.title}, not of ${game.title}.`);
    }
  }
  checkSizeLimits(options);
  return game.resolve(options);
}

/** Every grid that a set fills in a game, by rising rows and then columns. */
export function fittingSizes(game: GameName, suits: number): Size[] {
  return gameOf({ game }).grids(checkInteger("suits", suits, LIMITS.minSuits, LIMITS.maxSuits));
}

export function setupOf({ cells: _cells, ...setup }: Position): Setup {
  return setup;
}
