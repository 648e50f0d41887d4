// The kinds of value that options take. A front end picks a parser by `kind`; `check` is the only judge.

import { badOption, checkBoolean, checkInteger } from "../../games/check.ts";
import { FichasError } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import type { Move } from "../../games/position.ts";
import { listed } from "../../games/words.ts";

export type ValueKind =
  | "switch"
  | "count"
  | "bytes"
  | "seconds"
  | "share"
  | "points"
  | "depth"
  | "depths"
  | "range"
  | "choice"
  | "names"
  | "text"
  | "file"
  | "url"
  | "moves"
  /** Only a program can give it. */
  | "object";

export interface Value<Type> {
  readonly kind: ValueKind;
  readonly choices?: readonly string[];
  check(name: string, value: unknown): Type;
}

/** A number of moves, so many for each tile on the board ("2.5x"), or no limit. */
export type Depth = number | `${number}x` | "none" | null;

function valueWhere<Type>(kind: ValueKind, expected: string, holds: (value: never) => boolean): Value<Type> {
  return {
    kind,
    check(name, value) {
      if (holds(value as never)) return value as Type;
      throw badOption(name, expected, value);
    },
  };
}

/** For a value whose meaning depends on the game, the position or the kind of study, which then judges it. */
export function judgedLater<Type>(kind: ValueKind): Value<Type> {
  return { kind, check: (_, value) => value as Type };
}

export const onOff: Value<boolean> = {
  kind: "switch",
  check: (name, value) => checkBoolean(name, value, false),
};

export function count(least: number, most?: number): Value<number> {
  return { kind: "count", check: (name, value) => checkInteger(name, value, least, most) };
}

export function oneOf<Name extends string>(choices: readonly Name[]): Value<Name> {
  const isChoice = (value: Name): boolean => choices.includes(value);
  return { ...valueWhere<Name>("choice", listed(choices, "or"), isChoice), choices };
}

export const names: Value<readonly string[]> = valueWhere(
  "names",
  "a list of names",
  (list: unknown) => Array.isArray(list) && list.every((name) => typeof name === "string"),
);

export const seconds: Value<number> = valueWhere(
  "seconds",
  "a number of seconds above 0",
  (value: number) => Number.isFinite(value) && value > 0,
);

export const share: Value<number> = valueWhere(
  "share",
  "between 0 and 1, like 0.95",
  (value: unknown) => typeof value === "number" && value > 0 && value < 1,
);

export const file: Value<string> = valueWhere(
  "file",
  "the name of a file",
  (path: unknown) => typeof path === "string" && path !== "" && path !== "-" && !path.includes("\0"),
);

export const abortSignal: Value<AbortSignal> = valueWhere(
  "object",
  "an AbortSignal",
  (signal: AbortSignal | null) => typeof signal?.addEventListener === "function",
);

export const line: Value<readonly Move[]> = {
  kind: "moves",
  check(name, moves) {
    if (!Array.isArray(moves)) throw badOption(name, "a list of moves (parseMoves reads text)", moves);
    checkInteger(`The number of moves in ${name}`, moves.length, 0, LIMITS.maxKnownLine);
    return moves;
  },
};

/** One number of moves, or a range of them with either end open: 40, "40..50", "60..", or [40, 50]. */
export type Lengths = number | `${number | ""}..${number | ""}` | readonly [least: number, most: number];

export function rangeOf(name: string, given: unknown): [least: number, most: number] {
  const [text, from, dots, to] =
    /^\s*(\d*)(\.\.)?(\d*)\s*$/.exec(typeof given === "string" ? given : "?") ?? [];
  const ends =
    text && (from || to) ? [Number(from), dots ? Number(to || Infinity) : Number(from)] : [given].flat();
  const [least, most = least] = ends;
  if (ends.length > 2 || typeof least !== "number" || typeof most !== "number" || least > most)
    throw badOption(name, "a number of moves or a rising range, like 41 or 40..50", given);
  const checked = (end: number): number => checkInteger(name, end, 0, LIMITS.maxDepth);
  return [checked(least), most === Infinity ? most : checked(most)];
}

export const lengths: Value<Lengths> = {
  kind: "range",
  check: (name, value) => rangeOf(name, value),
};

export const memory: Value<number> = {
  kind: "bytes",
  check(name, value) {
    if (!Number.isInteger(value)) throw badOption(name, "a whole number of bytes", value);
    const bytes = value as number;
    if (bytes >= LIMITS.minMemory && bytes <= LIMITS.maxMemory) return bytes;
    const range = `${LIMITS.minMemory / 2 ** 20}MB to ${LIMITS.maxMemory / 2 ** 30}GB`;
    const given = bytes % 2 ** 20 === 0 ? `${bytes / 2 ** 20}MB` : `${bytes} bytes`;
    throw new FichasError("limit", `The memory for each worker must be from ${range}, not ${given}.`);
  },
};
