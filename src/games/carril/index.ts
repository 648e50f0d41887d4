import type { Game } from "../game.ts";
import { budgets } from "./budgets.ts";
import { dealer } from "./dealer.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fewestMoves, moves } from "./moves.ts";
import { parts } from "./parts.ts";
import { pddl, strips } from "./pddl.ts";
import { positions } from "./positions.ts";
import { type RuleName, rules, type Setup } from "./rules.ts";
import { sizes } from "./sizes.ts";

export const carril: Game<RuleName, Setup> = {
  title: "Carril",
  rules,
  sizes,
  dealer,
  positions,
  moves,
  objective: { fewestMoves, hasLowerBound: true, isResumable: true, hasLosingLines: false, better: Math.min },
  parts,
  budgets,
  grading: {
    player: "careless",
    games: 1000,
    mostMoves: (size) => 50 * fewestMoves(size),
    easy: 50,
    medium: 5,
  },
  words: { en, es },
};

export const encodings = { pddl, strips };
export { openChecker } from "./checker.ts";
