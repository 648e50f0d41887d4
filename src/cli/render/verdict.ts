// What `solve` found, in words.

import { listed } from "../../games/lists.ts";
import type { GameName, SolveProgress, SolveResult } from "../../index.ts";
import { bytes, compact, counted, duration } from "../../wording/numbers.ts";
import { wordsOf } from "../../wording/setup.ts";
import { bad, good, unsure, wrapped } from "./style.ts";

/** Why the search ended early, and how to let it go on. */
function shortfall({ reason, maxNodes, maxMemory, nodes }: SolveResult): string {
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
  const { game, length, optimal, verdict } = result;
  if (length === null) return [];
  const { move } = wordsOf({ game });
  const removed = counted(length, move);
  if (optimal)
    return [
      length === 0 ? `No ${move} can be removed.` : `The best line removes ${removed}; none removes more.`,
    ];
  const unproved = `The best line found removes ${removed}; another may remove more.`;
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

/** The last line. It repeats the length, which a long list of moves pushes off the screen. */
export function describeEffort({ game, length, optimal, lowerBound, nodes }: SolveResult): string {
  const bound = optimal ? ", optimal" : lowerBound ? `, lower bound ${lowerBound}` : "";
  const line = length ? `${counted(length, wordsOf({ game }).move)}${bound} · ` : "";
  return `${line}${counted(nodes, "position")} searched`;
}

/** The state of a search that is still running. */
export function describeProgress(
  game: GameName,
  { verdict, length, lowerBound, nodes, seconds }: SolveProgress,
): string[] {
  const state = { won: "Won", lost: "Lost", unknown: "Searching" }[verdict];
  const best = typeof length === "number" ? [`best line ${counted(length, wordsOf({ game }).move)}`] : [];
  const bound = lowerBound ? [`lower bound ${lowerBound}`] : [];
  return [state, ...best, ...bound, duration(seconds), `${compact(nodes)} positions`, "Ctrl-C stops"];
}
