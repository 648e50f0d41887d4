import { computed, effect, type Signal, signal } from "@preact/signals";
import {
  DIFFICULTIES,
  describeGame,
  type GameName,
  type GameWords,
  type Language,
  LIMITS,
} from "../../../browser.ts";
import { wordsOf } from "../../wording/setup.ts";
import { readWhole } from "../model/numbers.ts";
import { en } from "../words/en.ts";
import { es } from "../words/es.ts";
import { store, stored } from "./storage.ts";

const LANGUAGES = { en, es };

/** A choice that is remembered once it is made. A change to what a name holds needs a new name. */
function remembered<Value>(name: string, read: (text: string | null) => Value): Signal<Value> {
  const choice = signal(read(stored("localStorage", name)));
  let saved = choice.value;
  effect(() => {
    if (choice.value === saved) return;
    saved = choice.value;
    store("localStorage", name, String(saved ?? ""));
  });
  return choice;
}

const browserLanguages = navigator.languages.map((tag) => tag.split("-")[0]);

export const language = remembered(
  "language",
  (text) =>
    ([text, ...browserLanguages].find((tag) => tag && Object.hasOwn(LANGUAGES, tag)) ?? "en") as Language,
);
export const faces = remembered("faces", (text) => (text === "numerals" ? text : "pips"));
export const winnableOnly = remembered("v1.winnableOnly", (text) => text === "true");
export const difficulty = remembered("v1.difficulty", (text) => DIFFICULTIES.find((name) => name === text));
/** Only a winnable deal has a difficulty. */
export const dealsWinnable = computed(() => winnableOnly.value || difficulty.value !== undefined);
export const depth = remembered("v1.depth", (text) => readWhole(text ?? "", "en", 0, LIMITS.maxDepth));
export const words = computed(() => LANGUAGES[language.value]);

export function gameWords(setup: { readonly game: GameName }): GameWords {
  return wordsOf(setup, language.value);
}

/** The most moves from the position on the table, in a game that has depths. */
export function depthFor(setup: { readonly game: GameName }): number | undefined {
  return describeGame(setup.game).takesDepth ? depth.value : undefined;
}
