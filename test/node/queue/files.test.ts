import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { deals, formatDeal } from "../../../src/index.ts";
import { runWorker, sweep } from "../../../src/node.ts";
import { scratch, text } from "../../support/files.ts";
import { counts } from "../studies/support.ts";
import { redisTest } from "./support.ts";

redisTest("deals from a file reach the workers, for the search and for a player", async ({ server }) => {
  const path = scratch();
  const lines = [...deals({ game: "suma", seed: 1, count: 300 })].map(({ index, position }) =>
    JSON.stringify({ id: `d${index}`, deal: formatDeal(position) }),
  );
  writeFileSync(path("deals"), lines.join("\n"));
  const stop = new AbortController();
  const working = runWorker({ redis: server.url, workers: 1, signal: stop.signal });
  for (const [at, asked] of [{ maxNodes: 12 }, { player: "greedy", seed: 3 }].entries()) {
    const options = { game: "suma", files: [path("deals")], ...asked };
    const queued = await sweep({ ...options, each: path(`queued${at}`), redis: server.url });
    const local = await sweep({ ...options, each: path(`local${at}`) });
    expect(queued.map(counts)).toEqual(local.map(counts));
    expect(text(path(`queued${at}`))).toBe(text(path(`local${at}`)));
  }
  const detailed = { game: "suma", seed: 1, deals: 5, stats: true };
  await sweep({ ...detailed, each: path("queued.jsonl"), redis: server.url });
  await sweep({ ...detailed, each: path("local.jsonl") });
  const timeless = (name) => text(path(name)).replace(/"seconds":[^,]+/g, "");
  expect(timeless("queued.jsonl")).toBe(timeless("local.jsonl"));
  stop.abort();
  await working;
});
