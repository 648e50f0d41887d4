export type { DealEntry } from "./entry.ts";
export { parseMoves } from "./moves.ts";
export { type DealSource, parseDeal, readDeals } from "./parse.ts";
export type { ParseOptions } from "./position.ts";
export { type FormatOptions, formatDeal } from "./write.ts";
