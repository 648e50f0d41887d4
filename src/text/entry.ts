import { FichasError, located } from "../games/errors.ts";
import { LIMITS } from "../games/limits.ts";
import type { DealId, Position } from "../games/position.ts";
import { pastLimit } from "./problems.ts";

/** A deal, or why there is none where one should be. Lines count from 1. */
export type DealEntry = { readonly line: number; readonly id?: DealId } & (
  | { readonly position: Position; readonly error?: undefined }
  | { readonly position?: undefined; readonly error: FichasError }
);

/** An error without a place is put at `line`. Anything but a refusal is thrown again. */
export function refused(line: number, error: unknown): DealEntry {
  if (!(error instanceof FichasError)) throw error;
  return { line: error.problem?.place?.line ?? line, error: located(error, { line }) };
}

export function attempt(line: number, make: () => Position): DealEntry {
  try {
    return { line, position: make() };
  } catch (error) {
    return refused(line, error);
  }
}

export function withId(entry: DealEntry, id: DealId | undefined): DealEntry {
  if (id === undefined) return entry;
  return `${id}`.length > LIMITS.maxIdLength
    ? refused(entry.line, pastLimit("long-id", {}))
    : { ...entry, id };
}
