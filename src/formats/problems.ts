// An error's particulars as a sentence for a player, in either language.

import type { Problem, Sentences } from "../games/errors.ts";
import { PROBLEMS } from "../games/problems.ts";
import { PROBLEMS_ES } from "../games/problems-es.ts";
import { GAME_NAMES, gameOf } from "../games/setup.ts";
import type { Language } from "../games/words.ts";
import { placeName } from "../games/words.ts";
import { LINK_PROBLEMS, LINK_PROBLEMS_ES } from "./links/problems.ts";
import { SIDES, TEXT_PROBLEMS } from "./text/problems.ts";
import { TEXT_PROBLEMS_ES } from "./text/problems-es.ts";

/** In place of the library's sentences that name a flag, an option or a file. */
const FOR_PLAYERS: Partial<typeof TEXT_PROBLEMS> & Sentences = {
  "no-deal": () => "there is no deal in the text",
  "second-board": () => "a second board starts here; leave only one",
  "not-utf8": ({ text }) => `${text} has characters that were damaged on their way; type it again`,
  "odd-set": () => "this set has an odd number of tiles, so pairs can never clear the board",
  "lies-flat": ({ text }) => `${text} lies flat, which makes another game; untick the rule of upright tiles`,
  "stands-upright": ({ text }) =>
    `${text} stands upright, which makes another game; tick the rule of upright tiles`,
  "not-as-asked": () => "this deal names another game, size or rule than the one chosen",
  "size-not-as-asked": ({ side, found, expected }) =>
    `this deal has ${found} ${SIDES[side]}, not the ${expected} chosen`,
};

const SHARED: Readonly<Record<Language, readonly Sentences[]>> = {
  en: [FOR_PLAYERS, TEXT_PROBLEMS, LINK_PROBLEMS, PROBLEMS],
  es: [TEXT_PROBLEMS_ES, LINK_PROBLEMS_ES, PROBLEMS_ES],
};

/** Nothing for a kind that has no sentence. No two games or layers use one kind. */
export function describeProblem(problem: Problem, language: Language = "en"): string | undefined {
  const { kind, place } = problem;
  const all = [...SHARED[language], ...GAME_NAMES.map((game) => gameOf({ game }).words[language].problems)];
  const sentence = all.find((sentences) => kind in sentences)?.[kind](problem as never);
  if (sentence === undefined) return undefined;
  const text = place ? `${placeName(place, language)}: ${sentence}.` : `${sentence}.`;
  return text[0].toUpperCase() + text.slice(1);
}
