import type { SearchParts } from "../game.ts";

export const parts: SearchParts = {
  techniques: [
    "bounded-bfs",
    "packed-boards",
    "greedy-probe",
    "projection",
    "deadlock-detection",
    "a-star",
    "frontier-search",
    "pattern-database",
    "transposition-table",
    "nogoods",
    "lazy-trips",
    "russian-dolls",
    "discrepancy-probes",
    "nogood-sharing",
  ],
  stages: [
    "boundedBfs",
    "greedyProbe",
    "greedySearch",
    "refinement",
    "aStar",
    "frontierSearch",
    "patternDatabase",
    "discrepancyProbes",
    "idaStar",
  ],
};
