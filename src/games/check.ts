import { type FichasError, refusals } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { PROBLEMS } from "./problems.ts";

export const refuseOption = refusals("bad-option", PROBLEMS);
const pastLimit = refusals("limit", PROBLEMS);

/** A value as an error message quotes it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function badOption(name: string, expected: string, value: unknown): FichasError {
  return refuseOption("bad-value", { name, expected, value: show(value) });
}

export function checkKeys(options: unknown, allowed: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badOption("The options", "an object", options);
  }
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && !allowed.includes(key)) {
      throw refuseOption("unknown-option", { name: show(key), allowed });
    }
  }
}

export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max: number = LIMITS.maxInteger,
): number {
  if (!Number.isInteger(value)) throw badOption(name, "a whole number", value);
  const integer = value as number;
  if (integer < min) throw pastLimit("too-small", { name, limit: min, value: integer });
  if (integer > max) throw pastLimit("too-large", { name, limit: max, value: integer });
  // Turns -0 into 0.
  return integer + 0;
}

export function checkBoolean(name: string, value: unknown, fallback: boolean): boolean {
  if (value === undefined) return fallback;
  if (typeof value !== "boolean") throw badOption(name, "true or false", value);
  return value;
}

export function checkFunction(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== "function") throw badOption(name, "a function", value);
}
