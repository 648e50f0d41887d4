import type { Game } from "../game.ts";
import { budgets } from "./budgets.ts";
import { cnf } from "./cnf/encoding.ts";
import { dealer } from "./dealer.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { estimator } from "./estimator.ts";
import { moves, pairsIn } from "./moves.ts";
import { parts } from "./parts.ts";
import { positions } from "./positions.ts";
import { type RuleName, rules, type Setup } from "./rules.ts";
import { sizes } from "./sizes.ts";

/** In one row no pair hinders another. In one column only a column sum pairs tiles, and there is never a choice. */
function fate({ rows, cols, columnSum }: Setup): "lost" | "easy" | undefined {
  if (cols === 1 && !columnSum) return "lost";
  return rows === 1 || cols === 1 ? "easy" : undefined;
}

export const suma: Game<RuleName, Setup> = {
  title: "Suma",
  rules,
  sizes,
  dealer,
  positions,
  moves,
  objective: { mostMoves: pairsIn, hasLowerBound: false, hasLosingLines: true, better: Math.max },
  parts,
  budgets,
  grading: { player: "random", games: 1000, easy: 500, medium: 200, fate },
  estimator,
  words: { en, es },
};

export const encodings = { cnf };
export { openChecker } from "./checker.ts";
