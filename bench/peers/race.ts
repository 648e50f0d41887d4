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

interface Entrant extends Standing {
  readonly solver: Solver;
}

/** Exports at once, and gives the run. Each answer is held to the file's, and to those of the solvers before it. */
function prepare(
  { id, position, answer }: Instance,
  entrants: readonly Entrant[],
  limit: number,
): () => Promise<void> {
  const turns = entrants
    .filter(({ game }) => game === position.game)
    .map((entrant) => ({ ...entrant, files: entrant.solver.files(position) }));
  return async () => {
    let known = answer;
    const shown: string[] = [];
    for (const { solver, files, seconds } of turns) {
      const run = await attempt(solver, files, limit);
      known = combine(position, known, run.answer, solver.name);
      const solved = run.seconds <= limit && isSolved(solver.game, run.answer);
      seconds[id] = solved ? run.seconds : null;
      shown.push(`${solver.name} ${solved ? `${run.seconds.toFixed(2)} s` : "unsolved"}`);
    }
    console.log(`${id}  ${shown.join(", ")}`);
  };
}

export async function racePeers({ limit, jobs, picks }: Effort, folder: string): Promise<void> {
  for (const { name, install, find } of SOLVERS) if (!find()) console.log(`${name} is left out. ${install}`);
  const entrants = SOLVERS.filter(({ find }) => find()).map(
    (solver): Entrant => ({ name: solver.name, game: solver.game, seconds: {}, solver }),
  );
  mkdirSync(folder, { recursive: true });

  // An export during the race would hold up this thread, which keeps the time of the other jobs.
  const waiting = GAME_NAMES.flatMap(readInstances)
    .filter(({ id }) => picks(id))
    .map((instance) => prepare(instance, entrants, limit))
    .values();
  const lane = async (): Promise<void> => {
    for (const run of waiting) await run();
  };
  await Promise.all(Array.from({ length: jobs }, lane));

  const played = entrants
    .filter(({ seconds }) => Object.keys(seconds).length > 0)
    .map(({ solver: _, ...standing }) => standing);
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
