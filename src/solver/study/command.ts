import { shellWord } from "../../formats/quoting.ts";
import type { Setup } from "../../games/position.ts";
import { unusualRules } from "../../games/setup.ts";
import { flagWord } from "../../games/words.ts";
import { DEFAULT_BUDGETS, SOLVER_VERSION } from "../engine/search.ts";
import { resolveIdentity } from "./identity.ts";
import { kindFlags } from "./kinds.ts";
import { playedIn, type RareResult, type StudyResult } from "./result.ts";
import type { Budget } from "./tally.ts";

const ruleFlags = (setup: Setup): string[] =>
  unusualRules(setup).map(({ name, isOn }) => `--${flagWord(name, isOn)}`);

/** The arguments that ask any command for this game, size and rules. */
function setupArguments(setup: Setup): string {
  const { game, suits, rows, cols } = setup;
  return [`${game} --suits ${suits} --rows ${rows} --cols ${cols}`, ...ruleFlags(setup)].join(" ");
}

function budgetFlags({ maxNodes, maxMemory }: Budget, withNodes: boolean): string[] {
  const memory = maxMemory % 2 ** 20 === 0 ? `${maxMemory / 2 ** 20}MB` : maxMemory;
  return [
    ...(withNodes ? [`--max-nodes ${maxNodes}`] : []),
    ...(maxMemory === DEFAULT_BUDGETS.maxMemory ? [] : [`--max-memory ${memory}`]),
  ];
}

/** Whether the node budget has to be named. Defaults differ by depth, so one number cannot stand for them. */
function hasOwnBudget(result: StudyResult | RareResult): boolean {
  const rows = result.depths ?? [result];
  if (result.maxNodes === null || rows.some(({ maxNodes }) => maxNodes !== result.maxNodes)) return false;
  if (result.solverVersion !== SOLVER_VERSION) return true;
  const depth = rows.map((row) => row.depth);
  const { searches } = resolveIdentity(result, result.seed, {
    depth: depth.map((each) => each ?? null),
    optimal: result.optimal,
  });
  return searches.some(({ maxNodes }) => maxNodes !== result.maxNodes);
}

/** The shell command that gives the result's counts again, under its solver version. */
export function studyCommand(result: StudyResult | RareResult): string {
  const { game, suits, rows, cols, seed, depths, missing = [], retries = [], unprovedRetries = [] } = result;
  // What was stopped early is a whole study of fewer deals.
  const played = playedIn(result);
  const isPrefix = missing.length === 1 && played > 0 && missing[0].from === played && !missing[0].shard;
  const study = [
    "fichas study",
    ...(result.files
      ? [game, ...result.files.map(shellWord), ...ruleFlags(result)]
      : [setupArguments(result)]),
    ...(seed === undefined ? [] : [`--seed ${seed}`]),
    ...(result.files ? [] : [`--deals ${isPrefix ? played : result.requested}`]),
    ...kindFlags(result),
    ...(result.shard ? [`--shard ${result.shard}`] : []),
    ...(depths ? [`--depth ${depths.map(({ depth }) => depth ?? "none").join(",")}`] : []),
    ...(result.optimal ? ["--optimal"] : []),
    ...(result.without ? [`--without ${result.without.join(",")}`] : []),
    ...(result.confidence === 0.95 ? [] : [`--confidence ${result.confidence}`]),
    ...(retries.length + unprovedRetries.length > 0 ? [`--out ${game}-${suits}-${rows}x${cols}.json`] : []),
  ];
  return [
    [...study, ...budgetFlags(result, hasOwnBudget(result))],
    ...retries.map((retry) => [...study, "--retry-unknown", ...budgetFlags(retry, true)]),
    ...unprovedRetries.map((retry) => [...study, "--retry-unproved", ...budgetFlags(retry, true)]),
  ]
    .map((words) => words.join(" "))
    .join(" && ");
}

/** The shell command that takes up one of a seed's deals. */
export function solveCommand(result: StudyResult, index: number, ...more: readonly string[]): string {
  const depth = typeof result.depth === "number" ? [`--depth ${result.depth}`] : [];
  return [
    `fichas solve ${setupArguments(result)} --seed ${result.seed} --index ${index}`,
    ...depth,
    ...more,
  ].join(" ");
}
