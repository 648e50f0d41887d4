// The solvers of the race. Each is a program that is started afresh for a deal, and is given it in files.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type ExportedFiles, exportDeal, type GameName, type Position } from "../../src/index.ts";
import { type Answer, answerOf, UNKNOWN } from "../instances/answer.ts";
import { findProgram, type Run, runProgram } from "./program.ts";

export interface Solver {
  readonly name: string;
  readonly game: GameName;
  /** What to do if it is missing. */
  readonly install: string;
  find(): string | undefined;
  /** Seconds past the limit in which it may still say what it knows. They earn it nothing. */
  readonly grace?: number;
  files(position: Position): ExportedFiles;
  command(program: string, limit: number): string[];
  /** Nothing if the run failed. */
  read(run: Run, folder: string): Answer | undefined;
}

const MEMORY_GB = 2;

export const cadical: Solver = {
  name: "CaDiCaL",
  game: "suma",
  install: "Install it, on Debian with `apt-get install cadical`, or set CADICAL to its path.",
  find: () => findProgram("CADICAL", ["cadical"]),
  files: (position) => exportDeal(position, { format: "cnf" }),
  command: (program) => [program, "-q", "deal.cnf"],
  read({ status }) {
    if (status === null) return UNKNOWN;
    if (status === 10) return { ...UNKNOWN, verdict: "won" };
    return status === 20 ? { ...UNKNOWN, verdict: "lost" } : undefined;
  },
};

/**
 * A* with the pattern of the double and the hole, Fast Downward's strongest here: patterns from hill climbing or
 * refinement expand as many states and take longer to find, and LM-cut and blind search are far behind.
 */
const CONFIGURATION = [
  ...["--translate-options", "--skip-variable-reordering"],
  ...["--search-options", "--search", "astar(cpdbs(systematic(2)))"],
];
/** Its exit codes. */
const PLANNER = { unsolvable: [10, 11], outOfMemory: [20, 22] };

export const fastDownward: Solver = {
  name: "Fast Downward",
  game: "carril",
  install: "Build it (www.fast-downward.org), and put fast-downward.py on PATH or its path in FAST_DOWNWARD.",
  find: () => findProgram("FAST_DOWNWARD", ["fast-downward.py", "fast-downward"]),
  files: (position) => exportDeal(position, { format: "pddl" }),
  command: (program) => [
    ...[program, "--overall-memory-limit", `${MEMORY_GB}G`],
    ...["domain.pddl", "problem.pddl", ...CONFIGURATION],
  ],
  read({ status, output }, folder) {
    if (status === null || PLANNER.outOfMemory.includes(status)) {
      // A* has finished with every line shorter than the last f that it printed.
      const lowerBound = [...output.matchAll(/\] f = (\d+),/g)].at(-1)?.[1];
      return { ...UNKNOWN, lowerBound: Number(lowerBound ?? 0) };
    }
    if (PLANNER.unsolvable.includes(status) || output.includes("Completely explored state space"))
      return { ...UNKNOWN, verdict: "lost" };
    if (status !== 0) return undefined;
    const plan = readFileSync(join(folder, "sas_plan"), "utf8");
    const moves = [...plan.matchAll(/^\(\S+ f(\d+) f(\d+) /gm)].map(([, a, b]) => `${a}|${b}`);
    return { verdict: "won", length: moves.length, optimal: true, lowerBound: moves.length, moves };
  },
};

/** Asked what its peer is asked: the verdict, or with `--optimal` a shortest line. */
function fichas(game: GameName, ...question: string[]): Solver {
  return {
    name: "fichas",
    game,
    install: "Run `npm run build`.",
    find: () => resolve("dist/cli.cjs"),
    grace: 2,
    files: (position) => ({ "deal.json": JSON.stringify(position) }),
    command: (program, limit) => [
      ...[process.execPath, program, "solve", game, "deal.json", "--json", ...question],
      ...["--workers", "1", "--timeout", `${limit}`, "--max-memory", `${MEMORY_GB}GB`],
    ],
    read({ status, output }) {
      if (status === null) return UNKNOWN;
      return status === 0 ? answerOf(JSON.parse(output.split("\n")[0])) : undefined;
    },
  };
}

export const SOLVERS: readonly Solver[] = [
  fichas("carril", "--optimal"),
  fastDownward,
  fichas("suma"),
  cadical,
];

/** Writing the solver's files is not timed. */
export async function attempt(
  solver: Solver,
  files: ExportedFiles,
  limit: number,
): Promise<Run & { readonly answer: Answer }> {
  const folder = mkdtempSync(join(tmpdir(), "fichas-peer-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const command = solver.command(solver.find() as string, limit);
    const run = await runProgram(command, folder, limit + (solver.grace ?? 0));
    const answer = solver.read(run, folder);
    if (!answer)
      throw new Error(`${solver.name} failed with status ${run.status}:\n${run.output.slice(-2000)}`);
    return { ...run, answer };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
