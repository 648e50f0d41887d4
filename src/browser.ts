// `fichas/hosted`, and the page's own library: worker.js and core.wasm are served beside it.

import { hostedParts } from "./solver/browser/hosted.ts";
import { browserPlatform } from "./solver/browser/platform.ts";
import { libraryOn } from "./solver/library.ts";

export * from "./portable.ts";
export const { solve, solveMany, solveBatches, analyse, hint, certify, study, winnableDeals, grade } =
  libraryOn(browserPlatform(hostedParts));
