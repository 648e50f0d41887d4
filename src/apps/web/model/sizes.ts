// The choices of the parameters form, all of them asked of the library.

import {
  FichasError,
  fittingSizes,
  type GameName,
  LIMITS,
  type Position,
  parseDeal,
  resolveSetup,
  type Setup,
  type Size,
} from "../../../browser.ts";
import { rulesOf, unusualRules } from "../../wording/setup.ts";

export function suitChoices(game: GameName): number[] {
  const all = Array.from(
    { length: LIMITS.maxSuits - LIMITS.minSuits + 1 },
    (_, order) => LIMITS.minSuits + order,
  );
  return all.filter((suits) => fittingSizes(game, suits).length > 0);
}

export function rowChoices({ game, suits }: Setup): number[] {
  return [...new Set(fittingSizes(game, suits).map(({ rows }) => rows))];
}

/** Where the rows fix the columns, every width is offered, and choosing one changes the rows. */
export function colChoices({ game, suits, rows }: Setup): number[] {
  const sizes = fittingSizes(game, suits);
  const beside = sizes.filter((size) => size.rows === rows);
  return [...new Set((beside.length > 1 ? beside : sizes).map(({ cols }) => cols))].sort((a, b) => a - b);
}

/** The setup with one number changed, and the others as near to what they were as will fit. */
export function resized(setup: Setup, key: keyof Size, value: number): Setup {
  const wanted = { ...setup, [key]: value };
  const { game, suits, rows, cols } = wanted;
  const distance = (size: Size): number =>
    Math.abs(Math.log(size.rows / rows)) + Math.abs(Math.log(size.cols / cols));
  const [nearest] = fittingSizes(game, suits)
    .filter((size) => size[key] === value)
    .sort((a, b) => distance(a) - distance(b));
  const needs = rulesOf(setup).flatMap(({ name, isNeeded }) => (isNeeded ? [[name, isNeeded(suits)]] : []));
  return resolveSetup({ ...setup, ...nearest, ...Object.fromEntries(needs) });
}

/** A pasted deal under the rules that were chosen. One that some sets need is on just if this set does. */
export function pastedDeal(setup: Setup, text: string): Position {
  // The usual rules are left unsaid, so that a text may name its own.
  const chosen = unusualRules(setup).flatMap(({ name, isOn, isNeeded }) => (isNeeded ? [] : [[name, isOn]]));
  try {
    return parseDeal(setup.game, text, Object.fromEntries(chosen));
  } catch (error) {
    if (!(error instanceof FichasError && error.code === "odd-set")) throw error;
    const needed = rulesOf(setup).flatMap(({ name, isNeeded }) => (isNeeded ? [[name, true]] : []));
    return parseDeal(setup.game, text, Object.fromEntries([...chosen, ...needed]));
  }
}
