// `fichas` in a browser: one module, with the Wasm and the worker inside it.

import { browserPlatform } from "./solver/browser/platform.ts";
import { standaloneParts } from "./solver/browser/standalone.ts";
import { libraryOn } from "./solver/library.ts";

export * from "./portable.ts";
export const { solve, solveMany, solveBatches, analyse, hint, certify, study, winnableDeals, grade } =
  libraryOn(browserPlatform(standaloneParts));
