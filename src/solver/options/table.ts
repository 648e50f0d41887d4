// Every option of the calls that search. Their types and checks, and the command's flags and help, follow from
// these rows. An option has a row for each meaning. Sizes and rules are declared by the games, and listeners by their calls.

import { DIFFICULTIES } from "../../games/difficulty.ts";
import type { Game } from "../../games/game.ts";
import { LIMITS } from "../../games/limits.ts";
import { GAME_NAMES, gameOf } from "../../games/setup.ts";
import { DEFAULT_BUDGETS } from "../engine/search.ts";
import type { SavedSearch } from "../shared-search/saved.ts";
import {
  abortSignal,
  count,
  type Depth,
  file,
  judgedLater,
  lengths,
  line,
  memory,
  names,
  oneOf,
  onOff,
  seconds,
  share,
  type Value,
} from "./values.ts";

/** The library's functions. `node/solve` is the `solve` of `fichas/node`. */
export type Call =
  | "solve"
  | "node/solve"
  | "solveMany"
  | "analyse"
  | "hint"
  | "certify"
  | "grade"
  | "winnableDeals"
  | "study"
  | "sweep"
  | "readStudyFiles"
  | "mergeStudyFiles"
  | "compare"
  | "runWorker";

export interface Row {
  /** In kebab case, it is the flag. */
  readonly name: string;
  readonly value: Value<unknown>;
  readonly calls: readonly Call[];
  /** The heading and the text of its help. An option without them has no flag. */
  readonly group?: "Deals" | "Search" | "Output";
  readonly help?: string | (() => string);
}

export const PLAYERS = ["random", "greedy"] as const;

const ONE_DEAL = ["solve", "node/solve"] as const;
const SOLVES = [...ONE_DEAL, "solveMany"] as const;
const STUDIES = ["study", "sweep"] as const;
const SEARCHES = [...SOLVES, ...STUDIES, "winnableDeals", "analyse", "hint", "certify", "grade"] as const;

/** "Carril: this. Suma: that", for the games that have something to say. */
function byGame(say: (game: Game) => string | false | undefined): () => string {
  return () =>
    GAME_NAMES.map((game) => gameOf({ game }))
      .flatMap((game) => (say(game) ? `${game.title}: ${say(game)}` : []))
      .join(". ");
}

const forDepths = (help: string): (() => string) => byGame(({ objective }) => objective.fewestMoves && help);
const forResumables = (help: string): (() => string) =>
  byGame(({ objective }) => objective.isResumable && help);
const optimalLines = byGame(({ words }) => words.en.optimalLine);
const countedLines = byGame(({ words }) => `its ${words.en.solution}s`);
const techniques = byGame(({ parts }) => parts.techniques.join(", "));

function usualNodes(): string {
  const { depth, optimal, ...verdict } = DEFAULT_BUDGETS.maxNodes;
  const games = GAME_NAMES.map((game) => `${gameOf({ game }).title} ${verdict[game] / 1e6}M`);
  return `${games.join(", ")}, with --depth ${depth / 1e6}M, with --optimal ${optimal / 1e6}M`;
}

