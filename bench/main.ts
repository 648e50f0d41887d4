import { cpus } from "node:os";
import { Command, Option } from "commander";
import { matches } from "../src/apps/cli/benchmark/suite.ts";
import { parseCount, parseNumber, parseSeconds } from "../src/apps/cli/values.ts";
import { GAME_NAMES } from "../src/games/setup.ts";
import { Disagreement } from "./agreement.ts";
import { findBuild } from "./builds.ts";
import { improveInstances } from "./instances/improve.ts";
import { chooseDeals } from "./instances/ladder.ts";
import { racePeers } from "./peers/race.ts";
import { ROWS } from "./rows.ts";

interface Options {
  readonly filter?: string[];
  readonly against?: string;
  readonly scale: number;
  readonly quick?: true;
  readonly seed: number;
  readonly peers?: true;
  readonly improve?: true;
  readonly limit?: number;
  readonly jobs: number;
  readonly out: string;
}

const MACHINE = `Node ${process.version} · ${cpus()[0]?.model}`;
const QUICK = 0.02;
const INSTANCE_SECONDS = 10;

const command = new Command("npm run bench --")
  .description("Measures fichas beside the native yardstick, or beside another build.")
  .option("--filter <text...>", "only the row of that name, or else those whose name holds it")
  .option("--against <build>", "race a commit or the folder of a built checkout, in place of the yardstick")
  .option("--scale <factor>", "multiply every sample size", parseNumber, 1)
  .option(
    "--limit <seconds>",
    "for each hard deal (default: the row's own; 10 for an instance)",
    parseSeconds,
  )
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
  .option("--jobs <n>", "instances at a time", parseCount, 1)
  .option("--out <folder>", "for the table, the plot and the times of --peers", "build")
  .addHelpText("after", `\nRows:\n${ROWS.map(({ name }) => `  ${name}`).join("\n")}`)
  .parse();
const options = command.opts<Options>();
const { filter = [""] } = options;
const isRow = (text: string): boolean => ROWS.some(({ name }) => name === text);
const isChosen = (name: string): boolean =>
  filter.some((text) => (isRow(text) ? name === text : matches(name, text)));
const share = options.quick ? QUICK : 1;
const limit = (seconds: number): number => (options.limit ?? seconds) * share;
if (!(options.scale > 0 && options.jobs > 0 && limit(1) > 0)) {
  command.error("--scale, --limit and --jobs must be above 0.", { exitCode: 2 });
}

async function runRows({ scale, seed, against }: Options): Promise<void> {
  const chosen = ROWS.filter(({ name }) => isChosen(name));
  if (chosen.length === 0) command.error("No row matches. --help lists the rows.", { exitCode: 2 });
  const rival = against === undefined ? undefined : await findBuild(against);
  if (against !== undefined && !rival) {
    command.error(`${against} is neither a commit nor a built checkout.`, { exitCode: 2 });
  }

  const settings = { seed, scale: scale * share, limit, rival };
  console.log(`${MACHINE} · seed ${seed} · scale ${settings.scale}`);
  for (const { name, run } of chosen) {
    console.log(`\n${name}`);
    for (const finding of await run(settings)) console.log(`  ${finding}`);
  }
}

async function runInstances({ peers, jobs, out }: Options): Promise<void> {
  if (!GAME_NAMES.flatMap(chooseDeals).some(({ id }) => isChosen(id))) {
    command.error("No instance matches. Their ids are like carril-007.", { exitCode: 2 });
  }
  const effort = { limit: limit(INSTANCE_SECONDS), jobs, picks: isChosen };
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
