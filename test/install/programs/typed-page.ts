// A page's code, for the type checker alone.

import { deal, type SolveResult } from "fichas";
import { solve } from "fichas/hosted";

export const result: SolveResult = await solve(deal({ game: "suma", seed: 1 }));

// @ts-expect-error The declarations know the options.
await solve(deal({ game: "suma", seed: 1 }), { fastest: true });
