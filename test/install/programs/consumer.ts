// What a user of the package might write. It is type-checked and run against an installed copy.

import { deal, FichasError, formatDeal, parseDeal, type SolveResult, solve, study, verify } from "fichas";
import { readDealFile } from "fichas/node";

const position = parseDeal("carril", formatDeal(deal({ game: "carril", seed: 1 })));
const result: SolveResult = await solve(position, { optimal: true });
if (verify(position, result.moves).status !== "won") throw new Error("the line does not win");

const refusal = await readDealFile("suma", "missing.txt")
  .next()
  .catch((error: unknown) => error);
if (!(refusal instanceof FichasError)) throw new Error("the two entry points do not share their errors");

// @ts-expect-error The declarations know the games.
export const unknownGame = (): unknown => deal({ game: "chess" });

console.log(JSON.stringify(await study({ game: "suma", deals: 500_000, seed: 1, workers: 2 })));
