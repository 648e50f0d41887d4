// Questions to the solver about the position on the table.

import {
  FichasError,
  grade,
  LIMITS,
  type Move,
  type Position,
  type SolveOptions,
  type SolveResult,
  solve,
} from "../../browser.ts";
import { gameOf } from "../../games/setup.ts";
import { type Blame, findBlame } from "../model/blame.ts";
import { keepingKnown, knownWin, learn } from "../model/known.ts";
import { type Match, withLine } from "../model/match.ts";
import { type Advice, advice, type Job, type Question, run } from "./activity.ts";
import { pause } from "./playback.ts";
import { depthFor } from "./preferences.ts";
import { match, position, release } from "./table.ts";

/** Enough to make most hints lead along a short line, without a wait. */
const HINT_NODES = 500_000;
/** Each has a memory budget of its own, and a tab has less to spare than a machine. */
const MOST_THREADS = 8;

interface Request {
  readonly question: Question;
  readonly game: Match;
  readonly depth: number | undefined;
  readonly maxNodes: number | undefined;
}

/** On the browser's cores, or on one if it will not run that many workers. */
async function solveOnCores(start: Position, options: SolveOptions): Promise<SolveResult> {
  const threads = Math.min(navigator.hardwareConcurrency || 1, MOST_THREADS);
  try {
    return await solve(start, { ...options, threads });
  } catch (error) {
    if (threads > 1 && error instanceof FichasError && error.code === "run-failed")
      return solve(start, options);
    throw error;
  }
}

async function search(
  question: Question,
  start: Position,
  known: Move[] | undefined,
  options: SolveOptions,
): Promise<SolveResult> {
  const { hasLowerBound, isResumable } = gameOf(start).objective;
  const knownLine = isResumable && known && known.length <= LIMITS.maxKnownLine ? known : undefined;
  const best = { ...options, optimal: true, knownLine };
  if (question === "optimal") return (isResumable ? solveOnCores : solve)(start, best);
  if (question === "hint" && hasLowerBound) {
    const quick = await solve(start, { ...best, maxNodes: HINT_NODES });
    if (quick.verdict !== "unknown") return quick;
  }
  return solve(start, options);
}

/** A game is lost when no win is left at all, so the depth plays no part. */
function blameFor({ game, maxNodes }: Request, { signal, report }: Job): Promise<Blame> {
  report({ kind: "blaming" });
  return findBlame(
    game.at,
    async (at) => (await solve(game.positions[at], { maxNodes, signal })).verdict,
    signal,
  );
}

async function answer(request: Request, job: Job): Promise<Advice> {
  const { question, game, depth, maxNodes } = request;
  const planned = question === "hint" && knownWin(game, depth);
  if (planned) return { kind: "hint", move: planned[0] };

  const start = game.positions[game.at];
  const onProgress: SolveOptions["onProgress"] = (progress) => job.report({ kind: "solving", progress });
  const options = { maxNodes, signal: job.signal, onProgress };
  learn(game);
  const known = knownWin(game, depth);
  const unlimited = depth === undefined || known ? undefined : await solve(start, options);
  const found =
    unlimited?.verdict === "lost" ? unlimited : await search(question, start, known, { ...options, depth });
  const result = keepingKnown(found, game, known);
  if (result.verdict === "won" && question !== "check") learn(withLine(game, result.moves));
  if (result.verdict === "won" && question === "hint") return { kind: "hint", move: result.moves[0] };

  const isLost = (unlimited ?? result).verdict === "lost";
  const blame = isLost && question !== "optimal" ? await blameFor(request, job) : undefined;
  return { kind: "answer", question, result, blame, unlimited: unlimited?.verdict };
}

/** A `patient` search has no budget of positions, and runs until it knows or is stopped. */
export function ask(question: Question, { patient = false } = {}): void {
  const game = match.value;
  const maxNodes = patient ? LIMITS.maxInteger : undefined;
  const request = { question, game, depth: depthFor(position.value), maxNodes };
  pause();
  release();
  void run({ kind: "solving" }, async (job) => {
    const found = await answer(request, job);
    return () => {
      advice.value = found;
      if (found.kind !== "answer" || question === "check" || found.result.moves.length === 0) return;
      match.value = withLine(game, found.result.moves);
    };
  });
}

/** About the deal as it was dealt, whatever has been played since. */
export function askGrade({ patient = false } = {}): void {
  const [dealt] = match.value.positions;
  pause();
  release();
  void run({ kind: "grading" }, async ({ signal }) => {
    const found = await grade(dealt, { maxNodes: patient ? LIMITS.maxInteger : undefined, signal });
    return () => {
      advice.value = { kind: "grade", grade: found };
    };
  });
}
