// What a front end needs to know of a game, so that it holds no rule itself.

import type { Rule, Words } from "./game.ts";
import type { GameName, RuleName, Setup, Size } from "./position.ts";
import { gameOf, RULES } from "./setup.ts";
import type { Language } from "./words.ts";

export interface RuleDescription extends Pick<Rule, "usual" | "isNeeded"> {
  /** Its option, and its field in a setup. */
  readonly name: RuleName;
}

export type GameWords = Omit<Words, "problems">;

export interface GameDescription {
  readonly title: string;
  readonly rules: readonly RuleDescription[];
  readonly words: Readonly<Record<Language, GameWords>>;
  readonly tilesPerMove: number;
  /** Whether its moves have a direction. */
  readonly slides: boolean;
  /** Whether a search takes `depth`. */
  readonly takesDepth: boolean;
  /** Whether an optimal line is a shortest one, and results have a `lowerBound`. */
  readonly hasLowerBound: boolean;
  /** Whether the search for an optimal line takes `knownLine`, `threads` and `resume`. */
  readonly isResumable: boolean;
  /** Nothing where it makes no difference how tiles lie. */
  standsUpright(setup: Setup): boolean | undefined;
  /** The options of a study that takes a few seconds. */
  firstStudy(size: Size): { readonly deals: number; readonly optimal: boolean };
}

export function describeGame(game: GameName): GameDescription {
  const { title, words, moves, objective, positions, budgets } = gameOf({ game });
  return {
    title,
    rules: RULES.filter((rule) => rule.game === game).map(({ name, usual, isNeeded }) => ({
      name,
      usual,
      ...(isNeeded && { isNeeded }),
    })),
    words,
    tilesPerMove: moves.tilesPerMove,
    slides: moves.direction !== undefined,
    takesDepth: objective.fewestMoves !== undefined,
    hasLowerBound: objective.hasLowerBound,
    isResumable: objective.isResumable ?? false,
    standsUpright: (setup) => positions.standsUpright?.(setup),
    firstStudy: budgets.firstStudy,
  };
}
