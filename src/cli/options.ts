// The options that commands share. Their names in camelCase are the library's own.

import { Argument, type Command, Option } from "commander";
import { DEFAULT_BUDGETS, type Depth, type SetupOptions } from "../index.ts";
import { bytes, compact } from "../wording/numbers.ts";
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
    .addArgument(new Argument("<game>", "carril or suma").argParser((game) => game.toLowerCase()))
    .optionsGroup("Size and rules:")
    .option("--suits <n>", "faces run from 0 to n−1; 7 is the double-six set", parseSize)
    .option("--rows <n>", "rows of the grid", parseSize)
    .option("--cols <n>", "columns of the grid", parseSize)
    // Declared so that the option stays undefined unless it is given, as Carril needs.
    .addOption(new Option("--column-sum").hideHelp())
    .option("--no-column-sum", "Suma: a foot may not pair with the tile above it")
    .option("--leave-one", "Suma: an odd set is won when one tile is left")
    .option("--upright", "Carril: tiles stand upright, written top|bottom");
}

export function addSeed(command: Command): Command {
  return command
    .optionsGroup("Deals:")
    .option("--seed <s>", "the sequence of deals (default: drawn, and shown)", parseCount);
}

export function addIndex(command: Command): Command {
  return command.option("--index <i>", "the deal's place in that sequence (default: 0)", parseCount);
}

export function addDepth(command: Command): Command {
  return command.option(
    "--depth <d>",
    "Carril: win within d moves; 2.5x is that many for each tile",
    parseDepth,
  );
}

export function addBudgets(command: Command): Command {
  const { suma, carril, depth, optimal } = DEFAULT_BUDGETS.maxNodes;
  const nodes = `Suma ${compact(suma)}, Carril ${compact(carril)}, with --depth ${compact(depth)}, with --optimal ${compact(optimal)}`;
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

export function setupFlags({ suits, rows, cols, columnSum, leaveOne, upright }: SetupFlags): SetupFlags {
  return { suits, rows, cols, columnSum, leaveOne, upright };
}

export function budgetFlags({ maxNodes, maxMemory, workers }: BudgetFlags): BudgetFlags {
  return { maxNodes, maxMemory, workers };
}
