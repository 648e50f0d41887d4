// What follows from the table of options: a call's types, its check, and its description for a front end.

import { checkFunction, checkKeys } from "../../games/check.ts";
import { type Call, OPTIONS, type Row } from "./table.ts";
import type { Value, ValueKind } from "./values.ts";

export type OptionsOf<Name extends Call> = {
  readonly [Each in (typeof OPTIONS)[number] as Name extends Each["calls"][number] ? Each["name"] : never]?:
    | (Each["value"] extends Value<infer Type> ? Type : never)
    | undefined;
};

export interface OptionDescription {
  readonly name: string;
  readonly kind: ValueKind;
  readonly choices: readonly string[] | undefined;
  readonly group: string;
  readonly help: string;
}

function rowsOf(...wanted: readonly Call[]): Row[] {
  return OPTIONS.filter(({ calls }: Row) => wanted.some((call) => calls.includes(call)));
}

/** `others` are the call's further keys: its listeners, whose names begin with "on", and those of a setup. */
export function checkOptions(call: Call, options: object, others: readonly string[] = []): void {
  const rows = rowsOf(call);
  checkKeys(options, [...rows.map(({ name }) => name), ...others]);
  for (const { name, value } of rows) {
    const given: unknown = Reflect.get(options, name);
    if (given !== undefined) value.check(name, given);
  }
  for (const name of others) if (/^on[A-Z]/.test(name)) checkFunction(name, Reflect.get(options, name));
}

/** The options of these calls that a person can type. */
export function describeOptions(...calls: readonly Call[]): OptionDescription[] {
  return rowsOf(...calls).flatMap(({ name, value: { kind, choices }, group, help }) =>
    group && help ? { name, kind, choices, group, help: typeof help === "string" ? help : help() } : [],
  );
}
