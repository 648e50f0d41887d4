import { libraryOn } from "./library/searching.ts";
import { nodePlatform } from "./runtime/node/platform.ts";

export * from "./library/portable.ts";
export const { solve, solveMany, certify, study, winnableDeals, grade } = libraryOn(nodePlatform);
