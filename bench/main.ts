import { cpus } from "node:os";
import { Command } from "commander";
import { matches } from "../src/benchmark/suite.ts";
import { parseCount, parseNumber } from "../src/cli/values.ts";
import { Disagreement } from "./agreement.ts";
import { deadline } from "./deadline.ts";
import { dealing, startUp, workers } from "./host.ts";
import { race } from "./race.ts";
import { rareCases, rareCoverage } from "./rare.ts";
import { buildRival } from "./rival.ts";
import { DEADLINES, RACES } from "./rows.ts";
import { memory, queue, studyFile, studyFileMemory } from "./studies.ts";
import { TAILS } from "./tail.ts";
import { buildYardstick } from "./yardstick.ts";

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
  rareCases,
  rareCoverage,
  ...DEADLINES.map(deadline),
  ...TAILS,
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
  .addHelpText("after", `\nRows:\n${BENCHMARKS.map(({ name }) => `  ${name}`).join("\n")}`)
  .parse();
const {
  filter = [""],
  scale,
  quick,
  seed,
  against,
} = command.opts<{ filter?: string[]; scale: number; quick?: true; seed: number; against?: string }>();

const chosen = BENCHMARKS.filter(({ name }) => filter.some((text) => matches(name, text)));
if (chosen.length === 0) command.error("No row matches. --help lists the rows.", { exitCode: 2 });
if (!(scale > 0)) command.error("--scale must be above 0.", { exitCode: 2 });

const rival = against === undefined ? undefined : await buildRival(against);
if (against !== undefined && !rival) command.error(`git knows no commit ${against}.`, { exitCode: 2 });

const patience = quick ? QUICK : 1;
const settings = {
  seed,
  scale: scale * patience,
  patience,
  rival,
  yardstick: rival ? undefined : buildYardstick(),
};
console.log(`Node ${process.version} · ${cpus()[0]?.model} · seed ${seed} · scale ${settings.scale}`);
if (!settings.yardstick && !rival)
  console.log("No C++ compiler (c++, or $CXX) was found, so the yardstick is left out.");

for (const { name, target, run } of chosen) {
  console.log(`\n${name}${target ? `  (target: ${target})` : ""}`);
  try {
    for (const finding of await run(settings)) console.log(`  ${finding}`);
  } catch (error) {
    if (!(error instanceof Disagreement)) throw error;
    console.error(`\nTHE SOLVERS DISAGREE, so one of them is wrong:\n  ${error.message}`);
    process.exit(1);
  }
}
