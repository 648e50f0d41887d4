import { libraryOn } from "./library.ts";
import { nodePlatform } from "./runtime/node/platform.ts";

export * from "./portable.ts";
export const { solve, solveMany, study, winnableDeals } = libraryOn(nodePlatform);
