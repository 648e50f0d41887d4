import type { Game } from "../game.ts";
import { budgets } from "./budgets.ts";
import { cnf } from "./cnf/encoding.ts";
import { dealer } from "./dealer.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { estimator } from "./estimator.ts";
import { moves } from "./moves.ts";
import { positions } from "./positions.ts";
import { type RuleName, rules, type Setup } from "./rules.ts";
import { sizes } from "./sizes.ts";

export const suma: Game<RuleName, Setup> = {
  title: "Suma",
  rules,
  sizes,
  dealer,
  positions,
  moves,
  objective: { hasLowerBound: false, hasLosingLines: true, better: Math.max },
  budgets,
  grading: { player: "random", games: 1000, easy: 500, medium: 200 },
  estimator,
  words: { en, es },
};

export const encodings = { cnf };
export { openChecker } from "./checker.ts";
