import { type Search, SOLVER_VERSION } from "../engine/search.ts";
import type { Setup } from "../games/position.ts";
import { takesDepth } from "../games/setup.ts";

/** What was asked, as every result repeats it. `null` is no limit. */
export type Asked = Setup & {
  /** In a game that has depths. */
  readonly depth?: number | null;
  readonly maxNodes: number | null;
  readonly maxMemory: number;
  readonly solverVersion: string;
};

export function asked(setup: Setup, { depth, maxNodes, maxMemory }: Search): Asked {
  const limit = takesDepth(setup) ? { depth } : {};
  return Object.assign({}, setup, limit, { maxNodes, maxMemory, solverVersion: SOLVER_VERSION });
}
