// The value of every move: a search of the position, and one of each that a move leads to.

import { dealText } from "../../games/canonical.ts";
import { FichasError } from "../../games/errors.ts";
import { legalMoves, play, verify } from "../../games/play.ts";
import type { Move, Position } from "../../games/position.ts";
import { gameOf, setupOf } from "../../games/setup.ts";
import { type Asked, asked } from "../asked.ts";
import type { Answer } from "../engine/answer.ts";
import type { Reason, Verdict } from "../engine/engine.ts";
import { checkOptions, type OptionsOf } from "../options/check.ts";
import { resolveWorkers } from "../options/resolve.ts";
import type { Platform } from "../pool/platform.ts";
import { Pool } from "../pool/pool.ts";
import { problemOf } from "../solve.ts";
import { solveTask } from "../solve-task.ts";
import { type Blame, findBlame } from "./blame.ts";
import { rejoin } from "./rejoin.ts";

export interface AnalyseOptions extends OptionsOf<"analyse"> {
  /** Called while a search is slow, with the number of those that have ended and the nodes of all. */
  readonly onProgress?:
    | ((progress: { readonly searches: number; readonly nodes: number }) => void)
    | undefined;
}

/** As from `solve`, for the lines that begin with the move. */
export interface Choice {
  readonly move: Move;
  readonly verdict: Verdict;
  readonly length: number | null;
  /** True only when no line that begins so is better. */
  readonly optimal: boolean;
  /** The best of them that was found, the move included. */
  readonly line: readonly Move[];
  readonly reason?: Reason;
}

type Worth = Pick<Choice, "verdict" | "length" | "optimal" | "reason">;

export type Analysis = Asked &
  Worth &
  Partial<Blame> & {
    /** The position reached, from which `depth` counts. */
    readonly deal: string;
    /** With `moves`: how many. */
    readonly played?: number;
    readonly choices: readonly Choice[];
    readonly nodes: number;
  };

type Found = Pick<Answer, "verdict" | "moves" | "length" | "optimal" | "lowerBound" | "reason">;

const LOST: Found = { verdict: "lost", moves: [], length: null, optimal: false };

function positionsAlong(start: Position, moves: readonly Move[]): Position[] {
  const { illegal } = verify(start, moves);
  if (illegal) {
    const { number, ...fault } = illegal;
    const problem = { kind: "illegal-move", ...fault, place: { move: number } };
    throw new FichasError("illegal-move", `Move ${number}, ${fault.move}, is illegal: ${fault.reason}.`, {
      problem,
    });
  }
  const positions = [start];
  for (const [at, move] of moves.entries()) positions.push(play(positions[at], move));
  return positions;
}

/** Adds what follows from the answer for the position before, where the search after the move has left it open. */
function sharpened(found: Found, after: Position, before: Found, movesLeft: number): Found {
  if (before.verdict === "lost") return { ...found, verdict: "lost" };
  if (before.verdict === "unknown" || found.verdict === "lost" || found.optimal) return found;
  const moves = rejoin(after, before.moves, 1) ?? found.moves;
  if (moves === found.moves || moves.length > movesLeft) return found;
  if (found.verdict === "won" && moves.length > found.moves.length) return found;
  const { length } = moves;
  const optimal = length === found.lowerBound || (before.optimal && length + 1 === before.length);
  return { ...found, verdict: "won", moves, length, optimal };
}

function choiceOf(
  move: Move,
  { verdict, moves, length, optimal, reason }: Found,
  seeksBest: boolean,
): Choice {
  const isOpen = verdict === "unknown" || (seeksBest && length !== null && !optimal);
  const best =
    length === null ? { length, optimal, line: [] } : { length: length + 1, optimal, line: [move, ...moves] };
  return { move, verdict, ...best, ...(isOpen && reason && { reason }) };
}

/** The choices may settle what the position's own search did not. */
function worthOf(position: Position, own: Found, choices: readonly Choice[]): Worth {
  const verdicts = new Set([own, ...choices].map(({ verdict }) => verdict));
  const isLost =
    own.verdict === "lost" || (choices.length > 0 && choices.every(({ verdict }) => verdict === "lost"));
  const verdict = verdicts.has("won") ? "won" : isLost ? "lost" : "unknown";
  const lengths = [own, ...choices].flatMap(({ length }) => length ?? []);
  const { better } = gameOf(position).objective;
  const length = lengths.length > 0 ? lengths.reduce((best, each) => better(best, each)) : null;
  const isSettled = (each: Choice): boolean =>
    each.optimal || (each.verdict === "lost" && each.length === null);
  const optimal = length !== null && (own.optimal || (choices.length > 0 && choices.every(isSettled)));
  const isOpen =
    verdict === "unknown" || (length !== null && !optimal && choices.some(({ reason }) => reason));
  return { verdict, length, optimal, ...(isOpen && own.reason && { reason: own.reason }) };
}

export async function analyse(
  platform: Platform,
  given: Position,
  options: AnalyseOptions = {},
): Promise<Analysis> {
  checkOptions("analyse", options, ["onProgress"]);
  const { moves, maxNodes, maxMemory, timeout } = options;
  const { position: start, search } = problemOf(given, options);
  const positions = positionsAlong(start, moves ?? []);
  const played = positions.length - 1;
  const reached = positions[played];
  const pool = new Pool(platform, resolveWorkers(platform, options), options.signal);
  let [searches, nodes] = [0, 0];

  // The depth counts from the start, or a game that is lost within it could be won again.
  const movesLeft = (made: number): number => (search.depth ?? Infinity) - made;

  async function searchOf(position: Position, made: number, optimal: boolean): Promise<Found> {
    if (movesLeft(made) < 0) return LOST;
    const depth = search.depth === null ? null : movesLeft(made);
    let counted = 0;
    const spend = (total: number): void => {
      nodes += total - counted;
      counted = total;
    };
    const problem = problemOf(position, { optimal, depth, maxNodes, maxMemory, timeout });
    const [result] = await pool.run(solveTask, [problem], ({ progress }) => {
      spend(progress.nodes);
      options.onProgress?.({ searches, nodes });
    });
    spend(result.nodes);
    searches++;
    return result;
  }

  try {
    let own = await searchOf(reached, played, search.optimal);
    const hasNoLine = own.verdict === "lost" && own.length === null;
    const ways = await Promise.all(
      legalMoves(reached).map(async (move) => {
        const after = play(reached, move);
        return { move, after, found: hasNoLine ? LOST : await searchOf(after, played + 1, search.optimal) };
      }),
    );
    const weigh = (): Choice[] =>
      ways.map(({ move, after, found }) =>
        choiceOf(move, sharpened(found, after, own, movesLeft(played + 1)), search.optimal),
      );
    const verdictAt = async (at: number): Promise<Verdict> =>
      (await searchOf(positions[at], at, false)).verdict;
    const blame = moves && (await findBlame(played, worthOf(reached, own, weigh()).verdict, verdictAt));
    // A loss may have been proved at an earlier position alone.
    if (typeof blame?.firstLost === "number") own = { ...own, verdict: "lost" };
    const choices = weigh();
    return {
      ...asked(setupOf(start), { ...search, depth: search.depth && Math.max(0, movesLeft(played)) }),
      deal: dealText(reached),
      ...worthOf(reached, own, choices),
      choices,
      ...(blame && { played, ...blame }),
      nodes,
    };
  } finally {
    pool.close();
  }
}
