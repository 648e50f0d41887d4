import type { Setup } from "../games/position.ts";
import { takesDepth } from "../games/setup.ts";
import { type Search, SOLVER_VERSION } from "./engine/search.ts";

/** What was asked, as every result repeats it. `null` is no limit. */
export type Asked = Setup & {
  /** In a game that has depths. */
  readonly depth?: number | null;
  readonly maxNodes: number | null;
  readonly maxMemory: number;
  readonly solverVersion: string;
  readonly without?: readonly string[];
};

/** What sets a search apart besides its question, its budgets and its extras. Results repeat it, and studies differ by it. */
export function variantOf({
  optimal,
  depth,
  maxNodes,
  maxMemory,
  stats,
  countLines,
  allLines,
  grade,
  ...variant
}: Search): object {
  return variant;
}

export function asked(setup: Setup, search: Search): Asked {
  const { depth, maxNodes, maxMemory } = search;
  const limit = takesDepth(setup) ? { depth } : {};
  return Object.assign(
    {},
    setup,
    limit,
    { maxNodes, maxMemory, solverVersion: SOLVER_VERSION },
    variantOf(search),
  );
}
