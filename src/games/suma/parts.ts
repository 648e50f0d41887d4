import type { SearchParts } from "../game.ts";

export const parts: SearchParts = {
  techniques: [
    "bitboard",
    "sleep-sets",
    "transposition-table",
    "deadlock-detection",
    "forced-moves",
    "safe-moves",
    "backjumping",
    "reversal",
    "clause-learning",
    "lookahead",
    "portfolio",
    "max-sat",
    "bound-probes",
  ],
  stages: ["bitboard", "depthFirst", "clauseLearning", "branchAndBound", "maxSat"],
};
