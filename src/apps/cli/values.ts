// Readers for the values of options. They check the spelling; the library checks the range.

import { InvalidArgumentError } from "commander";
import { type Depth, LIMITS } from "../../index.ts";

const DECIMAL = String.raw`-?(?:\d+(?:_\d+)*(?:\.\d+)?|\.\d+)`;

/** The number and, in lower case, whatever follows it. */
function split(text: string): readonly [number: string, suffix: string] {
  const [, number = "NaN", suffix = ""] = new RegExp(`^(${DECIMAL}) ?(.*)$`).exec(text.trim()) ?? [];
  return [number.replaceAll("_", ""), suffix.toLowerCase()];
}

function scaled(text: string, units: Readonly<Record<string, number>>, hint: string): number {
  const [number, unit] = split(text);
  const value = Number(number) * (Object.hasOwn(units, unit) ? units[unit] : Number.NaN);
  if (Number.isNaN(value)) throw new InvalidArgumentError(hint);
  return value;
}

const EXPONENTS = new Map(Object.entries({ k: "e3", m: "e6", g: "e9", b: "e9", t: "e12" }));

export function parseCount(text: string): number {
  const [number, suffix] = split(text);
  // An exponent, since 1.1 * 1e6 is not whole.
  const value = /^(e\+?\d+|[kmgbt])?$/.test(suffix)
    ? Number(number + (EXPONENTS.get(suffix) ?? suffix))
    : Number.NaN;
  // 1.000 is one in English, and a thousand in Spanish.
  const isAmbiguous = suffix === "" && /\.\d{3}$/.test(number);
  if (Number.isInteger(value) && !isAmbiguous) return value;
  throw new InvalidArgumentError("Write a whole number, like 7, 1000000, 1_000_000, 1e6 or 1M.");
}

export function parseBytes(text: string): number {
  const units = { "": 1, b: 1, k: 2 ** 10, m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };
  return Math.floor(scaled(text.replace(/([kmgt])i?b$/i, "$1"), units, "Write a size like 512MB or 2GB."));
}

export function parseSeconds(text: string): number {
  return scaled(
    text,
    { "": 1, s: 1, ms: 0.001, m: 60, min: 60, h: 3600 },
    "Write seconds, like 10 or 0.5; or 5m, 2h.",
  );
}

export function parseShare(text: string): number {
  const hint = "Write a share, like 0.99 or 99%.";
  // Rounded, since 99.9 * 0.01 is not 0.999.
  return Number(scaled(text, { "": 1, "%": 0.01 }, hint).toPrecision(15));
}

export function parsePoints(text: string): number {
  // A bare 0.05 could be a share or points, and the two differ ten thousand times in deals.
  if (text.trim().endsWith("%")) return parseShare(text.replace("±", ""));
  throw new InvalidArgumentError("Write percentage points with their sign, like 0.05%.");
}

/** A list of numbers and ranges: 4,7..10. */
export function parseSizes(text: string): number[] {
  return text.split(",").flatMap((item) => {
    const [, from, to = from] = /^\s*(-?\d+)(?:\.\.(\d+))?\s*$/.exec(item) ?? [];
    const count = Number(to) - Number(from) + 1;
    if (!(count >= 1))
      throw new InvalidArgumentError("Write a whole number, a list or a rising range, like 7, 7,8 or 7..10.");
    // The library refuses the end of a range this long.
    return count > LIMITS.maxSide
      ? [Number(from), Number(to)]
      : Array.from({ length: count }, (_, at) => Number(from) + at);
  });
}

export function parseNumber(text: string): number {
  return scaled(text, { "": 1 }, "Write a number, like 0.9.");
}

export function parseDepth(text: string): Depth {
  if (text.trim() === "none") return "none";
  const [number, suffix] = split(text);
  if (suffix === "x") return `${Number(number)}x`;
  try {
    return parseCount(text);
  } catch {
    throw new InvalidArgumentError("A depth is a number of moves (30), moves for each tile (2.5x) or none.");
  }
}

export function parseDepths(text: string): Depth[] {
  return text.split(",").map(parseDepth);
}

/** A list, to which a repeated flag adds. */
export function parseNames(text: string, before: readonly string[] = []): string[] {
  return [...before, ...text.split(",").map((name) => name.trim())];
}