// biome-ignore format: a table
export const OPTIONS = [
  { name: "seed", value: count(0), calls: [...STUDIES, "winnableDeals"],
    group: "Deals", help: "the sequence of deals (default: drawn, and shown)" },
  { name: "index", value: count(0), calls: ["winnableDeals"],
    group: "Deals", help: "the deal's place in that sequence (default: 0)" },
  { name: "count", value: count(0), calls: ["winnableDeals"],
    group: "Deals", help: "how many, from that index on (default: 1)" },
  { name: "difficulty", value: oneOf(DIFFICULTIES), calls: ["winnableDeals"],
    group: "Deals", help: "only winnable deals of this grade" },
  { name: "length", value: lengths, calls: ["winnableDeals"],
    group: "Deals", help: forDepths("only deals whose shortest line is proved this long, like 41, 40..50 or 60..") },
  { name: "unique", value: onOff, calls: ["winnableDeals"],
    group: "Deals", help: (): string => `only deals with one solution. ${countedLines()}` },
  { name: "moves", value: line, calls: ["analyse"],
    group: "Deals", help: "play these first, and find the one that lost the game; - is standard input" },
  { name: "line", value: line, calls: ["hint"] },
  { name: "deals", value: count(1), calls: STUDIES,
    group: "Deals", help: "how many, like 5000 or 1M (default: 1000)" },
  { name: "precision", value: judgedLater<number>("points"), calls: STUDIES,
    group: "Deals", help: "as many as an interval this narrow needs, like 0.05%" },
  { name: "rare", value: onOff, calls: STUDIES,
    group: "Deals", help: "estimate a rate too small to count, to a --precision relative to it (default: 5%)" },
  { name: "shard", value: judgedLater<string>("text"), calls: ["sweep"],
    group: "Deals", help: "like 2/8: only every eighth block of them, from the second; needs --seed" },
  { name: "files", value: judgedLater<readonly string[]>("object"), calls: ["sweep"] },

  { name: "player", value: oneOf(PLAYERS), calls: STUDIES,
    group: "Search", help: "plays each deal once, in place of the search" },
  { name: "optimal", value: onOff, calls: [...SOLVES, "analyse"],
    group: "Search", help: optimalLines },
  { name: "optimal", value: onOff, calls: STUDIES,
    group: "Search", help: (): string => `also chart the optimal lines. ${optimalLines()}` },
  { name: "depth", value: judgedLater<Depth>("depth"), calls: [...SOLVES, "winnableDeals", "hint"],
    group: "Search", help: forDepths("win within so many moves; 2.5x is that many for each tile") },
  { name: "depth", value: judgedLater<Depth>("depth"), calls: ["analyse"],
    group: "Search", help: forDepths("win within so many moves, those of --moves included") },
  { name: "depth", value: judgedLater<Depth | readonly Depth[]>("depths"), calls: STUDIES,
    group: "Search", help: forDepths("the rate within each depth, like 20,30,2.5x,none") },
  { name: "maxNodes", value: count(1), calls: SEARCHES,
    group: "Search", help: (): string => `positions to search for each deal (default: ${usualNodes()})` },
  { name: "maxMemory", value: memory, calls: SEARCHES,
    group: "Search", help: `for each worker, taken only as needed (default: ${DEFAULT_BUDGETS.maxMemory / 2 ** 20}MB)` },
  { name: "timeout", value: seconds, calls: [...SOLVES, "hint", "certify"],
    group: "Search", help: "for each deal, in place of the default --max-nodes" },
  { name: "timeout", value: seconds, calls: ["analyse"],
    group: "Search", help: "for each move, in place of the default --max-nodes" },
  { name: "timeout", value: seconds, calls: STUDIES,
    group: "Search", help: "for the whole run, which ends with the deals so far" },
  { name: "timeout", value: seconds, calls: ["winnableDeals"],
    group: "Search", help: "give up after so long, in place of after a fixed amount of work without a find" },
  { name: "workers", value: count(1, LIMITS.maxWorkers), calls: ["solveMany", ...STUDIES, "winnableDeals", "analyse", "runWorker"],
    group: "Search", help: "threads (default: all cores, as far as a container has memory for them)" },
  { name: "threads", value: count(1, LIMITS.maxThreads), calls: SOLVES,
    group: "Search", help: forResumables("with --optimal, threads on each deal (default: 1)") },
  { name: "knownLine", value: line, calls: ONE_DEAL,
    group: "Search", help: forResumables("a line that wins, or - for standard input; the answer is no longer") },
  { name: "without", value: names, calls: [...SOLVES, ...STUDIES],
    group: "Search", help: (): string => `switch off parts of the search; all leaves the textbook algorithm. ${techniques()}` },
  { name: "resume", value: judgedLater<SavedSearch>("object"), calls: ONE_DEAL },
  { name: "retryUnknown", value: onOff, calls: ["sweep"],
    group: "Search", help: "take up the study file's unknown deals with a larger budget" },
  { name: "retryUnproved", value: onOff, calls: ["sweep"],
    group: "Search", help: "the same for its deals whose best line is not proved" },
  { name: "redis", value: judgedLater<string>("url"), calls: ["sweep"],
    group: "Search", help: "hand the work to each `fichas worker` on this server" },
  { name: "redis", value: judgedLater<string>("url"), calls: ["node/solve"],
    group: "Search", help: forResumables("with --optimal, share the proof among each `fichas worker` on this server") },
  { name: "redis", value: judgedLater<string>("url"), calls: ["runWorker"],
    group: "Search", help: "the server" },
  { name: "signal", value: abortSignal, calls: [...SEARCHES, "runWorker"] },

  { name: "confidence", value: share, calls: [...STUDIES, "readStudyFiles", "mergeStudyFiles", "compare"],
    group: "Output", help: "of the interval (default: 0.95)" },
  { name: "sameRules", value: onOff, calls: ["compare"],
    group: "Output", help: "look for conflicts also among records that name no rules, like those of --each" },
  { name: "countLines", value: onOff, calls: SOLVES,
    group: "Output", help: (): string => `count each deal's solutions. ${countedLines()}` },
  { name: "allLines", value: onOff, calls: SOLVES,
    group: "Output", help: (): string => `and give a line for each, up to ${LIMITS.maxLines}` },
  { name: "grade", value: onOff, calls: SOLVES,
    group: "Output", help: "add each deal's difficulty" },
  { name: "stats", value: onOff, calls: SOLVES,
    group: "Output", help: "add each deal's seconds, and its nodes by stage and by pass" },
  { name: "out", value: file, calls: ["node/solve"],
    group: "Output", help: forResumables("with --optimal, keep the search there, and go on from it") },
  { name: "out", value: file, calls: ["sweep"],
    group: "Output", help: "keep a study file; the same command resumes it" },
  { name: "out", value: file, calls: ["mergeStudyFiles"],
    group: "Output", help: "save the merged study, which `fichas study` can resume" },
  { name: "each", value: file, calls: ["sweep"],
    group: "Output", help: "write a record of each deal, as CSV or (.jsonl) JSON lines" },
  { name: "stats", value: onOff, calls: ["sweep"],
    group: "Output", help: "with --each, add the deal, its rules, line, proof, seconds, and nodes by stage and by pass" },
  { name: "certificate", value: file, calls: ["node/solve"],
    group: "Output", help: "write the evidence, for fichas check; a folder for several deals; .gz compresses" },
] as const satisfies readonly Row[];
