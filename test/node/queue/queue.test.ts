import { spawn, spawnSync } from "node:child_process";
import { cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Worker } from "bullmq";
import { expect, onTestFinished, test } from "vitest";
import { SOLVER_VERSION } from "../../../src/index.ts";
import { readAssignment } from "../../../src/node/queue/messages.ts";
import { runWorker, sweep } from "../../../src/node.ts";
import { CLI, expectRefusal, fichas, until } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";
import { counts } from "../studies/support.ts";
import { redisTest, says } from "./support.ts";

/** A copy of the built command, away from the packages. */
function copyOfCommand() {
  const path = scratch();
  cpSync(dirname(CLI), path("dist"), { recursive: true });
  writeFileSync(path("package.json"), '{"type":"module"}');
  return path;
}

redisTest("two studies share a server, and leave no keys", async ({ server, redis }) => {
  const path = scratch();
  const stop = new AbortController();
  const working = runWorker({ redis: server.url, workers: 2, signal: stop.signal });
  const suma = { game: "suma", suits: [4, 7], seed: 1, deals: 70_000 };
  const carril = {
    game: "carril",
    rows: 3,
    cols: 4,
    seed: 2,
    deals: 200,
    optimal: true,
    depth: [20, "none"],
  };
  async function retried(options) {
    await sweep({ ...carril, ...options, maxNodes: 30 });
    await sweep({ ...carril, ...options, maxNodes: 200, retryUnknown: true });
    const results = await sweep({
      ...carril,
      ...options,
      maxNodes: 1000,
      retryUnknown: true,
      retryUnproved: true,
    });
    expect(results[0].unprovedRetries[0].proved).toBeGreaterThan(0);
    return results;
  }
  const queued = await Promise.all([
    sweep({ ...suma, redis: server.url }),
    retried({ out: path("a"), redis: server.url }),
  ]);
  await until(async () => (await redis.dbsize()) === 0);
  stop.abort();
  await working;
  const local = [await sweep(suma), await retried({ out: path("b") })];
  expect(queued.flat().map(counts)).toEqual(local.flat().map(counts));
});

redisTest(
  "a worker of another version is refused, and the study says that it waits",
  async ({ server, workerHere, studyHere }) => {
    const path = copyOfCommand();
    symlinkSync(join(CLI, "../../node_modules"), path("node_modules"), "junction");
    for (const name of readdirSync(path("dist")).filter((file) => /\.c?js$/.test(file))) {
      const file = path(`dist/${name}`);
      writeFileSync(file, text(file).replace(/SOLVER_VERSION\s*=\s*"[^"]*"/, 'SOLVER_VERSION = "other"'));
    }
    const stranger = spawn(process.execPath, [path("dist/cli.cjs"), "worker", "--redis", server.url]);
    onTestFinished(() => stranger.kill("SIGKILL"));
    let told = "";
    stranger.stderr.on("data", (chunk) => {
      told += chunk;
    });
    const run = studyHere({ game: "suma" });
    await says(run, `which has solver version other, not ${SOLVER_VERSION}`);
    await says(run, "No workers");
    await until(() => told.includes(`needs solver version ${SOLVER_VERSION}, not other`));
    workerHere();
    expect(await run.ended).toMatchObject([{ complete: true, solverVersion: SOLVER_VERSION }]);
    expect(told + run.text.stderr).not.toContain(server.password);
  },
);

const LINES = { proved: {}, unproved: {}, undecided: {}, longest: [] };
const tally = (deals, won) => ({
  deals,
  nodes: 1,
  counts: [{ won, lost: 0, unknown: 0, undecided: [] }],
  lines: LINES,
  retries: [],
});

redisTest("a block that keeps failing ends the study with its cause", async ({ server, redis, runId }) => {
  const faults = [
    [() => Promise.reject(new Error("out of luck")), "out of luck"],
    [async () => ({ solverVersion: SOLVER_VERSION, tally: tally(10, 11) }), "tally is wrong"],
    [async () => ({ solverVersion: SOLVER_VERSION, tally: tally(9, 9) }), "tally is wrong"],
    [async () => ({ solverVersion: "other", tally: tally(10, 10) }), "solverVersion is wrong"],
  ];
  for (const [play, cause] of faults) {
    const failure = sweep({ game: "suma", deals: 10, redis: server.url }).catch((error) => error);
    const faulty = new Worker(await runId(), play, { connection: redis, prefix: "fichas" }).on(
      "error",
      () => {},
    );
    const { code, message } = await failure;
    await faulty.close();
    expect([code, message]).toEqual([
      "run-failed",
      expect.stringMatching(`deals 0 to 9 failed 3 times.*${cause}`),
    ]);
  }
});

test("a job is validated", () => {
  const setup = { game: "suma", suits: 7, rows: 4, cols: 7, columnSum: true, leaveOne: false };
  const searches = [{ optimal: false, depth: null, maxNodes: 5, maxMemory: 2 ** 25 }];
  const identity = { setup, seed: 1, searches, solverVersion: SOLVER_VERSION };
  const job = { identity, range: { first: 0, count: 5 } };
  expect(readAssignment(job)).toEqual(job);
  const identities = [
    { solverVersion: "other" },
    { setup: { ...setup, rows: 5 } },
    { searches: [{ ...searches[0], maxMemory: 2 ** 40 }] },
  ];
  const bad = [null, { ...job, indices: [1] }, { ...job, range: { first: 2 ** 53 - 2, count: 5 } }];
  for (const data of [
    ...bad,
    ...identities.map((change) => ({ ...job, identity: { ...identity, ...change } })),
  ]) {
    expect(() => readAssignment(data)).toThrow("The job is not valid");
  }
});

redisTest("a server that cannot be used gets a message, without the password", async ({ server }) => {
  const refused = (args, message, status) => {
    const ended = fichas(args);
    expectRefusal(ended, message, status);
    expect(ended.stderr).not.toContain("s3cret");
  };
  refused(["worker", "--redis", server.url.replace("word", "typo")], "the password is wrong", 1);
  refused(["worker", "--redis", server.url.replace("redis:", "http:")], "must look like redis://", 2);
  refused(["worker", `--reddis=${server.url}`], "unknown option", 2);
  await server.kill();
  refused(
    ["study", "suma", "--redis", server.url],
    /Cannot use Redis at 127\.0\.0\.1:\d+: nothing listens there/,
    1,
  );

  const command = copyOfCommand()("dist/cli.cjs");
  const bare = (...args) =>
    spawnSync(process.execPath, [command, "study", "suma", ...args], { encoding: "utf8" });
  expectRefusal(bare("--redis", server.url), "npm install bullmq@6 ioredis@6");
  expect(bare().status).toBe(0);
});
