// A game, its size and its rules, in words.

import type { Words } from "../games/game.ts";
import { gridName } from "../games/grid.ts";
import type { Language } from "../games/language.ts";
import type { GameName, Setup, Size } from "../games/position.ts";
import { GAME_NAMES, gameOf, unusualRules } from "../games/setup.ts";
import type { KindFields } from "../study/identity.ts";

interface OfGame {
  readonly game: GameName;
}

export function titleOf(setup: OfGame): string {
  return gameOf(setup).title;
}

export function wordsOf(setup: OfGame, language: Language = "en"): Words {
  return gameOf(setup).words[language];
}

/** "Carril: this. Suma: that", for the games that have something to say. */
export function byGame(say: (words: Words, game: GameName) => string | false): string {
  return GAME_NAMES.flatMap((game) => {
    const text = say(wordsOf({ game }), game);
    return text ? `${titleOf({ game })}: ${text}` : [];
  }).join(". ");
}

/** The rules that are not as usual. */
export function ruleNames(setup: Setup, language: Language = "en"): string[] {
  return unusualRules(setup).map(({ name }) => wordsOf(setup, language).rules[name].unusual[0]);
}

export function playerNames({ player }: KindFields): string[] {
  return player ? [`${player} player`] : [];
}

/** Whatever sets a study apart from the usual one of its size. */
export function variantNames(study: Setup & KindFields): string[] {
  return [...ruleNames(study), ...playerNames(study)];
}

export function sizeName(size: Size): string {
  return `${size.suits} suits, ${gridName(size)}`;
}

/** "Moves": what a chart of lengths counts. */
export function lengthUnit(setup: OfGame, language: Language = "en"): string {
  const { move } = wordsOf(setup, language);
  return `${move[0].toUpperCase()}${move.slice(1)}s`;
}
