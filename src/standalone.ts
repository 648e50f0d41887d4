// `fichas` in a browser: one module, with the Wasm and the worker inside it.

import { libraryOn } from "./library/searching.ts";
import { browserPlatform } from "./runtime/browser/platform.ts";
import { standaloneParts } from "./runtime/browser/standalone.ts";

export * from "./library/portable.ts";
export const { solve, solveMany, certify, study, winnableDeals, grade } = libraryOn(
  browserPlatform(standaloneParts),
);
