// `fichas/hosted`, and the page's own library: worker.js and core.wasm are served beside it.

import { libraryOn } from "./library/searching.ts";
import { hostedParts } from "./runtime/browser/hosted.ts";
import { browserPlatform } from "./runtime/browser/platform.ts";

export * from "./library/portable.ts";
export const { solve, solveMany, certify, study, winnableDeals, grade } = libraryOn(
  browserPlatform(hostedParts),
);
