import { hostname } from "node:os";
import { setFlagsFromString } from "node:v8";
import { expect, onTestFinished, vi } from "vitest";
import { sweep } from "../../../src/node.ts";
import { until } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";
import { saved } from "../studies/support.ts";
import { expectLocalCounts, OPTIONS, redisTest, STUDY, says } from "./support.ts";

vi.mock("node:os", async (original) => {
  const os = await original();
  return { ...os, hostname: vi.fn(os.hostname) };
});

const ENDLESS = { game: "carril", suits: 19, rows: 13, cols: 13, optimal: true, maxNodes: 1e15, seed: 1 };

// First in the file, so that no engine has grown yet.
redisTest("memory that a worker's system refuses fails the study", async ({ workerHere, studyHere }) => {
  setFlagsFromString("--wasm-max-mem-pages=33");
  onTestFinished(() => setFlagsFromString(`--wasm-max-mem-pages=${2 ** 16}`));
  const out = scratch()("s.json");
  workerHere();
  expect(await studyHere({ ...ENDLESS, deals: 1, out }).ended).toMatchObject({
    code: "run-failed",
    message: expect.stringContaining(`On ${hostname()}: The system refused a search`),
  });
  expect(await saved(out)).toMatchObject({ complete: false, deals: 0 });
});

redisTest(
  "a killed worker's locks are taken over once they run out, and a lost job is added again",
  async (tools) => {
    const { redis, worker, workerHere, studyHere, runId, expectNoKeys } = tools;
    const run = studyHere();
    const id = await runId();
    const key = (name) => `fichas:${id}:${name}`;
    const doomed = worker();
    do {
      doomed.child.kill("SIGCONT");
      while (!(await redis.llen(key("active"))));
      doomed.child.kill("SIGSTOP");
    } while (!(await redis.llen(key("active"))));
    doomed.child.kill("SIGKILL");
    await doomed.ended;
    const held = await redis.lrange(key("active"), 0, -1);
    expect(held.length).toBeGreaterThan(0);
    const locks = held.map((job) => key(`${job}:lock`));
    for (const lock of locks) expect(await redis.persist(lock)).toBe(1);
    await until(async () => (await redis.llen(key("wait"))) >= 2);
    // One job vanishes without a trace, and another only from its list.
    const [vanished] = await redis.lpop(key("wait"), 2);
    expect(await redis.del(key(vanished))).toBe(1);

    workerHere({ workers: 2 });
    await until(async () => (await redis.llen(key("wait"))) === 0);
    expect(await redis.lrange(key("active"), 0, -1)).toEqual(expect.arrayContaining(held));
    await redis.del(...locks, key("stalled-check"));
    await expectLocalCounts(await run.ended);
    await expectNoKeys();
  },
);

/** Plays the blocks that a frozen coordinator has out, and no others, however fast the solver is. */
async function playFirstBlocks(run, { redis, workerHere, runId, jobsAreOut }) {
  const id = await runId();
  await jobsAreOut();
  run.child.kill("SIGSTOP");
  const worker = workerHere();
  await until(async () => !(await redis.exists(`fichas:${id}:wait`, `fichas:${id}:active`)));
  await worker.stop();
  run.child.kill("SIGCONT");
  await jobsAreOut();
}

redisTest("a killed coordinator restarts from its file", async (tools) => {
  const { server, coordinator, workerHere, studyHere, expectNoKeys } = tools;
  const path = scratch();
  const [out, each] = [path("s.json"), path("s.csv")];
  const first = coordinator(STUDY, "--out", out, "--each", each);
  await playFirstBlocks(first, tools);
  await sweep({ ...OPTIONS, each: path("local.csv") });
  await until(async () => (await saved(out))?.deals > 0);
  first.child.kill("SIGKILL");
  await first.ended;
  expect((await saved(out)).complete).toBe(false);

  workerHere();
  await expectLocalCounts(await studyHere({ ...OPTIONS, out, each }).ended);
  expect(text(each) === text(path("local.csv"))).toBe(true);
  expect(text(out)).not.toContain(server.password);
  await expectNoKeys();
});

redisTest("a run clears an earlier one with its file, but not one on another machine", async (tools) => {
  const { redis, studyHere, runId } = tools;
  const options = { ...OPTIONS, out: scratch()("s.json") };
  const first = studyHere(options);
  const id = await runId();
  const lease = await redis.get(`fichas:${id}:lease`);
  await first.stop();
  await redis.multi().set(`fichas:${id}:lease`, lease).sadd("fichas:runs", id).exec();
  async function survivesAnotherRun() {
    const run = studyHere(options);
    await says(run, "No workers");
    await run.stop();
    return (await redis.exists(`fichas:${id}:lease`)) === 1;
  }
  vi.mocked(hostname).mockReturnValue("elsewhere");
  expect(await survivesAnotherRun()).toBe(true);
  vi.mocked(hostname).mockReset();
  expect(await survivesAnotherRun()).toBe(false);
});

redisTest("SIGTERM hands back a block, however long", async (tools) => {
  const { redis, worker, coordinator, workerHere, studyHere, runId, expectNoKeys } = tools;
  const workers = [worker(1), worker(2)];
  const run = coordinator("study carril --suits 19 --rows 13 --cols 13 --optimal --max-nodes 1e15 --seed 1");
  const id = await runId();
  await until(async () => (await redis.llen(`fichas:${id}:active`)) === 5);
  for (const { child } of workers) child.kill("SIGTERM");
  for (const { ended } of workers) expect((await ended).status).toBe(0);
  expect(await redis.llen(`fichas:${id}:active`)).toBe(0);
  expect(await redis.llen(`fichas:${id}:wait`)).toSatisfy((waiting) => waiting >= 5 && waiting <= 10);

  // A worker that is left with such a block by a study that ends is free for the next.
  await says(workerHere(), "Joined");
  await until(async () => (await redis.llen(`fichas:${id}:active`)) > 0);
  run.child.kill("SIGINT");
  const ended = await run.ended;
  expect([ended.status, ended.records()[0].stopped]).toEqual([130, "cancelled"]);
  expect(await studyHere({ game: "suma" }).ended).toMatchObject([{ complete: true }]);
  await expectNoKeys();
});
