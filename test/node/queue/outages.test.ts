import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Channel } from "../../../src/node/queue/channel.ts";
import { isPassing } from "../../../src/node/queue/replies.ts";
import { Server } from "../../../src/node/queue/server.ts";
import { TIMING } from "../../../src/node/queue/timing.ts";
import { sweep } from "../../../src/node.ts";
import { until } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { saved } from "../studies/support.ts";
import { expectLocalCounts, OPTIONS, redisTest, says } from "./support.ts";

const setting = (redis, name, during, after) => ({
  begin: () => redis.config("SET", name, during),
  end: () => redis.config("SET", name, after),
});

/** Each prepares an outage, so that it then begins in one step. */
const OUTAGES = {
  OOM: ({ redis }) => setting(redis, "maxmemory", 1, 0),
  NOREPLICAS: ({ redis }) => setting(redis, "min-replicas-to-write", 1, 0),
  READONLY: ({ redis, server }) => ({
    // As its own replica it never gets in step, and so keeps its keys.
    begin: () => redis.replicaof("127.0.0.1", server.port),
    end: () => redis.replicaof("NO", "ONE"),
  }),
  async MISCONF({ redis }) {
    rmSync((await redis.config("GET", "dir"))[1], { recursive: true });
    await redis.bgsave();
    await until(async () => (await redis.info()).includes("rdb_last_bgsave_status:err"));
    return setting(redis, "save", "3600 1", "");
  },
  async BUSY({ redis }) {
    const looping = redis.duplicate();
    await looping.config("SET", "lua-time-limit", 1);
    return {
      begin: () => void looping.eval("while true do end", 0).catch(() => looping.disconnect()),
      end: () => redis.script("KILL"),
    };
  },
  async LOADING({ redis, server }) {
    const dir = scratch()("");
    const ballast = Array.from({ length: 2000 }, (_, index) => `ballast:${index}`);
    await redis.mset(ballast.flatMap((key) => [key, randomBytes(1024)]));
    await redis.save();
    cpSync((await redis.config("GET", "dir"))[1], dir, { recursive: true });
    const slowly = { dir, "key-load-delay": "10000", "loading-process-events-interval-bytes": "1024" };
    return {
      begin: () => void server.kill().then(() => server.start(slowly)),
      async end() {
        await redis.config("SET", "key-load-delay", 0);
        await until(() => redis.del(ballast).catch(() => 0));
      },
    };
  },
};

/** Starts a study and a worker, and waits until they have played a part of it. */
async function midStudy({ redis, studyHere, workerHere, runId }, options = OPTIONS) {
  const run = studyHere(options);
  const id = await runId();
  const worker = workerHere();
  while ((await redis.get(`fichas:${id}:id`)) <= 4);
  return { run, worker };
}

for (const [reply, prepare] of Object.entries(OUTAGES)) {
  redisTest(`${reply} replies are waited out, by a study and by its worker`, async (tools) => {
    const { begin, end } = await prepare(tools);
    const { run, worker } = await midStudy(tools);
    await begin();
    await Promise.all([says(run, `(${reply}). Trying again`), says(worker, `(${reply}). Trying again`)]);
    await end();
    await expectLocalCounts(await run.ended);
    expect(worker.text.stderr).not.toContain("A block failed");
    await tools.expectNoKeys();
  });
}

test("Redis 6 puts off a script in other words", () => {
  const reply = (text) =>
    new Error(`ERR Error running script (call to f_1): @user_script:9: @user_script: 9: ${text}`);
  expect(isPassing(reply("-OOM command not allowed when used memory > 'maxmemory'."))).toBe(true);
  expect(isPassing(reply("Unknown Redis command called from Lua script"))).toBe(false);
});

redisTest("results are read again after BullMQ has ended their connection", async (tools) => {
  const server = await Server.connect(tools.server.url);
  const results = [];
  const channel = new Channel(server, "results", { onResult: (...result) => results.push(result) });
  onTestFinished(() => channel.close().then(() => server.close()));
  const client = await channel.events.getBackend().client;
  await until(async () => (await tools.redis.client("LIST")).includes("cmd=xread"));
  const ended = once(client, "end");
  client.disconnect();
  await ended;
  await tools.redis.xadd("fichas:results:events", "*", "event", "completed", "jobId", "a", "returnvalue", 7);
  await until(() => results.length > 0);
  expect(results).toEqual([["a", 7]]);
});

redisTest("connections that go silent without a reset are replaced", async (tools) => {
  Object.assign(TIMING, { blockingRead: 500, silence: 2000 });
  const pairs = [];
  const relay = createServer((near) => {
    const far = connect(tools.server.port, "127.0.0.1");
    pairs.push([near, far].map((socket) => socket.on("error", () => {})));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  const redis = tools.server.url.replace(/\d+$/, relay.address().port);
  const workerHere = () => tools.workerHere({ redis });
  const { run, worker } = await midStudy({ ...tools, workerHere }, { ...OPTIONS, redis });
  for (const socket of pairs.flat()) socket.unpipe().pause();
  await expectLocalCounts(await run.ended);
  expect(worker.text.stderr).toContain("it does not answer");
});

redisTest("Redis may restart empty", async (tools) => {
  const { run } = await midStudy(tools);
  await tools.server.kill();
  await tools.server.start();
  await expectLocalCounts(await run.ended);
  expect(run.text.stderr).toContain("queued again");
  await tools.expectNoKeys();
});

for (const [cause, begin] of [
  ["nothing listens there", ({ server }) => server.kill()],
  ["it is out of memory (OOM)", (tools) => OUTAGES.OOM(tools).begin()],
]) {
  redisTest(`a study saves and gives up when ${cause} for too long`, async (tools) => {
    Object.assign(TIMING, { longestOutage: 400, closeCoordinator: 100, handBack: 100, closeWorker: 200 });
    const out = scratch()("s.json");
    const { run, worker } = await midStudy(tools, { ...OPTIONS, out });
    await begin(tools);
    expect(await run.ended).toMatchObject({
      code: "run-failed",
      message: `Gave up on Redis at 127.0.0.1:${tools.server.port} after 0.4 s: ${cause}.`,
    });
    expect(await saved(out)).toMatchObject({ complete: false });
    // A worker never gives up, and stops when it is told to.
    expect(await worker.stop()).toBeUndefined();
    await expectLocalCounts(await sweep({ ...OPTIONS, out, workers: 1 }));
  });
}
