// fichas beside general solvers, on the standard instances.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_NAMES, gameOf } from "../../src/games/setup.ts";
import type { GameName } from "../../src/index.ts";
import { type Answer, combine } from "../instances/answer.ts";
import { type Instance, readInstances } from "../instances/files.ts";
import type { Effort } from "../instances/improve.ts";
import { plotOf } from "./plot.ts";
import { attempt, SOLVERS, type Solver } from "./solvers.ts";
import { type Standing, summaryOf } from "./summary.ts";

/** Where there are shortest lines, a win must come with one. */
function isSolved(game: GameName, { verdict, optimal }: Answer): boolean {
  return verdict === "lost" || (verdict === "won" && (optimal || !gameOf({ game }).objective.hasLowerBound));
}

/** Each answer is held to the file's, and to those of the solvers before it. */
async function runInstance(
  { id, position, answer }: Instance,
  standings: readonly Standing[],
  solvers: readonly Solver[],
  limit: number,
): Promise<void> {
  let known = answer;
  const shown: string[] = [];
  for (const [at, solver] of solvers.entries()) {
    if (solver.game !== position.game) continue;
    const { answer, seconds } = await attempt(solver, position, limit);
    known = combine(position, known, answer, solver.name);
    const solved = seconds <= limit && isSolved(solver.game, answer);
    standings[at].seconds[id] = solved ? seconds : null;
    shown.push(`${solver.name} ${solved ? `${seconds.toFixed(2)} s` : "unsolved"}`);
  }
  console.log(`${id}  ${shown.join(", ")}`);
}

export async function racePeers({ limit, jobs, picks }: Effort, folder: string): Promise<void> {
  for (const { name, install, find } of SOLVERS) if (!find()) console.log(`${name} is left out. ${install}`);
  const solvers = SOLVERS.filter(({ find }) => find());
  const standings: Standing[] = solvers.map(({ name, game }) => ({ name, game, seconds: {} }));
  mkdirSync(folder, { recursive: true });

  const waiting = GAME_NAMES.flatMap(readInstances)
    .filter(({ id }) => picks(id))
    .values();
  const lane = async (): Promise<void> => {
    for (const instance of waiting) await runInstance(instance, standings, solvers, limit);
  };
  await Promise.all(Array.from({ length: jobs }, lane));

  const played = standings.filter(({ seconds }) => Object.keys(seconds).length > 0);
  const files = {
    "peers.md": summaryOf(played, limit),
    "peers.svg": plotOf(played, limit),
    "peers.json": `${JSON.stringify({ format: 1, limit, jobs, standings: played })}\n`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  console.log(
    `\nNo answers disagree.\n\n${files["peers.md"]}\nWrote ${Object.keys(files).join(", ")} in ${folder}.`,
  );
}
