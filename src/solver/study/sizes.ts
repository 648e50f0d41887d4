// The sizes of a sweep.

import { badOption } from "../../games/check.ts";
import { FichasError } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import type { Setup, SetupOptions } from "../../games/position.ts";
import { resolveSetup, SETUP_KEYS } from "../../games/setup.ts";

export type SweepSizes = Omit<SetupOptions, "suits" | "rows" | "cols"> & {
  readonly [key in "suits" | "rows" | "cols"]?: number | readonly number[] | undefined;
};

/** A combination that is no board, with the sizes that were given for it. */
export interface Skipped {
  readonly suits?: number | undefined;
  readonly rows?: number | undefined;
  readonly cols?: number | undefined;
  readonly code: "bad-size" | "odd-set";
  readonly message: string;
}

function choices(options: SweepSizes, key: "suits" | "rows" | "cols"): (number | undefined)[] {
  const values = [...new Set([options[key]].flat())];
  if (values.length > 0 && values.length <= LIMITS.maxSide) return values;
  throw badOption(key, `a number, or a list of 1 to ${LIMITS.maxSide} of them`, options[key]);
}

/** Every combination that fits, once, and those that do not. Throws if none does. */
export function resolveSizes(options: SweepSizes): { setups: Setup[]; skipped: Skipped[] } {
  const setups = new Map<string, Setup>();
  const skipped: Skipped[] = [];
  for (const suits of choices(options, "suits")) {
    for (const rows of choices(options, "rows")) {
      for (const cols of choices(options, "cols")) {
        try {
          const setup = resolveSetup({ ...options, suits, rows, cols });
          setups.set(JSON.stringify(setup), setup);
        } catch (error) {
          const { code, message } = error as FichasError;
          if (code !== "bad-size" && code !== "odd-set") throw error;
          skipped.push({ suits, rows, cols, code, message });
        }
      }
    }
  }
  if (setups.size > 0) return { setups: [...setups.values()], skipped };
  const [{ code, message }] = skipped;
  throw new FichasError(
    code,
    skipped.length > 1 ? `None of the ${skipped.length} sizes fits. ${message}` : message,
  );
}

/** The game and rules to read files by, and the size that their deals must have, as far as one is given. */
export function sizeForFiles(options: SweepSizes): SetupOptions {
  const asked = SETUP_KEYS.map((key) => {
    const values = [options[key]].flat();
    if (values.length === 1) return [key, values[0]];
    throw badOption(key, "a single number beside files, whose deals have their own sizes", options[key]);
  });
  return Object.fromEntries(asked.filter(([, value]) => value !== undefined));
}
