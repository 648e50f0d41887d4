import { libraryOn } from "./library.ts";
import { browserPlatform } from "./runtime/browser/platform.ts";

export * from "./portable.ts";
export const { solve, solveMany, study, winnableDeals } = libraryOn(browserPlatform);
