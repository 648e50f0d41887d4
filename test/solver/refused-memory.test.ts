import { setFlagsFromString } from "node:v8";
import { expect, onTestFinished, test } from "vitest";
import { deal, formatDeal, solve, study, winnableDeals } from "../../src/index.ts";
import { sweep } from "../../src/node.ts";
import { counts, saved } from "../node/studies/support.ts";
import { loadEngine, solveOn } from "../support/engines.ts";
import { scratch } from "../support/files.ts";
import { collect, ENDLESS, watchedLibrary } from "../support/platforms.ts";
import { scaled } from "../support/scale.ts";

const FIXED_BYTES = 2 ** 21;
const ONE_MORE_PAGE = FIXED_BYTES + 2 ** 16;
const BIG = { game: "carril", suits: 10, rows: 6, cols: 7, seed: 1 };
const REFUSED = { code: "run-failed", message: expect.stringMatching(/system refused a search \d+MB/) };

/** Sets a flag for the whole process, and no engine may have grown before: so this is the file's first test. */
test("memory that the system refuses fails the run, and its study can be finished later", async () => {
  const options = { ...BIG, deals: 200, workers: 1 };
  const out = scratch()("s.json");
  const allowPages = (pages) => setFlagsFromString(`--wasm-max-mem-pages=${pages}`);
  onTestFinished(() => allowPages(2 ** 16));

  allowPages(ONE_MORE_PAGE / 2 ** 16);
  await expect(solve(ENDLESS, { optimal: true })).rejects.toMatchObject(REFUSED);
  await expect(study(options)).rejects.toMatchObject(REFUSED);
  await expect(watchedLibrary().study(options)).rejects.toMatchObject(REFUSED);
  await expect(collect(winnableDeals({ ...BIG, count: 200, workers: 1 }))).rejects.toMatchObject(REFUSED);
  await expect(sweep({ ...options, out })).rejects.toMatchObject(REFUSED);
  expect(await saved(out)).toMatchObject({ complete: false, unknown: 0 });

  allowPages(2 ** 16);
  expect((await sweep({ ...options, out })).map(counts)).toEqual([counts(await study(options))]);
});

test("a tiny budget, and stale bytes in it, change no answer", () => {
  const trial = {
    optimal: true,
    maxNodes: 40_000,
    maxMemory: ONE_MORE_PAGE,
    disabledPruning: ["Patience", "DiscrepancyProbes", "Nogoods"],
  };
  const roomy = loadEngine();
  const known = Array.from({ length: scaled(600) }, (_, index) =>
    deal({ game: "carril", suits: 6, seed: 5, index }),
  )
    .map((position) => ({ position, truth: solveOn(roomy, position, { optimal: true, maxNodes: 40_000 }) }))
    .filter(({ truth }) => truth.optimal);

  const starved = loadEngine();
  let proved = 0;
  for (const { position, truth } of known) {
    const [answer, again] = [0x7f, 0x80].map((stale) => {
      new Uint8Array(starved.core.memory.buffer).fill(stale, FIXED_BYTES);
      return solveOn(starved, position, trial);
    });
    expect(again, formatDeal(position)).toEqual(answer);
    expect(answer.lowerBound).toBeLessThanOrEqual(truth.length);
    if (answer.optimal) proved++;
  }
  expect(starved.memoryBytes).toBe(ONE_MORE_PAGE);
  expect(proved).toBeGreaterThan(20);
});
