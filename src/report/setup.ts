// A game, its size and its rules, in words and as flags.

import { type GameName, resolveSetup, type Setup } from "../portable.ts";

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
  { key: "columnSum", value: false, name: "no column sum", flag: "--no-column-sum" },
  { key: "leaveOne", value: true, name: "leave one", flag: "--leave-one" },
  { key: "upright", value: true, name: "upright", flag: "--upright" },
] as const;

export function variantsOf(setup: Setup): (typeof VARIANTS)[number][] {
  return VARIANTS.filter(({ key, value }) => Reflect.get(setup, key) === value);
}

/** The arguments that ask for this setup. */
export function setupArguments(setup: Setup): string {
  const usual = resolveSetup({ game: setup.game });
  const keys = ["suits", "rows", "cols"] as const;
  const size = keys.every((key) => setup[key] === usual[key])
    ? []
    : keys.map((key) => `--${key} ${setup[key]}`);
  return [setup.game, ...size, ...variantsOf(setup).map(({ flag }) => flag)].join(" ");
}
