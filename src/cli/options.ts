// The options that commands share. Their names in camelCase are the library's own.

import { Argument, type Command, Option } from "commander";
import { listed } from "../games/lists.ts";
import { GAME_NAMES, RULES, SETUP_KEYS, takesDepth } from "../games/setup.ts";
import { DEFAULT_BUDGETS, type Depth, type SetupOptions } from "../index.ts";
import { ruleFlag } from "../wording/commands.ts";
import { bytes, compact } from "../wording/numbers.ts";
import { byGame, titleOf } from "../wording/setup.ts";
import { parseBytes, parseCount, parseDepth } from "./values.ts";

export type SetupFlags = Omit<SetupOptions, "game">;

export interface SeedFlags {
  readonly seed?: number;
  readonly index?: number;
}

export interface BudgetFlags {
  readonly maxNodes?: number;
  readonly maxMemory?: number;
  readonly workers?: number;
}

export interface JsonFlag {
  readonly json?: boolean;
}

export interface SolvingFlags extends SetupFlags, SeedFlags, BudgetFlags, JsonFlag {
  readonly depth?: Depth;
}

export function addGame(command: Command, parseSize: (text: string) => unknown = parseCount): void {
  command
    .addArgument(new Argument("<game>", listed(GAME_NAMES, "or")).argParser((game) => game.toLowerCase()))
    .optionsGroup("Size and rules:")
    .option("--suits <n>", "faces run from 0 to n−1; 7 is the double-six set", parseSize)
    .option("--rows <n>", "rows of the grid", parseSize)
    .option("--cols <n>", "columns of the grid", parseSize);
  for (const { name, usual } of new Map(RULES.map((rule) => [rule.name, rule])).values()) {
    // Without its twin, a --no- flag would set the rule for the games that lack it.
    if (usual) command.addOption(new Option(ruleFlag(name, true)).hideHelp());
    command.option(
      ruleFlag(name, !usual),
      byGame(({ rules }) => name in rules && rules[name].unusual[1]),
    );
  }
}

/** The help of an option that only games with depths take. */
export function forDepths(meaning: string): string {
  return byGame((_, game) => takesDepth({ game }) && meaning);
}

export function addSeed(command: Command): Command {
  return command
    .optionsGroup("Deals:")
    .option("--seed <s>", "the sequence of deals (default: drawn, and shown)", parseCount);
}

export function addIndex(command: Command): Command {
  return command.option("--index <i>", "the deal's place in that sequence (default: 0)", parseCount);
}

/** For a command that needs one deal, and draws none. */
export function addOneDeal(command: Command): void {
  addGame(command);
  command.argument("[file]", "holds the deal; - is standard input");
  command
    .optionsGroup("Deals:")
    .option("--seed <s>", "the sequence of deals, in place of a file", parseCount);
  addIndex(command);
}

export function addDepth(command: Command): Command {
  return command.option(
    "--depth <d>",
    forDepths("win within d moves; 2.5x is that many for each tile"),
    parseDepth,
  );
}

export function addBudgets(command: Command): Command {
  const { depth, optimal, ...verdict } = DEFAULT_BUDGETS.maxNodes;
  const usual = GAME_NAMES.map((game) => `${titleOf({ game })} ${compact(verdict[game])}`);
  const nodes = `${usual.join(", ")}, with --depth ${compact(depth)}, with --optimal ${compact(optimal)}`;
  return command
    .option("--max-nodes <n>", `positions to search for each deal (default: ${nodes})`, parseCount)
    .option(
      "--max-memory <size>",
      `for each worker (default: ${bytes(DEFAULT_BUDGETS.maxMemory)})`,
      parseBytes,
    )
    .option("--workers <w>", "threads (default: all cores)", parseCount);
}

export function addJson(command: Command): Command {
  return command.optionsGroup("Output:").option("--json", "one JSON object a line, and nothing else");
}

export function setupFlags(flags: SetupFlags): SetupFlags {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => SETUP_KEYS.some((key) => key === name)));
}

export function budgetFlags({ maxNodes, maxMemory, workers }: BudgetFlags): BudgetFlags {
  return { maxNodes, maxMemory, workers };
}
