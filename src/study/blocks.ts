import type { Search } from "../engine/search.ts";
import type { GameName, Setup } from "../games/position.ts";
import type { Identity } from "./identity.ts";

/** Consecutive indices of deals. */
export interface Range {
  readonly first: number;
  readonly count: number;
}

/** Pairs of [most cells, deals in a block]. Larger boards go one deal to a block. */
type Sizes = readonly (readonly [number, number])[];

/** Chosen so that a block is roughly 20 to 200 ms of work. They belong to the solver version. */
// biome-ignore format: a table
const BLOCK_SIZES: Readonly<Record<GameName, { readonly any: Sizes; readonly best: Sizes }>> = {
  suma: {
    any: [[28, 65536], [36, 32768], [55, 4096], [78, 256], [91, 64], [136, 16], [190, 2]],
    best: [[28, 16384], [36, 4096], [55, 256], [78, 32], [91, 16]],
  },
  carril: {
    any: [[9, 16384], [12, 2048], [173, 512]],
    best: [[9, 8192], [12, 512], [16, 64], [25, 8]],
  },
};

/** Up to about this depth, the limit itself keeps a search small. */
const SHALLOW = 40;
const SHALLOW_BLOCK = 2048;
/** Carril on two rows or columns: tiles can hardly pass each other, and each cell more costs dearly. */
// biome-ignore format: a table
const NARROW: Sizes = [[8, 16384], [12, 1024], [16, 128], [22, 32], [32, 4]];

function dealsInBlock({ game, rows, cols }: Setup, { optimal, depth }: Search): number {
  if (depth !== null && depth <= SHALLOW) return SHALLOW_BLOCK;
  const lookUp = (sizes: Sizes): number => sizes.find(([mostCells]) => rows * cols <= mostCells)?.[1] ?? 1;
  const usual = lookUp(BLOCK_SIZES[game][optimal || depth !== null ? "best" : "any"]);
  return game === "carril" && Math.min(rows, cols) === 2 ? Math.min(usual, lookUp(NARROW)) : usual;
}

/** Block n holds the deals from n times this size on. */
export function blockSize({ setup, searches }: Identity): number {
  return Math.min(...searches.map((search) => dealsInBlock(setup, search)));
}

/** The deals from `first` up to `end`, cut where blocks meet. The first and last may be partial. */
export function* blockRanges(size: number, first: number, end: number): Generator<Range> {
  while (first < end) {
    const count = Math.min(size - (first % size), end - first);
    yield { first, count };
    first += count;
  }
}
