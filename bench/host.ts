// What the host adds to the search: dealing, threads and start-up.

import { execFileSync } from "node:child_process";
import { sample } from "../src/benchmark/samples.ts";
import { runWorkload } from "../src/benchmark/suite.ts";
import { gameOf, resolveSetup } from "../src/games/setup.ts";
import { compact } from "../src/wording/numbers.ts";
import { HOST_DEALS } from "./rows.ts";
import { type Benchmark, scaled, times } from "./settings.ts";
import { inTurns, medians, withSpread } from "./turns.ts";

const WORKER_ROUNDS = 13;

/** The seconds of each job in each round. */
function timeInTurns(rounds: number, jobs: readonly (() => unknown)[]): Promise<number[][]> {
  return inTurns(
    rounds,
    jobs.map((job) => async () => (await sample(job, { runs: 1 }))[0]),
  );
}

const node = (...args: string[]): string => execFileSync(process.execPath, args, { encoding: "utf8" });

export const dealing: Benchmark = {
  name: "suma 7 4x7 dealing alone",
  async run(settings) {
    const deals = scaled(HOST_DEALS.dealing, settings);
    const setup = resolveSetup({ game: "suma" });
    const dealer = gameOf(setup).dealer(setup, settings.seed);
    const cells = new Uint16Array(setup.rows * setup.cols);
    const dealAll = (): void => {
      for (let index = 0; index < deals; index++) dealer(index, cells, 0);
    };
    const rounds = await timeInTurns(3, [
      dealAll,
      () => runWorkload({ game: "suma", seed: settings.seed, deals }),
    ]);
    const [alone, whole] = medians(rounds).map((each) => Math.round((each / deals) * 1e9));
    return [`${alone} ns a deal, of ${whole} ns for dealing and solving`];
  },
};

export const workers: Benchmark = {
  name: "two workers",
  target: "1.8× one",
  async run(settings) {
    const deals = scaled(HOST_DEALS.workers, settings);
    const jobs = [1, 2].map(
      (workers) => () => runWorkload({ game: "suma", seed: settings.seed, deals, workers }),
    );
    const pairs = await timeInTurns(WORKER_ROUNDS, jobs);
    const gains = pairs.map(([one, two]) => one / two);
    const [one, two] = medians(pairs).map((seconds) => compact(deals / seconds));
    return [`${withSpread(gains, times)} one worker: ${two} against ${one} deals/s`];
  },
};

export const startUp: Benchmark = {
  name: "start-up",
  target: "3× node -e 0",
  async run(settings) {
    const games = ["suma", "carril"];
    const builds = [{ name: "solve", command: "dist/cli.cjs" }, ...(settings.rival ? [settings.rival] : [])];
    const runs = builds.flatMap((build) => games.map((game) => ({ ...build, game })));
    const solves = runs.map(({ command, game }) => {
      let index = 0;
      return () => node(command, "solve", game, "--seed", `${settings.seed}`, "--index", `${index++}`);
    });
    const rounds = await timeInTurns(2 + scaled(49, settings), [() => node("-e", "0"), ...solves]);
    const [bare, ...solving] = medians(rounds);
    const ms = (seconds: number): string => `${Math.round(seconds * 1000)} ms`;
    return solving.map(
      (took, order) =>
        `${runs[order].name} ${runs[order].game}: ${times(took / bare)}, ${ms(took)} against ${ms(bare)}`,
    );
  },
};
