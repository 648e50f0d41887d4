// An error's particulars as a sentence for a player, in either language.

import type { Problem, Sentences } from "../games/errors.ts";
import type { Language } from "../games/language.ts";
import { placeName } from "../games/place.ts";
import { PROBLEMS } from "../games/problems.ts";
import { GAME_NAMES } from "../games/setup.ts";
import { PROBLEMS_ES } from "./problems-es.ts";
import { wordsOf } from "./setup.ts";

const SHARED: Readonly<Record<Language, readonly Sentences[]>> = { en: [PROBLEMS], es: [PROBLEMS_ES] };

/** Nothing for a kind that has no sentence. No two games or layers use one kind. */
export function sayProblem(problem: Problem, language: Language): string | undefined {
  const { kind, place } = problem;
  const all = [...SHARED[language], ...GAME_NAMES.map((game) => wordsOf({ game }, language).problems)];
  const sentence = all.find((sentences) => kind in sentences)?.[kind](problem as never);
  if (sentence === undefined) return undefined;
  const text = place ? `${placeName(place, language)}: ${sentence}.` : `${sentence}.`;
  return text[0].toUpperCase() + text.slice(1);
}
