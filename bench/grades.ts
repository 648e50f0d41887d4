// How the grades fall, and whether they agree with measures that they were not built from.

import { mean, standardDeviation } from "simple-statistics";
import { counted, duration, percent } from "../src/apps/wording/numbers.ts";
import { titleOf, variantNames } from "../src/apps/wording/setup.ts";
import { DIFFICULTIES } from "../src/games/difficulty.ts";
import { GAME_NAMES } from "../src/games/setup.ts";
import {
  grade,
  legalMoves,
  type Position,
  play,
  resolveSetup,
  type SetupOptions,
  solve,
  solveMany,
  winnableDeals,
} from "../src/index.ts";
import { type Settings, scaled } from "./settings.ts";

const SIZES: readonly (readonly [SetupOptions, deals: number])[] = [
  [{ game: "carril" }, 1000],
  [{ game: "carril", rows: 3, cols: 3 }, 200],
  [{ game: "carril", suits: 10, rows: 6, cols: 7 }, 200],
  [{ game: "carril", suits: 19, rows: 13, cols: 13 }, 200],
  [{ game: "suma" }, 1000],
  [{ game: "suma", columnSum: false }, 200],
  [{ game: "suma", rows: 2 }, 200],
  [{ game: "suma", suits: 8, rows: 6 }, 200],
  [{ game: "suma", suits: 12, rows: 6 }, 200],
];
const DEALS_OF_A_GRADE = 200;

async function shares(options: SetupOptions, seed: number, count: number): Promise<string> {
  const found = { easy: 0, medium: 0, hard: 0 };
  let seconds = 0;
  for await (const { position } of winnableDeals({ ...options, seed, count, workers: 1 })) {
    const began = performance.now();
    const { difficulty } = await grade(position);
    seconds += (performance.now() - began) / 1000;
    if (difficulty) found[difficulty]++;
  }
  const setup = resolveSetup(options);
  const name = [
    `${titleOf(setup)}, ${setup.suits} suits ${setup.rows}×${setup.cols}`,
    ...variantNames(setup),
  ];
  const parts = DIFFICULTIES.map((each) => `${percent(found[each] / count)} ${each}`);
  return `${name.join(", ")}: ${parts.join(", ")} of ${counted(count, "deal")}; ${duration(seconds / count)} a grade`;
}

/** Along an optimal line: its length, and the legal moves after which the game is proved lost. */
async function walk(position: Position): Promise<{ length: number; traps: number }> {
  const { moves } = await solve(position, { optimal: true });
  const choices: Position[] = [];
  for (const move of moves) {
    choices.push(...legalMoves(position).map((other) => play(position, other)));
    position = play(position, move);
  }
  let traps = 0;
  for await (const { verdict } of solveMany(choices, { workers: 1 })) traps += Number(verdict === "lost");
  return { length: moves.length, traps };
}

/** With the margin of its 95% interval. */
function withMargin(values: number[]): string {
  const margin = (1.96 * standardDeviation(values)) / Math.sqrt(values.length);
  return `${mean(values).toFixed(2)} ±${margin.toFixed(2)}`;
}

export async function gradeShares(settings: Settings): Promise<string[]> {
  const findings: string[] = [];
  for (const [setup, deals] of SIZES)
    findings.push(await shares(setup, settings.seed, scaled(deals, settings)));
  return findings;
}

export async function gradeMeaning(settings: Settings): Promise<string[]> {
  const findings: string[] = [];
  const request = { seed: settings.seed, count: scaled(DEALS_OF_A_GRADE, settings), workers: 1 };
  for (const game of GAME_NAMES) {
    for (const difficulty of DIFFICULTIES) {
      const walks: Awaited<ReturnType<typeof walk>>[] = [];
      for await (const { position } of winnableDeals({ game, difficulty, ...request }))
        walks.push(await walk(position));
      const [lengths, traps] = [walks.map(({ length }) => length), walks.map(({ traps }) => traps)];
      const safe = percent(traps.filter((count) => count === 0).length / walks.length);
      findings.push(
        `${titleOf({ game })}, ${difficulty}: ${withMargin(lengths)} moves, ${withMargin(traps)} traps, ${safe} with none`,
      );
    }
  }
  return findings;
}
