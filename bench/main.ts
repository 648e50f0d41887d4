import { cpus } from "node:os";
import { Command, Option } from "commander";
import { matches } from "../src/benchmark/suite.ts";
import { parseCount, parseNumber, parseSeconds } from "../src/cli/values.ts";
import { GAME_NAMES } from "../src/games/setup.ts";
import { Disagreement } from "./agreement.ts";
import { CERTIFICATE_ROWS } from "./certificates.ts";
import { deadline } from "./deadline.ts";
import { FILE_ROWS } from "./files.ts";
import { gradeMeaning, gradeShares } from "./grades.ts";
import { dealing, startUp, workers } from "./host.ts";
import { improveInstances } from "./instances/improve.ts";
import { chooseDeals } from "./instances/ladder.ts";
import { racePeers } from "./peers/race.ts";
import { race } from "./race.ts";
import { rareCases, rareCoverage } from "./rare.ts";
import { buildRival } from "./rival.ts";
import { DEADLINES, RACES } from "./rows.ts";
import { memory, queue, studyFile, studyFileMemory } from "./studies.ts";
import { TAILS } from "./tail.ts";
import { buildYardstick } from "./yardstick.ts";

interface Options {
  readonly filter?: string[];
  readonly against?: string;
  readonly scale: number;
  readonly quick?: true;
  readonly seed: number;
  readonly peers?: true;
  readonly improve?: true;
  readonly limit: number;
  readonly jobs: number;
  readonly out: string;
}

const MACHINE = `Node ${process.version} · ${cpus()[0]?.model}`;
const QUICK = 0.02;
const BENCHMARKS = [
  dealing,
  ...RACES.map(race),
  workers,
  startUp,
  memory,
  studyFile,
  studyFileMemory,
  queue,
  ...FILE_ROWS,
  rareCases,
  rareCoverage,
  gradeShares,
  gradeMeaning,
  ...DEADLINES.map(deadline),
  ...TAILS,
  ...CERTIFICATE_ROWS,
];

const command = new Command("npm run bench --")
  .description(
    "Measures fichas beside the native yardstick and the plain reference search, or another commit.",
  )
  .option("--filter <text...>", "only the rows whose name holds one of these")
  .option("--against <commit>", "race that commit of fichas, in place of the yardstick")
  .option("--scale <factor>", "multiply every sample size", parseNumber, 1)
  .option("--quick", "a smoke run: a fiftieth of the samples and of the time limits")
  .option("--seed <seed>", "of the deals", parseCount, 1)
  .optionsGroup("On the standard instances, in place of the rows; --filter then picks ids:")
  .addOption(
    new Option("--peers", "race CaDiCaL and Fast Downward, where they are installed").conflicts([
      "against",
      "improve",
    ]),
  )
  .addOption(
    new Option("--improve", "search the open instances, and save any better bounds").conflicts("against"),
  )
  .option("--limit <seconds>", "for each solver on each instance", parseSeconds, 10)
  .option("--jobs <n>", "instances at a time", parseCount, 1)
  .option("--out <folder>", "for the table, the plot and the times of --peers", "build")
  .addHelpText("after", `\nRows:\n${BENCHMARKS.map(({ name }) => `  ${name}`).join("\n")}`)
  .parse();
const options = command.opts<Options>();
const { filter = [""] } = options;
const isChosen = (name: string): boolean => filter.some((text) => matches(name, text));
const patience = options.quick ? QUICK : 1;

async function runRows({ scale, seed, against }: Options): Promise<void> {
  const chosen = BENCHMARKS.filter(({ name }) => isChosen(name));
  if (chosen.length === 0) command.error("No row matches. --help lists the rows.", { exitCode: 2 });
  if (!(scale > 0)) command.error("--scale must be above 0.", { exitCode: 2 });

  const rival = against === undefined ? undefined : await buildRival(against);
  if (against !== undefined && !rival) command.error(`git knows no commit ${against}.`, { exitCode: 2 });

  const settings = {
    seed,
    scale: scale * patience,
    patience,
    rival,
    yardstick: rival ? undefined : buildYardstick(),
  };
  console.log(`${MACHINE} · seed ${seed} · scale ${settings.scale}`);
  if (!settings.yardstick && !rival)
    console.log("No C++ compiler (c++, or $CXX) was found, so the yardstick is left out.");

  for (const { name, target, run } of chosen) {
    console.log(`\n${name}${target ? `  (target: ${target})` : ""}`);
    for (const finding of await run(settings)) console.log(`  ${finding}`);
  }
}

async function runInstances({ peers, limit, jobs, out }: Options): Promise<void> {
  if (!(limit > 0 && jobs > 0)) command.error("--limit and --jobs must be above 0.", { exitCode: 2 });
  if (!GAME_NAMES.flatMap(chooseDeals).some(({ id }) => isChosen(id))) {
    command.error("No instance matches. Their ids are like carril-007.", { exitCode: 2 });
  }
  const effort = { limit: limit * patience, jobs, picks: isChosen };
  console.log(`${MACHINE} · ${effort.limit} s for each instance · ${jobs} at a time`);
  // By way of exit, which stops the solvers that are running.
  process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
  await (peers ? racePeers(effort, out) : improveInstances(effort));
}

try {
  await (options.peers || options.improve ? runInstances : runRows)(options);
} catch (error) {
  if (!(error instanceof Disagreement)) throw error;
  console.error(`\nTHE SOLVERS DISAGREE, so one of them is wrong:\n  ${error.message}`);
  process.exit(1);
}
