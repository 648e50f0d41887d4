import type { Budgets } from "../game.ts";
import { type BlockTable, dealsFor } from "../grid.ts";

// biome-ignore format: a table
const BLOCKS = {
  verdict: [[9, 16384], [12, 2048], [173, 512]],
  shortest: [[9, 8192], [12, 512], [16, 64], [25, 8]],
  /** On two rows or columns tiles can hardly pass each other, and each cell more costs dearly. */
  narrow: [[8, 16384], [12, 1024], [16, 128], [22, 32], [32, 4]],
} satisfies Record<string, BlockTable>;

/** Up to about this depth, the limit itself keeps a search small. */
const SHALLOW = 40;
const SHALLOW_BLOCK = 2048;
/** On larger boards, the shortest lines of a thousand deals take long. */
const QUICK_CURVE_CELLS = 20;

export const budgets: Budgets = {
  maxNodes: 4_000_000,

  dealsInBlock(size, { optimal, depth }) {
    if (depth !== null && depth <= SHALLOW) return SHALLOW_BLOCK;
    const usual = dealsFor(size, optimal || depth !== null ? BLOCKS.shortest : BLOCKS.verdict);
    return Math.min(size.rows, size.cols) === 2 ? Math.min(usual, dealsFor(size, BLOCKS.narrow)) : usual;
  },

  firstStudy: ({ rows, cols }) => ({ deals: 1000, optimal: rows * cols <= QUICK_CURVE_CELLS }),
};
