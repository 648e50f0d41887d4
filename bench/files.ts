// Deals that come from a file, and records that go to one: whole commands, on one thread.

import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compact } from "../src/wording/numbers.ts";
import { Disagreement } from "./agreement.ts";
import { type Benchmark, type Settings, scaled, times } from "./settings.ts";
import { inTurns, medians, withSpread } from "./turns.ts";

const OWN = "dist/cli.cjs";
const DEALS = { inFile: 1_000_000, recorded: 5_000_000 };
const ROUNDS = 3;
const EACH_ROUNDS = 7;

/** Runs commands in a folder that is removed afterwards. */
class Desk {
  private readonly folder = mkdtempSync(join(tmpdir(), "fichas-"));

  static async using(work: (desk: Desk) => Promise<string[]>): Promise<string[]> {
    const desk = new Desk();
    return work(desk).finally(() => rmSync(desk.folder, { recursive: true }));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Returns its seconds, start-up included. Its output goes to the file `into`. */
  run(command: string, args: readonly (string | number)[], into: string): number {
    const output = openSync(this.path(into), "w");
    const began = performance.now();
    const { status } = spawnSync(process.execPath, [command, ...args.map(String)], { stdio: [0, output, 2] });
    const seconds = (performance.now() - began) / 1000;
    closeSync(output);
    if (status !== 0) throw new Error(`${command} ${args.join(" ")} ended with status ${status}.`);
    return seconds;
  }

  deal(count: number, { seed }: Settings): string {
    this.run(OWN, ["deal", "suma", "--seed", seed, "--count", count], "deals.txt");
    return this.path("deals.txt");
  }

  /** The wins in an output of `study --json` or `solve --json`. */
  wins(name: string): number {
    const bytes = readFileSync(this.path(name));
    const study = /"won":(\d+)/.exec(bytes.toString("latin1", 0, 4096));
    if (study) return Number(study[1]);
    let wins = 0;
    for (let at = bytes.indexOf('"won"'); at >= 0; at = bytes.indexOf('"won"', at + 1)) wins++;
    return wins;
  }
}

const ONE_THREAD = ["--workers", 1, "--json"];

/** A command on a file of default Suma, beside the rival's `solve` if there is one. */
function onFile(name: "study" | "solve", target: string): Benchmark {
  const run = (settings: Settings): Promise<string[]> =>
    Desk.using(async (desk) => {
      const { seed, rival } = settings;
      const deals = scaled(DEALS.inFile, settings);
      const args = ["suma", desk.deal(deals, settings), ...ONE_THREAD];
      const jobs = [async () => desk.run(OWN, [name, ...args], "own")];
      if (rival) jobs.push(async () => desk.run(rival.command, ["solve", ...args], "rival"));
      const rounds = await inTurns(ROUNDS, jobs);

      desk.run(OWN, ["study", "suma", "--seed", seed, "--deals", deals, ...ONE_THREAD], "seeded");
      const wins = ["seeded", "own", ...(rival ? ["rival"] : [])].map((output) => desk.wins(output));
      if (new Set(wins).size > 1)
        throw new Disagreement(`The seeded study and the file give ${wins.join(", ")} wins.`);

      const [own, theirs] = medians(rounds).map((seconds) => `${compact(deals / seconds)} deals/s`);
      if (!rival) return [`${own}, with the seeded study's counts`];
      const gain = withSpread(
        rounds.map(([ours, other]) => other / ours),
        times,
      );
      return [`${gain} the solve of ${rival.name}: ${own} against ${theirs}, with the seeded study's counts`];
    });
  return { name: `${name} on a file`, target, run };
}

const records: Benchmark = {
  name: "records of each deal",
  target: "20% more time",
  run: (settings) =>
    Desk.using(async (desk) => {
      const { seed, rival } = settings;
      const study = [
        "study",
        "suma",
        "--seed",
        seed,
        "--deals",
        scaled(DEALS.recorded, settings),
        ...ONE_THREAD,
      ];
      const builds = [{ name: "this build", command: OWN }, ...(rival ? [rival] : [])];
      const jobs = builds.flatMap(({ command }) =>
        [[], ["--each", desk.path("each.csv")]].map((more) => async () => {
          rmSync(desk.path("each.csv"), { force: true });
          return desk.run(command, [...study, ...more], "result");
        }),
      );
      const rounds = await inTurns(EACH_ROUNDS, jobs);
      return builds.map(({ name }, order) => {
        const added = rounds.map((seconds) => seconds[2 * order + 1] / seconds[2 * order] - 1);
        return `${name}: --each adds ${withSpread(added, (share) => `${Math.round(100 * share)}%`)}`;
      });
    }),
};

export const FILE_ROWS: readonly Benchmark[] = [
  onFile("study", "20× the solve of a0e09cc"),
  onFile("solve", "4× a0e09cc"),
  records,
];
