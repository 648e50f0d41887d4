// Setups, checked against what the games declare.

import { checkBoolean, checkInteger, refuseOption, show } from "./check.ts";
import type { Game, Rule } from "./game.ts";
import type { SizeOptions } from "./grid.ts";
import { GAMES } from "./index.ts";
import { LIMITS } from "./limits.ts";
import type { GameName, RuleName, Rules, Setup, SetupOptions, Size } from "./position.ts";

export const GAME_NAMES = Object.keys(GAMES) as readonly GameName[];

export interface DeclaredRule extends Rule {
  readonly name: RuleName;
  readonly game: GameName;
}

/** Every rule of every game. */
export const RULES: readonly DeclaredRule[] = GAME_NAMES.flatMap((game) =>
  Object.entries<Rule>(GAMES[game].rules).map(([name, rule]) => ({ ...rule, name: name as RuleName, game })),
);

export const SIZE_KEYS = ["suits", "rows", "cols"] as const;
export const SETUP_KEYS: readonly (keyof SetupOptions)[] = [
  "game",
  ...SIZE_KEYS,
  ...new Set(RULES.map(({ name }) => name)),
];

export function gameOf({ game }: { readonly game: GameName }): Game {
  if (typeof game === "string" && Object.hasOwn(GAMES, game)) return GAMES[game];
  throw refuseOption("unknown-game", { value: show(game), games: GAME_NAMES });
}

export function takesDepth(setup: { readonly game: GameName }): boolean {
  return gameOf(setup).objective.fewestMoves !== undefined;
}

/** The game's rules, each with its value in the setup. */
export function rulesOf(setup: Setup): (DeclaredRule & { readonly isOn: boolean })[] {
  const values: Rules = setup;
  return RULES.filter(({ game }) => game === setup.game).map((rule) => ({
    ...rule,
    isOn: values[rule.name] as boolean,
  }));
}

export function unusualRules(setup: Setup): ReturnType<typeof rulesOf> {
  return rulesOf(setup).filter(({ isOn, usual }) => isOn !== usual);
}

/** Holds each number that is given to its own limit. */
export function checkSizeLimits({ suits, rows, cols }: SizeOptions): void {
  if (suits !== undefined) checkInteger("suits", suits, LIMITS.minSuits, LIMITS.maxSuits);
  if (rows !== undefined) checkInteger("rows", rows, 1, LIMITS.maxSide);
  if (cols !== undefined) checkInteger("cols", cols, 1, LIMITS.maxSide);
}

/** Checks a game, size and rules, and derives what is missing. Other keys are ignored. */
export function resolveSetup(options: SetupOptions): Setup {
  const game = gameOf(options ?? {});
  const rules: Record<string, boolean> = {};
  for (const { name, usual, game: owner } of RULES) {
    if (owner === options.game) rules[name] = checkBoolean(name, options[name], usual);
    else if (options[name] !== undefined && !(name in game.rules)) {
      throw refuseOption("foreign-rule", { rule: name, owner: GAMES[owner].title, game: game.title });
    }
  }
  checkSizeLimits(options);
  return { game: options.game, ...game.sizes.resolve(options, rules), ...rules } as Setup;
}

/** Every grid that a set fills in a game, by rising rows and then columns. */
export function fittingSizes(game: GameName, suits: number): Size[] {
  return gameOf({ game }).sizes.grids(checkInteger("suits", suits, LIMITS.minSuits, LIMITS.maxSuits));
}

/** A position or a result, without its other fields. */
export function setupOf(whole: Setup): Setup {
  const { game, suits, rows, cols } = whole;
  const setup: Record<string, unknown> = { game, suits, rows, cols };
  for (const name in GAMES[game].rules) setup[name] = Reflect.get(whole, name);
  return setup as unknown as Setup;
}

export function sameSetup(a: Setup, b: Setup): boolean {
  if (a.game !== b.game || a.suits !== b.suits || a.rows !== b.rows || a.cols !== b.cols) return false;
  const ours: Rules = a;
  const theirs: Rules = b;
  for (const name in GAMES[a.game].rules)
    if (ours[name as RuleName] !== theirs[name as RuleName]) return false;
  return true;
}
