import { expect } from "vitest";
import { study } from "../../src/index.ts";
import { sweep } from "../../src/node.ts";
import { blockOf, counts, saved, scratch, text, until } from "../studies/support.ts";
import { redisTest, says } from "./support.ts";

const SIZE = { game: "carril", rows: 3, cols: 4, maxNodes: 50 };
const OPTIONS = { ...SIZE, seed: 1, deals: 24 * blockOf(SIZE) + 1 };
const STUDY = `study carril --rows 3 --cols 4 --max-nodes 50 --seed 1 --deals ${OPTIONS.deals}`;

async function expectLocalCounts(run) {
  const ended = await run.ended;
  expect(ended.status, ended.stderr).toBe(0);
  expect(ended.records().map(counts)).toEqual([counts(await study(OPTIONS))]);
}

/** Leaves a study with its first blocks done and its worker frozen, however fast the solver is. */
async function stallInMidStudy(run, { redis, worker, runId }) {
  const id = await runId();
  const open = () => redis.exists(`fichas:${id}:wait`, `fichas:${id}:active`);
  await until(open);
  run.child.kill("SIGSTOP");
  const stalled = worker();
  await until(async () => !(await open()));
  stalled.child.kill("SIGSTOP");
  run.child.kill("SIGCONT");
  await until(open);
  return stalled;
}

const expectNoKeys = (redis) => until(async () => (await redis.dbsize()) === 0);

redisTest(
  "a killed worker's blocks go to another, and a lost job is added again",
  async ({ redis, worker, coordinator, runId }) => {
    const run = coordinator(STUDY);
    const id = await runId();
    const doomed = worker();
    while (!(await redis.llen(`fichas:${id}:active`)));
    doomed.child.kill("SIGKILL");
    await doomed.ended;
    expect(await redis.llen(`fichas:${id}:active`)).toBeGreaterThan(0);
    await until(() => redis.llen(`fichas:${id}:wait`));
    // And a job vanishes without a trace.
    expect(await redis.del(`fichas:${id}:${await redis.lpop(`fichas:${id}:wait`)}`)).toBe(1);
    worker(2);
    await expectLocalCounts(run);
    await expectNoKeys(redis);
  },
);

redisTest("a killed coordinator restarts from its file", async (tools) => {
  const { server, redis, coordinator } = tools;
  const path = scratch();
  const files = ["--out", path("s.json"), "--each", path("s.csv")];
  const first = coordinator(STUDY, ...files);
  const stalled = await stallInMidStudy(first, tools);
  await until(async () => (await saved(path("s.json")))?.deals > 0);
  first.child.kill("SIGKILL");
  await first.ended;
  expect((await saved(path("s.json"))).complete).toBe(false);
  stalled.child.kill("SIGCONT");

  await expectLocalCounts(coordinator(STUDY, ...files));
  await sweep({ ...OPTIONS, each: path("local.csv") });
  expect(text(path("s.csv")) === text(path("local.csv"))).toBe(true);
  expect(text(path("s.json"))).not.toContain(server.password);
  await expectNoKeys(redis);
});

redisTest("Redis may restart empty", async (tools) => {
  const { server, redis, coordinator } = tools;
  const run = coordinator(STUDY);
  const stalled = await stallInMidStudy(run, tools);
  await server.kill();
  stalled.child.kill("SIGCONT");
  await server.start();
  await expectLocalCounts(run);
  expect(run.text.stderr).toContain("queued again");
  await expectNoKeys(redis);
});

redisTest("SIGTERM hands back a block, however long", async ({ redis, worker, coordinator, runId }) => {
  const workers = [worker(1), worker(2)];
  const run = coordinator("study carril --suits 19 --rows 13 --cols 13 --optimal --max-nodes 1e15 --seed 1");
  const id = await runId();
  await until(async () => (await redis.llen(`fichas:${id}:active`)) === 5);
  for (const { child } of workers) child.kill("SIGTERM");
  for (const { ended } of workers) expect((await ended).status).toBe(0);
  expect(await redis.llen(`fichas:${id}:active`)).toBe(0);
  expect(await redis.llen(`fichas:${id}:wait`)).toSatisfy((waiting) => waiting >= 5 && waiting <= 10);

  // A worker that is left with such a block by a study that ends is free for the next.
  const next = worker();
  await says(next, "Joined");
  await until(async () => (await redis.llen(`fichas:${id}:active`)) > 0);
  run.child.kill("SIGINT");
  const ended = await run.ended;
  expect([ended.status, ended.records()[0].stopped]).toEqual([130, "cancelled"]);
  expect((await coordinator("study suma").ended).records()).toMatchObject([{ complete: true }]);
  await expectNoKeys(redis);
});
