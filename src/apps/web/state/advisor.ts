// Questions to the solver about the position on the table.

import {
  analyse,
  type Blame,
  DEFAULT_BUDGETS,
  describeGame,
  FichasError,
  grade,
  hint,
  isWon,
  LIMITS,
  type Move,
  type Position,
  type SolveOptions,
  type SolveResult,
  solve,
} from "../../../browser.ts";
import { type Match, withLine } from "../model/match.ts";
import { type Advice, advice, type Found, type Job, type Question, run } from "./activity.ts";
import { pause } from "./playback.ts";
import { depthFor } from "./preferences.ts";
import { match, position, release } from "./table.ts";

/** Each has a memory budget of its own, and a tab has less to spare than a machine. */
const MOST_THREADS = 8;

interface Request {
  readonly question: Question;
  readonly game: Match;
  readonly depth: number | undefined;
  readonly maxNodes: number | undefined;
}

/** By deal: the line of its last hint. */
const hinted = new WeakMap<Position, readonly Move[]>();

const NO_LINE = { moves: [], length: null, optimal: false };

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

/** The moves that could be redone, if they win within the depth. */
function winAhead({ game: { positions, moves, at }, depth = Infinity }: Request): Move[] | undefined {
  return isWon(positions[moves.length]) && moves.length - at <= depth ? moves.slice(at) : undefined;
}

/** Its line is never worse than the moves that could be redone, which it will replace. */
async function search(
  request: Request,
  options: Pick<SolveOptions, "maxNodes" | "signal" | "onProgress">,
): Promise<Found> {
  const { question, game, depth } = request;
  const [dealt, start, known] = [game.positions[0], game.positions[game.at], winAhead(request)];
  if (question === "hint") {
    const { line, ...found } = await hint(start, { ...options, depth, line: known ?? hinted.get(dealt) });
    if (line.length > 0) hinted.set(dealt, line);
    return { ...NO_LINE, ...found, moves: line, depth: depth ?? null };
  }
  const { isResumable } = describeGame(start.game);
  if (known && !isResumable) return { verdict: "won", moves: known, length: known.length, optimal: true };
  const optimal = question === "optimal";
  const knownLine = known && known.length <= LIMITS.maxKnownLine ? known : undefined;
  const result = await (optimal && isResumable ? solveOnCores : solve)(start, {
    ...options,
    depth,
    optimal,
    knownLine,
  });
  // Of two lines that do not win, the longer gets further.
  const ahead = game.moves.slice(game.at);
  const isFurther = result.verdict !== "won" && result.length !== null && ahead.length >= result.length;
  return isFurther ? { ...result, moves: ahead, length: ahead.length } : result;
}

/** A game is lost when no win is left at all, so the depth plays no part. */
async function blameFor({ game, maxNodes }: Request, { signal, report }: Job): Promise<Blame> {
  if (game.at === 0) return { losingMove: null, lastWon: null, firstLost: 0 };
  report({ kind: "blaming" });
  const options = { moves: game.moves.slice(0, game.at), maxNodes, signal, workers: 1 };
  const { losingMove = null, lastWon = null, firstLost } = await analyse(game.positions[0], options);
  return { losingMove, lastWon, firstLost: firstLost ?? game.at };
}

async function answer(request: Request, job: Job): Promise<Advice> {
  const { question, game, depth, maxNodes } = request;
  const onProgress: SolveOptions["onProgress"] = (progress) => job.report({ kind: "solving", progress });
  const options = { maxNodes, signal: job.signal, onProgress };
  const found = await search(request, options);
  if (found.verdict === "won" && question === "hint") return { kind: "hint", move: found.moves[0] };

  const mayWinLater = depth !== undefined && found.verdict !== "won";
  const unlimited = mayWinLater ? await solve(game.positions[game.at], options) : undefined;
  const result = unlimited?.verdict === "lost" ? unlimited : found;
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

/** Lengths get only the budget of a verdict. A `patient` analysis is after the verdicts alone. */
export function askValues({ patient = false } = {}): void {
  const now = position.value;
  const showsLengths = !patient && describeGame(now.game).hasLowerBound;
  const maxNodes = patient ? LIMITS.maxInteger : DEFAULT_BUDGETS.maxNodes[now.game];
  const options = { optimal: showsLengths, depth: depthFor(now), maxNodes, workers: 1 };
  pause();
  release();
  void run({ kind: "solving" }, async ({ signal }) => {
    const analysis = await analyse(now, { ...options, signal });
    return () => {
      advice.value = { kind: "values", analysis, showsLengths };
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
