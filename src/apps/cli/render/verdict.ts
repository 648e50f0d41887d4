// What `solve` found, in words.

import type { GameName, SolveProgress, SolveResult } from "../../../index.ts";
import { bytes, compact, counted, duration, grouped } from "../../wording/numbers.ts";
import { ablationNames, wordsOf } from "../../wording/setup.ts";
import { listed } from "../../wording/text.ts";
import { bad, good, unsure, wrapped } from "./style.ts";

/** Why the search ended early, and how to let it go on. */
export function shortfall({
  reason,
  maxNodes,
  maxMemory,
  nodes,
}: Pick<SolveResult, "reason" | "maxNodes" | "maxMemory" | "nodes">): string {
  if (reason === "cancelled") return "The search was interrupted.";
  if (reason === "timeout") return "The time ran out; a longer --timeout may settle it.";
  if (reason === "memory")
    return `The ${bytes(maxMemory)} of memory ran out; a larger --max-memory may settle it.`;
  const budget = maxNodes ?? nodes;
  return `The budget of ${counted(budget, "position")} ran out; --max-nodes ${compact(budget * 10)} may settle it.`;
}

function proof({ proof: kind, jam = [] }: SolveResult): string {
  if (kind === "exhausted") return "Proof: the search exhausted every possibility.";
  if (kind === "scan") {
    return "Proof by relaxation (scan): the board does not clear even under a looser rule that lets tiles leave singly.";
  }
  if (jam.length === 0)
    return `Proof by ${kind}: even a looser game, with every real line in it, cannot be won.`;
  const tiles =
    jam.length === 1 ? `the marked tile, ${jam[0]}, jams` : `the marked tiles, ${listed(jam)}, jam`;
  return `Proof by ${kind}: every line gets stuck, or leads to where ${tiles} the board.`;
}

function won(result: SolveResult, askedOptimal: boolean): string[] {
  const { game, length, optimal, lowerBound } = result;
  const { move } = wordsOf({ game });
  if (!length) return [good("Won already.")];
  const verdict = good(`Won in ${counted(length, "move")}.`);
  if (lowerBound === undefined) return [verdict];
  if (optimal) return [`${verdict} No line is shorter.`];
  if (!askedOptimal) return [`${verdict} There may be a shorter line: --optimal looks for it.`];
  return [
    `${verdict} Not proved shortest: a win takes at least ${counted(lowerBound, move)}.`,
    wrapped(shortfall(result)),
  ];
}

/** A deal that is not won may still have a best line. */
function bestLine(result: SolveResult): string[] {
  const { game, length, optimal, upperBound, verdict } = result;
  if (length === null) return [];
  const { move } = wordsOf({ game });
  const removed = counted(length, move);
  if (optimal)
    return [
      length === 0 ? `No ${move} can be removed.` : `The best line removes ${removed}; none removes more.`,
    ];
  const unproved = `The best line found removes ${removed}; another may remove more, but none more than ${upperBound}.`;
  return [wrapped(verdict === "lost" ? `${unproved} ${shortfall(result)}` : unproved)];
}

export function describeResult(result: SolveResult, askedOptimal: boolean): string {
  if (result.verdict === "won") return won(result, askedOptimal).join("\n");
  if (result.verdict === "unknown") {
    return [
      unsure("Unknown: no win was found, and none was ruled out."),
      wrapped(shortfall(result)),
      ...bestLine(result),
    ].join("\n");
  }
  const { depth } = result;
  const verdict =
    typeof depth === "number" ? `No winning line of at most ${counted(depth, "move")} exists.` : "Lost.";
  return [bad(verdict), wrapped(proof(result)), ...bestLine(result)].join("\n");
}

function bounds({ lowerBound, upperBound }: Pick<SolveProgress, "lowerBound" | "upperBound">): string[] {
  if (upperBound !== undefined) return [`upper bound ${upperBound}`];
  return lowerBound ? [`lower bound ${lowerBound}`] : [];
}

function lineCountOf(result: SolveResult): string[] {
  const { game, lineCount, leastLineCount, lines, reason } = result;
  const { solution } = wordsOf({ game });
  const total = lineCount ?? leastLineCount;
  if (!total) return lineCount === null ? [`Its ${solution}s were not counted.`] : [];
  const listed = lines && lines.length < total ? ` The first ${grouped(lines.length)} are listed.` : "";
  if (lineCount) return [`It has ${counted(total, solution)}.${listed}`];
  const why = reason ? shortfall(result) : "That is as far as they are counted.";
  return [wrapped(`It has at least ${counted(total, solution)}.${listed} ${why}`)];
}

/** Its count of lines and its grade, where they were asked for. */
export function describeAppraisal(result: SolveResult): string[] {
  const { difficulty, wins, games = 0 } = result.grade ?? {};
  const graded = difficulty
    ? `Grade: ${difficulty}. A player who never plans ahead wins ${grouped(wins ?? 0)} of ${grouped(games)} games.`
    : "It has no grade.";
  return [...lineCountOf(result), ...(result.grade ? [wrapped(graded)] : [])];
}

/** What `--stats` adds: where the nodes went. */
function breakdown({ stages = {}, passes = [] }: SolveResult): string[] {
  const parts = {
    stage: Object.entries(stages).flatMap(([name, nodes]) => (nodes > 0 ? `${name} ${grouped(nodes)}` : [])),
    pass: passes.map(({ bound, nodes }) => `${grouped(nodes)} at bound ${bound}`),
  };
  return Object.entries(parts).flatMap(([name, items]) =>
    items.length > 0 ? wrapped(`By ${name}: ${items.join("; ")}`) : [],
  );
}

/** The last lines. They repeat the length, which a long list of moves pushes off the screen. */
export function describeEffort(result: SolveResult): string {
  const { game, length, optimal, nodes, seconds } = result;
  const claims = optimal ? ["optimal"] : bounds(result);
  const line = length ? `${[counted(length, wordsOf({ game }).move), ...claims].join(", ")} · ` : "";
  const time = seconds === undefined ? "" : ` in ${duration(seconds)}`;
  const work = [`${line}${counted(nodes, "position")} searched${time}`, ...ablationNames(result)];
  return [work.join(" · "), ...breakdown(result)].join("\n");
}

/** The state of a search that is still running. */
export function describeProgress(game: GameName, progress: SolveProgress): string[] {
  const { verdict, length, nodes, seconds, counted: lines } = progress;
  const counting = lines ? `Counting: ${compact(lines)} so far` : "Counting";
  const state = lines !== undefined ? counting : { won: "Won", lost: "Lost", unknown: "Searching" }[verdict];
  const best = typeof length === "number" ? [`best line ${counted(length, wordsOf({ game }).move)}`] : [];
  return [
    state,
    ...best,
    ...bounds(progress),
    duration(seconds),
    `${compact(nodes)} positions`,
    "Ctrl-C stops",
  ];
}
