// Questions to the solver about the position on the table.

import { signal } from "@preact/signals";
import {
  formatDeal,
  LIMITS,
  type Move,
  type SolveOptions,
  type SolveResult,
  solve,
  type Verdict,
} from "../../browser.ts";
import { gameOf, takesDepth } from "../../games/setup.ts";
import { findBlame } from "../model/blame.ts";
import { type Match, withLine } from "../model/match.ts";
import { type Advice, advice, type Job, type Question, run } from "./activity.ts";
import { pause } from "./playback.ts";
import { match, position, release } from "./table.ts";

/** Enough to make most hints lead along a short line, without a wait. */
const HINT_NODES = 500_000;

/** The most moves from the position on the table. */
export const depth = signal<number | undefined>(undefined);

/**
 * The last winning line, by position. Hints keep to it, since the first moves of separate searches
 * could lead round in a circle.
 */
let plan: { readonly deal: unknown; readonly ahead: Map<string, { move: Move; left: number }> } | undefined;

function remember(game: Match, line: readonly Move[]): void {
  const positions = withLine(game, line).positions.slice(game.at);
  const entries = line.map(
    (move, at) => [formatDeal(positions[at]), { move, left: line.length - at }] as const,
  );
  plan = { deal: game.positions[0], ahead: new Map(entries) };
}

function plannedMove({ positions, at }: Match, limit = Infinity): Move | undefined {
  const next = plan?.deal === positions[0] ? plan.ahead.get(formatDeal(positions[at])) : undefined;
  return next && next.left <= limit ? next.move : undefined;
}

async function search(question: Question, game: Match, options: SolveOptions): Promise<SolveResult> {
  const start = game.positions[game.at];
  if (question === "hint" && gameOf(start).objective.hasLowerBound) {
    const quick = await solve(start, { ...options, optimal: true, maxNodes: HINT_NODES });
    if (quick.verdict !== "unknown") return quick;
  }
  return solve(start, { ...options, optimal: question === "optimal" });
}

async function answer(question: Question, game: Match, limits: SolveOptions, job: Job): Promise<Advice> {
  const options = { ...limits, signal: job.signal };
  const limit = limits.depth as number | undefined;
  const planned = question === "hint" && plannedMove(game, limit);
  if (planned) return { kind: "hint", move: planned };

  const onProgress: SolveOptions["onProgress"] = (progress) => job.report({ kind: "solving", progress });
  const result = await search(question, game, { ...options, onProgress });
  if (result.verdict === "won" && question !== "check") remember(game, result.moves);
  if (result.verdict === "won" && question === "hint") return { kind: "hint", move: result.moves[0] };
  if (result.verdict !== "lost" || question !== "check") return { kind: "answer", question, result };

  job.report({ kind: "blaming" });
  async function verdictAt(at: number): Promise<Verdict> {
    // An earlier position also has the moves that were spent since.
    const allowed = limit === undefined ? undefined : limit + game.at - at;
    if (allowed !== undefined && allowed > LIMITS.maxDepth) return "unknown";
    return (await solve(game.positions[at], { ...options, depth: allowed })).verdict;
  }
  return { kind: "answer", question, result, blame: await findBlame(game.at, verdictAt, job.signal) };
}

/** A `patient` search has no budget of positions, and runs until it knows or is stopped. */
export function ask(question: Question, { patient = false } = {}): void {
  const game = match.value;
  const limits = {
    depth: takesDepth(position.value) ? depth.value : undefined,
    maxNodes: patient ? LIMITS.maxInteger : undefined,
  };
  pause();
  release();
  void run({ kind: "solving" }, async (job) => {
    const found = await answer(question, game, limits, job);
    return () => {
      advice.value = found;
      if (found.kind !== "answer" || question === "check" || found.result.moves.length === 0) return;
      match.value = withLine(game, found.result.moves);
    };
  });
}
