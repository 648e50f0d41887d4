// The registry of kinds. No other code of the pipeline names one.

import { FichasError } from "../../games/errors.ts";
import { flagWord } from "../../games/words.ts";
import type { Identity, KindFields } from "./identity.ts";
import type { Kind } from "./kind.ts";
import { player } from "./player.ts";
import { rare } from "./rare/kind.ts";
import { resolveSample, type Sample, type SampleOptions } from "./sample.ts";

const KINDS: readonly Kind[] = [player, rare];

export const KIND_KEYS: readonly (keyof KindFields)[] = KINDS.map(({ field }) => field);

const isSet = (value: unknown): boolean => value !== undefined && value !== false;
const flagOf = (option: string): string => (option === "files" ? "A file of deals" : `--${flagWord(option)}`);

/** Nothing for a study of perfect play. */
export function studyKind(fields: KindFields): Kind | undefined {
  return KINDS.find(({ field }) => isSet(fields[field]));
}

/** Only the field that is set, if any is. */
export function kindFields(fields: KindFields): KindFields {
  const kind = studyKind(fields);
  return kind ? { [kind.field]: fields[kind.field] } : {};
}

/** The arguments that ask for this kind. */
export function kindFlags(fields: KindFields): string[] {
  return Object.entries(kindFields(fields)).map(([field, value]) =>
    value === true ? flagOf(field) : `${flagOf(field)} ${value}`,
  );
}

export function checkKindOptions(options: KindFields): void {
  const kind = studyKind(options);
  if (!kind) return;
  const others = KIND_KEYS.filter((key) => key !== kind.field).map((key) => [
    key,
    "each is a study of its own",
  ]);
  for (const [option, why] of [...others, ...Object.entries(kind.refuses)]) {
    if (!isSet(Reflect.get(options, option))) continue;
    throw new FichasError("bad-option", `${flagOf(option)} does not go with ${flagOf(kind.field)}: ${why}.`);
  }
}

/** The identity as the options' kind has it. */
export function ofItsKind(usual: Identity, options: KindFields): Identity {
  const kind = studyKind(options);
  const searches = usual.searches.map((search) => kind?.search?.(search) ?? search);
  const method = kind?.method?.(usual);
  const identity = { ...usual, searches, ...kindFields(options), ...(method && { method }) };
  kind?.check(identity);
  return identity;
}

/** The sample of a study of this kind. */
export function sampleFor(kind: KindFields, options: SampleOptions, before?: Sample): Sample {
  return (studyKind(kind)?.sample ?? resolveSample)(options, before);
}
