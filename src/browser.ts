import { libraryOn } from "./library/searching.ts";
import { browserPlatform } from "./runtime/browser/platform.ts";

export * from "./library/portable.ts";
export const { solve, solveMany, study, winnableDeals } = libraryOn(browserPlatform);
