import type { Budgets } from "../game.ts";
import { type BlockTable, dealsFor } from "../grid.ts";

// biome-ignore format: a table
const BLOCKS = {
  verdict: [[28, 65536], [36, 32768], [55, 4096], [78, 256], [91, 64], [136, 16], [190, 2]],
  mostPairs: [[28, 16384], [36, 4096], [55, 256], [78, 32], [91, 16]],
} satisfies Record<string, BlockTable>;

export const budgets: Budgets = {
  maxNodes: 10_000_000,
  dealsInBlock: (size, { optimal }) => dealsFor(size, optimal ? BLOCKS.mostPairs : BLOCKS.verdict),
  firstStudy: () => ({ deals: 2_000_000, optimal: false }),
};
