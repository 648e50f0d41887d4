// What the host adds to the search: whole commands on default Suma, where the search hides least.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "simple-statistics";
import { bytes, compact, grouped } from "../src/apps/wording/numbers.ts";
import { hasRedis, INSTALL_REDIS, RedisServer } from "../test/support/redis.ts";
import { Disagreement } from "./agreement.ts";
import { OWN } from "./builds.ts";
import { contenders, race, standings } from "./race.ts";
import { type Benchmark, type Settings, scaled } from "./settings.ts";

const START_UPS = 51;

/** Runs Node in a folder, with its output in a file there. */
async function node(cwd: string, args: readonly string[], into: string, env?: object): Promise<string> {
  const output = openSync(join(cwd, into), "w");
  // Node reads those certificates at every start, which would flatter the ratios.
  const settings = { cwd, env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env } };
  const [status] = await once(spawn(process.execPath, args, { ...settings, stdio: [0, output, 2] }), "close");
  closeSync(output);
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with status ${status}.`);
  return join(cwd, into);
}

async function inFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "fichas-bench-"));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** In an output of `study --json` or of `solve --json`. */
function winsIn(path: string): number {
  const output = readFileSync(path);
  const study = /"won":(\d+)/.exec(output.toString("latin1", 0, 4096));
  if (study) return Number(study[1]);
  let wins = 0;
  for (let at = output.indexOf('"won"'); at >= 0; at = output.indexOf('"won"', at + 1)) wins++;
  return wins;
}

export interface CommandRow {
  readonly deals: number;
  readonly rounds: number;
  /** Arguments by name. SEEDED stands for the deals by their seed, FILE for a file of them, and NEW for a fresh name. */
  readonly ways: Readonly<Record<string, string>>;
}

/** Start-up is part of the time. Each contender must find the wins of the seeded study. */
export function commandRace({ deals: all, rounds, ways }: CommandRow, env?: object): Benchmark["run"] {
  return (settings) =>
    inFolder(async (folder) => {
      const deals = scaled(all, settings);
      const seeded = `--seed ${settings.seed} --deals ${deals}`;
      const fichas = (command: string, args: string, into: string): Promise<string> =>
        node(folder, [command, ...args.split(" ")], into, env);
      if (Object.values(ways).some((way) => way.includes("FILE"))) {
        await fichas(OWN.command, `deal suma ${seeded.replace("deals", "count")}`, "FILE");
      }

      let runs = 0;
      const field = contenders(ways, settings, ({ command }, way) =>
        fichas(command, `${way.replace("SEEDED", seeded).replace("NEW", `${runs}`)} --json`, `${runs++}.out`),
      );
      const laps = await race(rounds, field);
      const wins = winsIn(await fichas(OWN.command, `study suma ${seeded} --json`, "seeded"));
      const wrong = laps.find(({ results }) => winsIn(results[0]) !== wins);
      if (wrong) throw new Disagreement(`${wrong.name} does not find the seeded study's ${wins} wins.`);
      return standings(
        laps,
        ({ seconds }) => `${compact(deals / median(seconds))} deals/s on ${grouped(deals)}`,
      );
    });
}

/** The same, while two workers of one thread serve a private Redis. A rival would need workers of its own. */
export function queueRace(row: CommandRow): Benchmark["run"] {
  return async (settings) => {
    if (!hasRedis()) return [INSTALL_REDIS];
    const server = await new RedisServer().start();
    const args = [OWN.command, "worker", "--workers", "1", "--redis", server.url];
    const workers = [1, 2].map(() => spawn(process.execPath, args));
    try {
      await Promise.all(workers.map(({ stderr }) => once(stderr, "data")));
      return await commandRace(row, { FICHAS_REDIS_URL: server.url })({ ...settings, rival: undefined });
    } finally {
      for (const worker of workers) worker.kill("SIGKILL");
      await server.kill();
    }
  };
}

/** A default deal a round, beside a Node that does nothing. */
export function startUp(game: string): Benchmark["run"] {
  return (settings) =>
    inFolder(async (folder) => {
      const solves = contenders({ fichas: game }, settings, ({ command }, game, index) =>
        node(folder, [command, "solve", game, "--seed", `${settings.seed}`, "--index", `${index}`], "out"),
      );
      const bare = { name: "node -e 0", run: () => node(folder, ["-e", "0"], "out") };
      const laps = await race(scaled(START_UPS, settings), [...solves, bare]);
      return standings(laps, ({ seconds }) => `median ${Math.round(median(seconds) * 1000)} ms`);
    });
}

/** Memory is sampled, since a child's `maxRSS` starts at its parent's. */
const WATCH_MEMORY = `data:text/javascript,let peak = 0;
  const watch = () => peak = Math.max(peak, process.memoryUsage.rss());
  setInterval(watch, 50).unref();
  process.on("exit", () => console.log(watch()));`;

export async function peakMemory(settings: Settings): Promise<string[]> {
  const findings: string[] = [];
  for (const deals of [10_000_000, 100_000_000].map((count) => scaled(count, settings))) {
    const study = `study suma --deals ${deals} --workers 2 --out study.json --json`.split(" ");
    const output = await inFolder(async (folder) =>
      readFileSync(await node(folder, ["--import", WATCH_MEMORY, OWN.command, ...study], "out"), "utf8"),
    );
    findings.push(`${grouped(deals)} deals: ${bytes(Number(output.trim().split("\n").at(-1)))} at most`);
  }
  return findings;
}
