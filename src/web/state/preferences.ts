import { computed, effect, type Signal, signal } from "@preact/signals";
import type { GameName } from "../../browser.ts";
import type { Words } from "../../games/game.ts";
import type { Language } from "../../games/language.ts";
import { wordsOf } from "../../wording/setup.ts";
import { en } from "../words/en.ts";
import { es } from "../words/es.ts";

const LANGUAGES = { en, es };

/** A choice that is remembered once it is made, where the browser allows storage. */
function remembered<Value extends string>(
  name: string,
  choices: readonly Value[],
  usual: Value,
): Signal<Value> {
  const key = `fichas.${name}`;
  const choice = signal(usual);
  try {
    choice.value = choices.find((each) => each === localStorage.getItem(key)) ?? usual;
  } catch {}
  let saved = choice.value;
  effect(() => {
    if (choice.value === saved) return;
    saved = choice.value;
    try {
      localStorage.setItem(key, saved);
    } catch {}
  });
  return choice;
}

const browserLanguage = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => tag in LANGUAGES);

export const language = remembered<Language>("language", ["en", "es"], (browserLanguage as Language) ?? "en");
export const faces = remembered("faces", ["pips", "numerals"], "pips");
export const words = computed(() => LANGUAGES[language.value]);

export function gameWords(setup: { readonly game: GameName }): Words {
  return wordsOf(setup, language.value);
}
