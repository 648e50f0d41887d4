// What long studies cost: memory, the study file, and the queue.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Redis } from "ioredis";
import type { StudyResult } from "../src/index.ts";
import { bytes, compact, grouped, percent } from "../src/wording/numbers.ts";
import { hasRedis, INSTALL_REDIS, RedisServer } from "../test/support/redis.ts";
import { type Benchmark, type Settings, scaled } from "./settings.ts";
import { inTurns, medians, withSpread } from "./turns.ts";

const DEALS = { file: 20_000_000, queue: 30_000_000 } as const;
const ROUNDS = 9;

interface Measured extends Pick<StudyResult, "deals" | "won" | "nodes"> {
  /** Of the whole call, with opening and closing files and connections. */
  readonly wall: number;
  readonly cpu: number;
  readonly peakBytes: number;
}

/** Default Suma, in a process of its own. Memory is sampled, since a child's `maxRSS` starts at its parent's. */
async function measure(deals: number, settings: Settings, more: object): Promise<Measured> {
  const options = { game: "suma", seed: settings.seed, deals: scaled(deals, settings), ...more };
  const script = `import { sweep } from "./dist/node.js";
    let peakBytes = 0;
    const watch = () => { peakBytes = Math.max(peakBytes, process.memoryUsage.rss()); };
    setInterval(watch, 50).unref();
    const began = performance.now();
    const [result] = await sweep(${JSON.stringify(options)});
    const wall = (performance.now() - began) / 1000;
    const { user, system } = process.cpuUsage();
    const cpu = (user + system) / 1e6;
    watch();
    console.log(JSON.stringify({ ...result, wall, cpu, peakBytes }));`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]);
  return JSON.parse(stdout);
}

const measureLocal = (deals: number, settings: Settings): Promise<Measured> =>
  measure(deals, settings, { workers: 2 });

async function measureWithFile(deals: number, settings: Settings): Promise<Measured> {
  const folder = mkdtempSync(join(tmpdir(), "fichas-bench-"));
  try {
    return await measure(deals, settings, { workers: 2, out: join(folder, "study.json") });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function checkCounts(pairs: readonly (readonly Measured[])[]): void {
  if (pairs.some(([a, b]) => a.won !== b.won || a.nodes !== b.nodes)) throw new Error("The counts differ.");
}

export const studyFile: Benchmark = {
  name: "study file",
  target: "under 2% of throughput",
  async run(settings) {
    // Runs in turns differ by more than the target. Run at once, they share the cores and so the noise.
    const pairs: Measured[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const both = [measureLocal(DEALS.file, settings), measureWithFile(DEALS.file, settings)];
      pairs.push(await Promise.all(both));
    }
    checkCounts(pairs);
    return (["wall", "cpu"] as const).map((clock) => {
      const costs = pairs.map(([bare, kept]) => 1 - bare[clock] / kept[clock]);
      return `costs ${withSpread(costs, (cost) => percent(cost))} of ${clock} time`;
    });
  },
};

function peakMemory(name: string, counts: readonly number[], play: typeof measureLocal): Benchmark {
  async function run(settings: Settings): Promise<string[]> {
    const findings: string[] = [];
    for (const count of counts) {
      const { deals, peakBytes } = await play(count, settings);
      findings.push(`${grouped(deals)} deals: ${bytes(peakBytes)} at most`);
    }
    return findings;
  }
  return { name, target: "flat", run };
}

export const memory = peakMemory("memory", [2_000_000, 20_000_000], measureLocal);
export const studyFileMemory = peakMemory(
  "memory with a study file",
  [10_000_000, 100_000_000],
  measureWithFile,
);

/** What the server did, for each block that it carried. */
async function serverLoad(redis: Redis, cpuBefore: number): Promise<string> {
  const info = await redis.info("all");
  const calls = (command: string): number => Number(info.match(`cmdstat_${command}:calls=(\\d+)`)?.[1] ?? 0);
  // BullMQ counts its jobs with INCR, and nothing else here uses that.
  const each = (total: number): string => compact(total / calls("incr"));
  const traffic = field(info, "total_net_input_bytes") + field(info, "total_net_output_bytes");
  return (
    `Redis, for each of ${grouped(calls("incr"))} blocks: ${each(field(info, "total_commands_processed"))} commands ` +
    `(${each(calls("evalsha") + calls("eval"))} scripts, with all that they call), ${each(traffic)} bytes, ` +
    `${each((cpuOf(info) - cpuBefore) * 1e6)} µs of CPU`
  );
}

const field = (info: string, name: string): number => Number(info.match(`${name}:([\\d.]+)`)?.[1]);
const cpuOf = (info: string): number => field(info, "used_cpu_sys") + field(info, "used_cpu_user");

export const queue: Benchmark = {
  name: "two queue workers",
  target: "90% of two local threads",
  async run(settings) {
    if (!hasRedis()) return [INSTALL_REDIS];
    const server = await new RedisServer().start();
    const redis = new Redis(server.url);
    const workers = [1, 2].map(() =>
      spawn(process.execPath, ["dist/cli.cjs", "worker", "--workers", "1", "--redis", server.url]),
    );
    try {
      await Promise.all(workers.map(({ stderr }) => once(stderr, "data")));
      const queued = (): Promise<Measured> => measure(DEALS.queue, settings, { redis: server.url });
      const pairs = await inTurns(ROUNDS, [() => measureLocal(DEALS.queue, settings), queued]);
      checkCounts(pairs);
      const shares = pairs.map(([local, remote]) => local.wall / remote.wall);
      const paces = pairs.map((pair) => pair.map(({ deals, wall }) => deals / wall));
      const [local, remote] = medians(paces).map((pace) => compact(pace));
      await redis.config("RESETSTAT");
      const cpuBefore = cpuOf(await redis.info("cpu"));
      await queued();
      return [
        `${withSpread(shares, (share) => percent(share))} of two local threads: ${remote} against ${local} deals/s`,
        await serverLoad(redis, cpuBefore),
      ];
    } finally {
      for (const worker of workers) worker.kill("SIGKILL");
      redis.disconnect();
      await server.kill();
    }
  },
};
