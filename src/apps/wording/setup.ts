// A game, its size and its rules, in words.

import {
  describeGame,
  GAME_NAMES,
  type GameName,
  type GameWords,
  type Language,
  type RuleDescription,
  type Setup,
  type Size,
  type StudyResult,
} from "../../index.ts";
import { listed } from "./text.ts";

interface OfGame {
  readonly game: GameName;
}

type Played = Pick<StudyResult, "player">;

export function titleOf(setup: OfGame): string {
  return describeGame(setup.game).title;
}

export function wordsOf(setup: OfGame, language: Language = "en"): GameWords {
  return describeGame(setup.game).words[language];
}

/** The game's rules, each with its value in the setup. */
export function rulesOf(setup: Setup): (RuleDescription & { readonly isOn: boolean })[] {
  return describeGame(setup.game).rules.map((rule) => ({ ...rule, isOn: Reflect.get(setup, rule.name) }));
}

export function unusualRules(setup: Setup): ReturnType<typeof rulesOf> {
  return rulesOf(setup).filter(({ isOn, usual }) => isOn !== usual);
}

/** "Carril: this. Suma: that", for the games that have something to say. */
export function byGame(say: (words: GameWords, game: GameName) => string | false): string {
  return GAME_NAMES.flatMap((game) => {
    const text = say(wordsOf({ game }), game);
    return text ? `${titleOf({ game })}: ${text}` : [];
  }).join(". ");
}

/** The rules that are not as usual. */
export function ruleNames(setup: Setup, language: Language = "en"): string[] {
  return unusualRules(setup).map(({ name }) => wordsOf(setup, language).rules[name].unusual[0]);
}

export function playerNames({ player }: Played): string[] {
  return player ? [`${player} player`] : [];
}

export function ablationNames({ without }: Pick<StudyResult, "without">): string[] {
  return without?.length ? [`without ${listed(without)}`] : [];
}

/** Whatever sets a study apart from the usual one of its size. */
export function variantNames(study: Setup & Played): string[] {
  return [...ruleNames(study), ...playerNames(study)];
}

export function sizeName({ suits, rows, cols }: Size): string {
  return `${suits} suits, ${rows}×${cols}`;
}

/** "Moves": what a chart of lengths counts. */
export function lengthUnit(setup: OfGame, language: Language = "en"): string {
  const { move } = wordsOf(setup, language);
  return `${move[0].toUpperCase()}${move.slice(1)}s`;
}
