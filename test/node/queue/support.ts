import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { study } from "../../../src/index.ts";
import { TIMING } from "../../../src/node/queue/timing.ts";
import { runWorker, sweep } from "../../../src/node.ts";
import { background, until, words } from "../../support/command.ts";
import { hasRedis, INSTALL_REDIS, RedisServer } from "../../support/redis.ts";
import { blockOf, counts } from "../studies/support.ts";

const IS_INSTALLED = hasRedis();

/** For studies and workers in this process. Leases and locks keep their length, so a loaded machine loses none. */
const HURRIED = {
  ...TIMING,
  reconnect: 20,
  slowestReconnect: 50,
  outage: 150,
  coordinatorBeat: 25,
  audit: 100,
  firstCallForWorkers: 100,
  workerBeat: 50,
  stallCheck: 50,
  workerRetry: 50,
  closeChannel: 100,
  crewLeaves: 200,
  closeCoordinator: 500,
};

const SIZE = { game: "carril", rows: 3, cols: 4, maxNodes: 50 };
/** More blocks than are out at a time. */
export const OPTIONS = { ...SIZE, seed: 1, deals: 9 * blockOf(SIZE) + 1 };
export const STUDY = `study carril --rows 3 --cols 4 --max-nodes 50 --seed 1 --deals ${OPTIONS.deals}`;

let local = null;

export async function expectLocalCounts(results) {
  local ??= study({ ...OPTIONS, workers: 1 });
  expect(results.map(counts)).toEqual([counts(await local)]);
}

/** Starts a study or a worker in this process. `ended` gives its result or its error. */
function here(run, options) {
  const stopping = new AbortController();
  const text = { stderr: "" };
  const onNote = (note) => {
    text.stderr += `${note}\n`;
  };
  const ended = run({ ...options, signal: stopping.signal, onNote }).catch((error) => error);
  const stop = () => {
    stopping.abort();
    return ended;
  };
  onTestFinished(stop);
  return { text, ended, stop };
}

/** Gives the test a server of its own, and ways to use it. */
export function redisTest(name, body) {
  test(name, async ({ skip }) => {
    if (!IS_INSTALLED) {
      if (process.env.CI === "true") throw new Error(INSTALL_REDIS);
      skip(INSTALL_REDIS);
    }
    Object.assign(TIMING, HURRIED);
    const server = await new RedisServer().start();
    const settings = { retryStrategy: () => 20, maxRetriesPerRequest: null, enableReadyCheck: false };
    const redis = new Redis(server.url, settings).on("error", () => {});
    onTestFinished(() => {
      redis.disconnect();
      return server.kill();
    });
    const env = { FICHAS_REDIS_URL: server.url };
    const keyOf = async (name) => `fichas:${await runId()}:${name}`;
    /** Waits for a study to appear, and gives its queue's name. */
    const runId = () => until(async () => (await redis.smembers("fichas:runs"))[0]);
    await body({
      server,
      redis,
      skip,
      runId,
      worker: (threads = 1, url = server.url) =>
        background(`worker --workers ${threads}`, { FICHAS_REDIS_URL: url }),
      coordinator: (args, ...more) => background(words(`${args} --json --redis`, ...more), env),
      workerHere: (options) => here(runWorker, { redis: server.url, workers: 1, ...options }),
      studyHere: (options = OPTIONS) => here(sweep, { redis: server.url, ...options }),
      jobsAreOut: () => until(async () => redis.llen(await keyOf("wait"))),
      expectNoKeys: () => until(async () => (await redis.dbsize()) === 0),
    });
  });
}

export const says = (run, text) => until(() => run.text.stderr.includes(text));
