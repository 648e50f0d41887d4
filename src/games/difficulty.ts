import type { Setup } from "./position.ts";
import { gameOf } from "./setup.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Of a winnable deal that its game's player wins so often. */
export function difficultyOf(setup: Setup, wins: number): Difficulty {
  const { easy, medium } = gameOf(setup).grading;
  return wins >= easy ? "easy" : wins >= medium ? "medium" : "hard";
}
