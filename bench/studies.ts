// What long studies cost: the study file, and the queue.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { median } from "../src/cli/bench/samples.ts";
import type { StudyResult } from "../src/index.ts";
import { bytes, compact, grouped, percent } from "../src/report/numbers.ts";
import { hasRedis, INSTALL_REDIS, RedisServer } from "../test/support/redis.ts";
import { node, WATCH_MEMORY } from "./host.ts";
import { type Benchmark, type Settings, scaled } from "./settings.ts";

const DEALS = { file: 20_000_000, memory: [10_000_000, 100_000_000], queue: 30_000_000 } as const;
const ROUNDS = 7;

interface Measured extends Pick<StudyResult, "deals" | "won" | "nodes"> {
  /** Of the whole call, with opening and closing files and connections. */
  readonly wall: number;
  readonly cpu: number;
  readonly peakBytes: number;
}

type Pace = Readonly<Record<"wall" | "cpu", number>>;

/** Default Suma, in a process of its own. */
function measure(deals: number, settings: Settings, more: object): Measured {
  const options = { game: "suma", seed: settings.seed, deals: scaled(deals, settings), ...more };
  const script = `import { sweep } from "./dist/node.js";
    ${WATCH_MEMORY}
    const began = performance.now();
    const [result] = await sweep(${JSON.stringify(options)});
    const wall = (performance.now() - began) / 1000;
    const { user, system } = process.cpuUsage();
    const cpu = (user + system) / 1e6;
    watch();
    console.log(JSON.stringify({ ...result, wall, cpu, peakBytes }));`;
  return JSON.parse(node("--input-type=module", "-e", script));
}

function measureWithFile(deals: number, settings: Settings): Measured {
  const folder = mkdtempSync(join(tmpdir(), "fichas-bench-"));
  try {
    return measure(deals, settings, { workers: 2, out: join(folder, "study.json") });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The median deals a second, by the clock and of CPU, of two ways to run one study, taking turns. */
function compare(usual: () => Measured, other: () => Measured): Pace[] {
  const pairs = Array.from({ length: ROUNDS }, () => [usual(), other()]);
  if (pairs.some(([a, b]) => a.won !== b.won || a.nodes !== b.nodes)) throw new Error("The counts differ.");
  return [0, 1].map((side) => {
    const pace = (clock: keyof Pace): number =>
      median(pairs.map((pair) => pair[side].deals / pair[side][clock]));
    return { wall: pace("wall"), cpu: pace("cpu") };
  });
}

export const studyFile: Benchmark = {
  name: "study file",
  target: "under 2% of throughput",
  async run(settings) {
    const [bare, kept] = compare(
      () => measure(DEALS.file, settings, { workers: 2 }),
      () => measureWithFile(DEALS.file, settings),
    );
    return [
      `costs ${percent(1 - kept.wall / bare.wall)}: ${compact(kept.wall)} against ${compact(bare.wall)} deals/s`,
      `by CPU time, which a busy machine disturbs less: ${percent(1 - kept.cpu / bare.cpu)}`,
    ];
  },
};

export const studyFileMemory: Benchmark = {
  name: "memory with a study file",
  target: "flat",
  async run(settings) {
    return DEALS.memory
      .map((deals) => measureWithFile(deals, settings))
      .map(({ deals, peakBytes }) => `${grouped(deals)} deals: ${bytes(peakBytes)} at most`);
  },
};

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
      spawn(process.execPath, ["dist/cli.js", "worker", "--workers", "1", "--redis", server.url]),
    );
    try {
      await Promise.all(workers.map(({ stderr }) => once(stderr, "data")));
      const queued = (): Measured => measure(DEALS.queue, settings, { redis: server.url });
      const [local, remote] = compare(() => measure(DEALS.queue, settings, { workers: 2 }), queued);
      await redis.config("RESETSTAT");
      const cpuBefore = cpuOf(await redis.info("cpu"));
      queued();
      return [
        `${percent(remote.wall / local.wall)} of two local threads: ${compact(remote.wall)} against ${compact(local.wall)} deals/s`,
        await serverLoad(redis, cpuBefore),
      ];
    } finally {
      for (const worker of workers) worker.kill("SIGKILL");
      redis.disconnect();
      await server.kill();
    }
  },
};
