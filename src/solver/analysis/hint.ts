import type { Move, Position } from "../../games/position.ts";
import { gameOf } from "../../games/setup.ts";
import type { Reason, Verdict } from "../engine/engine.ts";
import { checkOptions, type OptionsOf } from "../options/check.ts";
import type { Platform } from "../pool/platform.ts";
import { problemOf, type SolveListeners, solve } from "../solve.ts";
import { rejoin } from "./rejoin.ts";

export interface HintOptions extends OptionsOf<"hint">, Pick<SolveListeners, "onProgress"> {}

export interface Hint {
  readonly verdict: Verdict;
  /** The first of `line`. */
  readonly move: Move | null;
  /** It wins from this position, or is empty. Give it to the next hint, whatever is played in between. */
  readonly line: readonly Move[];
  /** Why the verdict is `unknown`. */
  readonly reason?: Reason;
  /** As from `solve`. */
  readonly jam?: readonly string[];
}

/** Enough to make most hints lead along a short line, without a wait. */
const QUICK_NODES = 500_000;

const along = (line: readonly Move[]): Hint => ({ verdict: "won", move: line[0] ?? null, line });

/** Searches only when the player has left the line, so while hints are followed each line is shorter than the last. */
export async function hint(platform: Platform, given: Position, options: HintOptions = {}): Promise<Hint> {
  checkOptions("hint", options, ["onProgress"]);
  const { line = [], ...searching } = options;
  const { position, search } = problemOf(given, searching);
  const inReach = (win: Move[] | undefined): Move[] | undefined =>
    win && win.length <= (search.depth ?? Infinity) ? win : undefined;
  const rest = inReach(rejoin(position, line, 0));
  if (rest) return along(rest);

  const began = performance.now();
  const quickly = { optimal: true, maxNodes: Math.min(QUICK_NODES, search.maxNodes ?? Infinity) };
  const isQuick = gameOf(position).objective.hasLowerBound;
  let found = await solve(platform, position, { ...searching, ...(isQuick && quickly) });
  if (found.verdict !== "lost" && !found.optimal) {
    const back = inReach(rejoin(position, line, Infinity));
    if (back && back.length < (found.length ?? Infinity)) return along(back);
  }
  if (found.verdict === "unknown" && found.reason === "nodes" && found.maxNodes !== search.maxNodes) {
    const timeout = options.timeout && Math.max(1e-3, options.timeout - (performance.now() - began) / 1000);
    found = await solve(platform, position, { ...searching, timeout });
  }
  const { verdict, moves, reason, jam } = found;
  return verdict === "won"
    ? along(moves)
    : { verdict, move: null, line: [], ...(reason && { reason }), ...(jam && { jam }) };
}
