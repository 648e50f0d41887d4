// Threads that come and go, as a queue's workers do, cost only time.

import { expect, test } from "vitest";
import { deal, solve, verify } from "../../src/index.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { Pool } from "../../src/solver/pool/pool.ts";
import { SearchLedger } from "../../src/solver/shared-search/ledger.ts";
import { freshSearch } from "../../src/solver/shared-search/saved.ts";
import { stepTask } from "../../src/solver/shared-search/step.ts";
import { searchOn } from "../../src/solver/shared-search/thread-group.ts";
import { problemOf } from "../../src/solver/solve.ts";
import { scaled } from "../support/scale.ts";

/** Steps that do not depend on the clock. */
const byNodes = {
  ...stepTask,
  run: (step, { engine }) => stepTask.run(step, { engine, finish: async () => engine.run(1000) }),
};

/** Three engines on this thread. Some reports never arrive. */
function unreliable(losses) {
  const pools = [1, 2, 3].map(() => new Pool(nodePlatform, 1));
  let steps = 0;
  const threadOn = (pool) => ({
    latencyMs: 0,
    async run(step) {
      const report = await pool.run(byNodes, step);
      if (++steps % 4 !== 0 || steps > 400) return report;
      losses.push(report);
    },
  });
  async function employ(work, over) {
    const keepWorking = async (pool) => {
      while (!over.aborted) await work(threadOn(pool));
    };
    await Promise.all(pools.map(keepWorking));
    for (const pool of pools) pool.close();
  }
  return { size: pools.length, cancelled: false, employ };
}

test("lost reports change no verdict and no length, and raise no bound past it", async () => {
  const losses = [];
  for (let index = 0, tried = 0; tried < scaled(8); index++) {
    const position = deal({ game: "carril", suits: 10, rows: 6, cols: 7, seed: 3, index });
    // Without probes only the proof finds the shortest line, so a branch that went missing would show.
    const options = { optimal: true, without: ["discrepancy-probes"], ...(index % 3 === 0 && { depth: 70 }) };
    const { verdict, length, optimal, reason } = await solve(position, { ...options, maxNodes: 60_000 });
    if (reason) continue;
    tried++;
    const onProgress = ({ lowerBound }) => expect(lowerBound).toBeLessThanOrEqual(length ?? Infinity);
    const answer = await searchOn(unreliable(losses), problemOf(position, options), freshSearch(position), {
      onProgress,
    });
    expect(answer, `deal ${index}`).toMatchObject({ verdict, length, optimal });
    if (verdict === "won") expect(verify(position, answer.moves).status).toBe("won");
  }
  expect(losses.filter(({ gifts }) => gifts.length > 0).length).toBeGreaterThan(0);
  expect(losses.filter(({ branch }) => branch).length).toBeGreaterThan(10);
});

test("the bound waits for the branch of a thread that has left", () => {
  const saved = { ...freshSearch(deal({ game: "carril", seed: 1 })), lowerBound: 21, open: [[1], [2]] };
  const ledger = new SearchLedger({ optimal: true, depth: 99 }, saved);
  const finish = (thread) => ledger.record(thread, { lowerBound: 21, nodes: 1, gifts: [], reason: "none" });
  const [leader, other] = [ledger.join(), ledger.join()];
  expect([ledger.assign(leader), ledger.assign(other)]).toEqual([true, true]);
  ledger.leave(leader);
  finish(other);
  expect([ledger.lowerBound, ledger.hasLeader, ledger.saved().open]).toEqual([21, false, [[1]]]);
  expect([ledger.join(), ledger.assign(leader), ledger.branchOf(leader)]).toEqual([
    leader,
    true,
    Uint8Array.of(1),
  ]);
  finish(leader);
  expect(ledger.lowerBound).toBe(23);
});
