import { nodePlatform } from "./node/platform.ts";
import { libraryOn } from "./solver/library.ts";

export * from "./portable.ts";
export const { solve, solveMany, solveBatches, analyse, hint, certify, study, winnableDeals, grade } =
  libraryOn(nodePlatform);
