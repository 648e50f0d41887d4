// A game, its size and its rules, in words.

import type { GameName, Setup } from "../library/portable.ts";

interface Wording {
  readonly title: string;
  /** What a line's length counts. */
  readonly move: string;
  /** Whether the optimal line is the shortest, or else the longest. */
  readonly seeksShortest: boolean;
}

export const WORDING: Readonly<Record<GameName, Wording>> = {
  carril: { title: "Carril", move: "move", seeksShortest: true },
  suma: { title: "Suma", move: "pair", seeksShortest: false },
};

/** The rules that depart from the defaults. */
const VARIANTS = [
  { key: "columnSum", value: false, name: "no column sum" },
  { key: "leaveOne", value: true, name: "leave one" },
  { key: "upright", value: true, name: "upright" },
] as const;

export function variantsOf(setup: Setup): (typeof VARIANTS)[number][] {
  return VARIANTS.filter(({ key, value }) => Reflect.get(setup, key) === value);
}

export function ruleNames(setup: Setup): string[] {
  return variantsOf(setup).map(({ name }) => name);
}
