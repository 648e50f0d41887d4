// Flags, from the library's table of options and from the rules that the games declare.

import { Argument, type Command, Option } from "commander";
import {
  type Call,
  describeGame,
  describeOptions,
  FichasError,
  GAME_NAMES,
  type OptionDescription,
  type OptionsOf,
  type SetupOptions,
} from "../../index.ts";
import { byGame } from "../wording/setup.ts";
import { listed } from "../wording/text.ts";
import * as values from "./values.ts";

export type SetupFlags = Omit<SetupOptions, "game">;
export type SeedFlags = Pick<OptionsOf<"winnableDeals">, "seed" | "index">;

export interface JsonFlag {
  readonly json?: boolean;
}

/** How each kind of value is shown in the help, and read. */
const ARGUMENTS: Record<
  OptionDescription["kind"],
  readonly [shown: string, parse?: (text: string) => unknown]
> = {
  switch: [""],
  count: ["<n>", values.parseCount],
  bytes: ["<size>", values.parseBytes],
  seconds: ["<seconds>", values.parseSeconds],
  share: ["<share>", values.parseShare],
  points: ["<points>", values.parsePoints],
  depth: ["<d>", values.parseDepth],
  depths: ["<list>", values.parseDepths],
  range: ["<range>"],
  choice: ["<name>"],
  names: ["<names>", values.parseNames],
  text: ["<text>"],
  file: ["<file>"],
  url: ["[url]"],
  moves: ["<moves>"],
  object: [""],
};

const RULES = GAME_NAMES.flatMap((game) => describeGame(game).rules);
const SETUP_KEYS = ["suits", "rows", "cols", ...RULES.map(({ name }) => name)];

const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function addFlag(command: Command, { name, kind, choices, group, help }: OptionDescription): void {
  const [shown, parse] = ARGUMENTS[kind];
  const fallback = kind === "url" ? " (default: $FICHAS_REDIS_URL, then $REDIS_URL)" : "";
  const flag = new Option(`--${kebab(name)} ${shown}`.trim(), help + fallback).helpGroup(`${group}:`);
  if (parse) flag.argParser(parse);
  if (choices) flag.choices(choices);
  command.addOption(flag);
}

/** A flag for each option of these calls. */
export function addOptions(command: Command, ...calls: readonly Call[]): Command {
  for (const option of describeOptions(...calls)) addFlag(command, option);
  return command;
}

/** A URL may hold a password, so it can come from the environment. */
export function redisUrl(flag: string | true | undefined): string {
  const url = typeof flag === "string" ? flag : process.env.FICHAS_REDIS_URL || process.env.REDIS_URL;
  if (url !== undefined) return url;
  throw new FichasError(
    "bad-option",
    "Name the server, with --redis redis://host:6379 or in FICHAS_REDIS_URL.",
  );
}

/** The flags that were given, of those that the call takes. */
export function optionsFor<Name extends Call>(call: Name, flags: object): OptionsOf<Name> {
  const given = describeOptions(call).flatMap(({ name, kind }) => {
    const value = Reflect.get(flags, name);
    return value === undefined ? [] : [[name, kind === "url" ? redisUrl(value) : value]];
  });
  return Object.fromEntries(given);
}

export function addGame(command: Command, parseSize: (text: string) => unknown = values.parseCount): void {
  command
    .addArgument(new Argument("<game>", listed(GAME_NAMES, "or")).argParser((game) => game.toLowerCase()))
    .optionsGroup("Size and rules:")
    .option("--suits <n>", "faces run from 0 to n−1; 7 is the double-six set", parseSize)
    .option("--rows <n>", "rows of the grid", parseSize)
    .option("--cols <n>", "columns of the grid", parseSize);
  addRules(command);
}

export function addRules(command: Command): void {
  for (const { name, usual } of new Map(RULES.map((rule) => [rule.name, rule])).values()) {
    // Without its twin, a --no- flag would set the rule for the games that lack it.
    if (usual) command.addOption(new Option(`--${kebab(name)}`).hideHelp());
    command.option(
      `--${usual ? "no-" : ""}${kebab(name)}`,
      byGame(({ rules }) => name in rules && rules[name].unusual[1]),
    );
  }
}

/** The flags that name one deal of a seed. */
export function addSeed(command: Command): void {
  for (const option of describeOptions("winnableDeals"))
    if (option.name === "seed" || option.name === "index") addFlag(command, option);
}

/** For a command that needs one deal, and draws none. */
export function addOneDeal(command: Command): void {
  addGame(command);
  command.argument("[file]", "holds the deal, in place of --seed; - is standard input");
  addSeed(command);
}

export function addJson(command: Command): Command {
  return command.optionsGroup("Output:").option("--json", "one JSON object a line, and nothing else");
}

export function setupFlags(flags: SetupFlags): SetupFlags {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => SETUP_KEYS.includes(name)));
}

/** The closing section of a command's help. */
export function examples(...rows: readonly (readonly [args: string, purpose: string])[]): string {
  return `\nExamples:\n${rows.map(([args, purpose]) => `  # ${purpose}\n  fichas ${args}`).join("\n\n")}`;
}
