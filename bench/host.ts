// What the host adds to the search: dealing, threads, start-up and memory.

import { execFileSync } from "node:child_process";
import { median, sample } from "../src/cli/bench/samples.ts";
import { runWorkload } from "../src/cli/bench/suite.ts";
import { gameOf, resolveSetup } from "../src/games/setup.ts";
import { bytes, compact, grouped } from "../src/report/numbers.ts";
import { inTurns, withSpread } from "./pairs.ts";
import { HOST_DEALS } from "./rows.ts";
import { type Benchmark, scaled, times } from "./settings.ts";

const WORKER_ROUNDS = 13;

type Job = () => unknown;

/** The median seconds of each job, taking turns so that both meet the same noise. */
async function alternate(rounds: number, jobs: readonly Job[]): Promise<number[]> {
  const samples = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [order, job] of jobs.entries()) samples[order].push(...(await sample(job, { runs: 1 })));
  }
  return samples.map(median);
}

const node = (...args: string[]): string => execFileSync(process.execPath, args, { encoding: "utf8" });

/** For a child's script: keeps `peakBytes`. Its `maxRSS` would not do, since that starts at the parent's. */
export const WATCH_MEMORY = `let peakBytes = 0;
  const watch = () => { peakBytes = Math.max(peakBytes, process.memoryUsage.rss()); };
  setInterval(watch, 50).unref();`;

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
    const seconds = await alternate(3, [
      dealAll,
      () => runWorkload({ game: "suma", seed: settings.seed, deals }),
    ]);
    const [alone, whole] = seconds.map((each) => Math.round((each / deals) * 1e9));
    return [`${alone} ns a deal, of ${whole} ns for dealing and solving`];
  },
};

export const workers: Benchmark = {
  name: "two workers",
  target: "1.8× one",
  async run(settings) {
    const deals = scaled(HOST_DEALS.workers, settings);
    const pace = (workers: number) => async (): Promise<number> =>
      deals /
      (
        await sample(() => runWorkload({ game: "suma", seed: settings.seed, deals, workers }), { runs: 1 })
      )[0];
    const pairs = await inTurns(WORKER_ROUNDS, pace(1), pace(2));
    const gains = pairs.map(([one, two]) => two / one);
    const [one, two] = [0, 1].map((side) => compact(median(pairs.map((pair) => pair[side]))));
    return [`${withSpread(gains, times)} one worker: ${two} against ${one} deals/s`];
  },
};

export const startUp: Benchmark = {
  name: "start-up",
  target: "3× node -e 0",
  async run(settings) {
    const games = ["suma", "carril"];
    let index = 0;
    const solves = games.map(
      (game) => () =>
        node("dist/cli.cjs", "solve", game, "--seed", `${settings.seed}`, "--index", `${index++}`),
    );
    const [bare, ...solving] = await alternate(2 + scaled(49, settings), [() => node("-e", "0"), ...solves]);
    const ms = (seconds: number): string => `${Math.round(seconds * 1000)} ms`;
    return solving.map(
      (took, order) => `solve ${games[order]}: ${times(took / bare)}, ${ms(took)} against ${ms(bare)}`,
    );
  },
};

export const memory: Benchmark = {
  name: "memory",
  target: "flat",
  async run(settings) {
    return HOST_DEALS.memory.map((count) => {
      const deals = scaled(count, settings);
      const script = `import { study } from "./dist/index.js";
        ${WATCH_MEMORY}
        await study({ game: "suma", seed: ${settings.seed}, deals: ${deals}, workers: 2 });
        watch();
        process.stdout.write(String(peakBytes));`;
      return `${grouped(deals)} deals: ${bytes(Number(node("--input-type=module", "-e", script)))} at most`;
    });
  },
};
