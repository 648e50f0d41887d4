// The shape and the arithmetic of data that comes from outside: study files, and the queue.

import * as v from "valibot";
import { LIMITS } from "../../games/limits.ts";
import type { Setup, SetupOptions } from "../../games/position.ts";
import { gameOf, resolveSetup, takesDepth } from "../../games/setup.ts";
import type { Identity, KindFields } from "./identity.ts";
import { checkKindOptions, KIND_KEYS, studyKind } from "./kinds.ts";
import { MOST_LONGEST_LISTED, type OpenGroup, type Tally, unlistedIn } from "./tally.ts";

export const MOST_IN_BLOCK = 2 ** 24;

export const whole = (min = 0, max: number = LIMITS.maxInteger): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const amount: v.GenericSchema<number> = v.pipe(v.number(), v.finite(), v.minValue(0));

/** Checked in one loop, since these lists can be millions long. */
export const wholes = (min = 0, max: number = LIMITS.maxInteger): v.GenericSchema<number[]> =>
  v.custom<number[]>(
    (list) =>
      Array.isArray(list) && list.every((each) => Number.isInteger(each) && each >= min && each <= max),
  );

export const version: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w.+-]{1,32}$/));

/** Complete and possible, and nothing more. */
function isSetup(given: unknown): boolean {
  try {
    const entries = Object.entries(resolveSetup(given as SetupOptions));
    return (
      entries.length === Object.keys(given as object).length &&
      entries.every(([key, value]) => Reflect.get(given as object, key) === value)
    );
  } catch {
    return false;
  }
}

const budget = { maxNodes: v.nullable(whole(1)), maxMemory: whole(LIMITS.minMemory, LIMITS.maxMemory) };
export const search = v.object({
  optimal: v.boolean(),
  depth: v.nullable(whole(0, LIMITS.maxDepth)),
  ...budget,
  without: v.optional(v.array(v.string())),
});

/** Each kind checks its own value, in `isSoundIdentity`. */
const kindEntries = Object.fromEntries(KIND_KEYS.map((key) => [key, v.optional(v.any())])) as Record<
  keyof KindFields,
  v.OptionalSchema<v.AnySchema, undefined>
>;

export const identityEntries = {
  setup: v.custom<Setup>(isSetup),
  seed: whole(),
  input: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))),
  searches: v.pipe(v.array(search), v.minLength(1)),
  ...kindEntries,
  method: v.optional(v.string()),
};

function suitsItsKind(identity: Omit<Identity, "solverVersion">): boolean {
  try {
    const asked = {
      ...identity,
      files: identity.input,
      optimal: identity.searches.some(({ optimal }) => optimal),
    };
    checkKindOptions(asked);
    studyKind(identity)?.check(identity);
    return true;
  } catch {
    return false;
  }
}

/** Depths rise, only the last search is optimal, and only a game that has depths has any. */
export function isSoundIdentity(identity: Omit<Identity, "solverVersion">): boolean {
  const { setup, searches } = identity;
  return (
    suitsItsKind(identity) &&
    searches.every(({ depth, optimal, without = [] }, at) => {
      if (!without.every((name) => name === "all" || gameOf(setup).parts.techniques.includes(name)))
        return false;
      if (depth !== null && !takesDepth(setup)) return false;
      const next = searches[at + 1];
      return !next || (!optimal && depth !== null && depth < (next.depth ?? Infinity));
    })
  );
}

const histogram = (key: RegExp): v.GenericSchema<Record<string, number>> =>
  v.record(v.pipe(v.string(), v.regex(key)), whole(1));

const grades = histogram(/^(0|-?[1-9]\d{0,2}|-1\d{3})$/);
const groupEntries = { ...budget, indices: wholes(), lowerBounds: wholes() };
const retries = v.array(v.object({ ...budget, deals: whole(), decided: whole() }));

export const tallySchema: v.GenericSchema<unknown, Tally> = v.object({
  deals: whole(),
  nodes: amount,
  counts: v.array(
    v.object({
      won: whole(),
      lost: whole(),
      unknown: whole(),
      undecided: v.array(v.object(groupEntries)),
    }),
  ),
  lines: v.object({
    proved: histogram(/^\d{1,10}$/),
    unproved: histogram(/^\d{1,10}:\d{1,10}$/),
    undecided: histogram(/^\d{1,10}$/),
    longest: v.pipe(v.array(v.object({ index: whole(), length: whole() })), v.maxLength(MOST_LONGEST_LISTED)),
    open: v.optional(v.array(v.object({ ...groupEntries, lengths: wholes() })), []),
    retries: v.optional(retries, []),
  }),
  weights: v.optional(v.object({ won: grades, unknown: grades })),
  retries,
});

/** Whether the tally can be that of so many deals under these searches. `holds` knows their indices. */
export function isSoundTally(
  tally: Tally,
  identity: Omit<Identity, "solverVersion">,
  deals: number,
  holds: (index: number) => boolean,
): boolean {
  const { searches } = identity;
  if (tally.deals !== deals || tally.counts.length !== searches.length) return false;
  if (studyKind(identity)?.isSound?.(tally, identity) === false) return false;
  const isSoundGroup = ({ indices, lowerBounds, lengths = indices }: OpenGroup, optimal: boolean): boolean =>
    indices.length > 0 &&
    lengths.length === indices.length &&
    lowerBounds.length === (optimal ? indices.length : 0) &&
    indices.every((index, at) => holds(index) && (at === 0 || indices[at - 1] < index));
  const { optimal } = searches[searches.length - 1];
  return (
    tally.counts.every(
      ({ won, lost, unknown, undecided }, search) =>
        won + lost + unknown === deals &&
        unknown === undecided.reduce((sum, { indices }) => sum + indices.length, 0) &&
        undecided.every((group) => isSoundGroup(group, searches[search].optimal)),
    ) &&
    unlistedIn(tally.lines) >= 0 &&
    tally.lines.open.every((group) => optimal && isSoundGroup(group, optimal))
  );
}

/** The value, or what `refuse` throws when told where the data is wrong. */
export function validated<T>(
  schema: v.GenericSchema<unknown, T>,
  data: unknown,
  refuse: (where: string) => Error,
): T {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  throw refuse((v.getDotPath(issues[0]) ?? "its content").replace(/[^\w. :]/g, "?").slice(0, 80));
}
