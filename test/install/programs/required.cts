// A CommonJS user of the package. TypeScript turns these imports into calls of require.

import { deal, type SolveResult, solve } from "fichas";
import { readDealFile } from "fichas/node";

// @ts-expect-error The declarations know the games.
export const unknownGame = (): unknown => readDealFile("chess", "-");

solve(deal({ game: "carril", seed: 1 }), { optimal: true }).then(({ length }: SolveResult) =>
  console.log(length),
);
