import { expect, onTestFinished, test } from "vitest";
import { deal, solve as solveHere } from "../../../src/index.ts";
import { stepMessage } from "../../../src/node/queue/messages.ts";
import { StepTaker } from "../../../src/node/queue/proof.ts";
import { TIMING } from "../../../src/node/queue/timing.ts";
import { solve } from "../../../src/node.ts";
import { problemOf } from "../../../src/solver/solve.ts";
import { until } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { ENDLESS } from "../../support/platforms.ts";
import { redisTest, says } from "./support.ts";

/** Its proof takes many steps. */
const HARD = deal({ game: "carril", suits: 13, rows: 8, cols: 10, seed: 1 });

redisTest("a proof outlives its first worker, killed on the way", async (tools) => {
  const { server, worker, workerHere, expectNoKeys } = tools;
  TIMING.workerSilence = 2500;
  const doomed = worker();
  let successor = null;
  // After its first step, which is short. On a loaded machine the second can be long enough for the whole proof.
  const onProgress = ({ nodes }) => {
    if (nodes === 0 || successor) return;
    doomed.child.kill("SIGKILL");
    successor = workerHere({ workers: 2 });
  };
  const result = await solve(HARD, { optimal: true, redis: server.url, onProgress });
  expect(result).toMatchObject({ optimal: true, length: (await solveHere(HARD, { optimal: true })).length });
  await says(successor, "Left proof");
  expect(successor.text.stderr).toMatch(/Steps taken: [1-9]/);
  await expectNoKeys();
});

redisTest("a proof waits for workers up to its timeout, and resumes from its file", async (tools) => {
  const { server, workerHere, coordinator } = tools;
  const options = { optimal: true, redis: server.url, out: scratch()("search") };
  expect(await solve(ENDLESS, { ...options, timeout: 0.2 })).toMatchObject({
    verdict: "unknown",
    reason: "timeout",
  });
  workerHere();
  const stop = new AbortController();
  const onProgress = ({ length }) => length && stop.abort();
  const first = await solve(ENDLESS, { ...options, signal: stop.signal, onProgress });
  expect(first).toMatchObject({ verdict: "won", optimal: false, reason: "cancelled" });

  const command =
    "solve carril --suits 13 --rows 3 --cols 26 --seed 117 --index 2 --optimal --max-nodes 1000";
  const { status, stderr, records } = await coordinator(command, "--out", options.out).ended;
  const [second] = records();
  expect([status, stderr.includes("Resuming"), second.reason]).toEqual([0, true, "nodes"]);
  expect(second.length).toBeLessThanOrEqual(first.length);
  expect(second.lowerBound).toBeGreaterThanOrEqual(first.lowerBound);
});

redisTest("a proof goes on when Redis restarts empty", async ({ server, workerHere, expectNoKeys }) => {
  const worker = workerHere();
  const stop = new AbortController();
  let nodes = 0;
  const onProgress = (progress) => ({ nodes } = progress);
  const run = solve(ENDLESS, { optimal: true, redis: server.url, signal: stop.signal, onProgress });
  await until(() => nodes > 0);
  await server.kill();
  await server.start();
  await until(() => worker.text.stderr.match(/Joined proof/g).length === 2);
  const before = nodes;
  await until(() => nodes > before);
  stop.abort();
  expect(await run).toMatchObject({ reason: "cancelled" });
  await expectNoKeys();
});

test("a step that comes twice, late or after a gap is not taken", async () => {
  const taker = new StepTaker(1);
  onTestFinished(() => taker.close());
  const headStart = { length: null, lowerBound: 0, joins: false, effort: 0, probesFor: 1, peers: 1 };
  const step = { ...problemOf(ENDLESS, { optimal: true }), headStart, wanted: 0, ms: 1, nogoods: [] };
  const taken = [];
  for (const [id, turn] of [
    [1, 1],
    [2, 0],
    [2, 0],
    [2, 1],
    [2, 1],
    [2, 3],
    [1, 0],
    [3, 0],
    [2, 2],
  ]) {
    const job = JSON.parse(JSON.stringify(stepMessage({ thread: 0, turn, step: { ...step, id } })));
    if (await taker.take(job, new AbortController().signal)) taken.push([id, turn]);
  }
  expect(taken).toEqual([
    [2, 0],
    [2, 1],
    [3, 0],
  ]);
});

test.each([
  [deal({ game: "suma", seed: 1 }), { optimal: true }, /Suma/],
  [HARD, {}, /optimal/],
  [HARD, { optimal: true, threads: 2 }, /fichas worker/],
])("what cannot be shared is refused before any connection: %#", async (position, options, message) => {
  await expect(solve(position, { ...options, redis: "not a URL" })).rejects.toThrow(message);
});
