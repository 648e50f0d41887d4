import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { caveats } from "../../../src/apps/cli/render/caveats.ts";
import { describeStudy } from "../../../src/apps/cli/render/rate.ts";
import { resolveSetup } from "../../../src/games/setup.ts";
import { deal, solve, study, studyCommand } from "../../../src/index.ts";
import { FileStore } from "../../../src/node/files/study-store.ts";
import { nodePlatform } from "../../../src/node/platform.ts";
import { readStudyFiles, sweep } from "../../../src/node.ts";
import { playStudies } from "../../../src/solver/study/pipeline.ts";
import { planStudies } from "../../../src/solver/study/plan.ts";
import { localExecutor } from "../../../src/solver/study/runner.ts";
import { released, scratch } from "../../support/files.ts";
import { asInFormat1, changeTallies, counts, rewrite } from "./support.ts";

const BOTH = { seed: 1, optimal: true, workers: 1 };
const CARRIL = { ...BOTH, game: "carril", rows: 3, cols: 4, deals: 100, maxNodes: 300 };
const SUMA = { ...BOTH, game: "suma", deals: 400, maxNodes: 60 };
const ALL = { retryUnknown: true, retryUnproved: true, maxNodes: 1e8 };

const linesOf = ({ won, lost, lengths, unproved, unprovedIndices, unprovedBounds, curve, longest }) => ({
  won,
  lost,
  lengths,
  unproved,
  unprovedIndices,
  unprovedBounds,
  curve,
  longest,
});

test.each([CARRIL, SUMA])("a study of $game lists the deals that solve leaves unproved", async (options) => {
  const { game, rows, cols, seed, deals, maxNodes } = options;
  const expected = [];
  for (let index = 0; index < deals; index++) {
    const { verdict, length, optimal } = await solve(deal({ game, rows, cols, seed, index }), {
      optimal: true,
      maxNodes,
    });
    if (verdict !== "unknown" && length !== null && !optimal) expected.push(index);
  }
  const result = await study(options);
  expect(expected.length).toBeGreaterThan(0);
  expect(result).toMatchObject({ unproved: expected.length, unprovedIndices: expected });
  expect(describeStudy(result)).toContain(`--index ${expected[0]} --optimal --max-nodes`);
});

test.each([CARRIL, SUMA])("retries of $game prove the lines and leave the verdicts", async (asked) => {
  const options = { ...asked, out: scratch()("s.json") };
  const [first] = await sweep(options);
  const some = { ...options, retryUnproved: true, maxNodes: asked.maxNodes * 2 };
  const [second] = await sweep(some);
  expect(second).toMatchObject({
    won: first.won,
    unknownIndices: first.unknownIndices,
    maxNodes: asked.maxNodes,
  });
  expect(second.unprovedRetries).toMatchObject([
    { deals: first.unproved, proved: first.unproved - second.unproved },
  ]);
  expect(studyCommand(second)).toContain(`--retry-unproved --max-nodes ${some.maxNodes}`);
  expect((await sweep(some)).map(counts)).toEqual([counts(second)]);

  const [last] = await sweep({ ...options, ...ALL });
  expect(linesOf(last)).toEqual(linesOf(await study({ ...asked, maxNodes: 1e8 })));
  expect((await readStudyFiles([options.out])).map(counts)).toEqual([counts(last)]);
});

test.each([CARRIL, SUMA])("a retry of $game that finds less takes nothing away", async (asked) => {
  const options = { ...asked, out: scratch()("s.json") };
  const [first] = await sweep(options);
  // As if a far better version had found all this with one node.
  const cheap = (each) => ({ ...each, maxNodes: 1 });
  rewrite(options.out, ({ identity }) => ({
    identity: { ...identity, searches: identity.searches.map(cheap) },
  }));
  changeTallies(options.out, ({ counts: [main], lines }) => ({
    counts: [{ ...main, undecided: main.undecided.map(cheap) }],
    lines: { ...lines, open: lines.open.map(cheap) },
  }));
  const [second] = await sweep({ ...options, ...ALL, maxNodes: 2 });
  expect(second.unprovedRetries).toMatchObject([{ deals: first.unproved, proved: 0 }]);
  expect(linesOf(second)).toEqual(linesOf(first));
});

/** A run that is stopped after its first step. */
function oneStep(options) {
  const controller = new AbortController();
  const plan = planStudies([resolveSetup(options)], { ...options, signal: controller.signal });
  function openExecutor(signal) {
    const local = localExecutor(nodePlatform, options, signal);
    const play = (assignment) => local.play(assignment).finally(() => controller.abort());
    return Object.create(local, { play: { value: play } });
  }
  return FileStore.using(plan, options, (store) => playStudies(plan, { store, openExecutor }));
}

test.each([
  ["lists its unproved deals", () => {}],
  ["does not list them", asInFormat1],
])("a retry can be stopped after every step, in a study that %s", async (_, prepare) => {
  const path = scratch();
  const options = { ...CARRIL, deals: 600, depth: [20, "none"], maxNodes: 1000, out: path("s.json") };
  await sweep(options);
  prepare(options.out);
  copyFileSync(options.out, path("copy.json"));
  const retry = { ...options, retryUnproved: true, maxNodes: 3000 };
  let [result, runs] = [undefined, 0];
  for (; runs === 0 || result.stopped; runs++) [result] = await oneStep(retry);
  expect(runs).toBeGreaterThan(1);
  expect(result.unprovedIndices).toHaveLength(result.unproved);
  expect([counts(result)]).toEqual((await sweep({ ...retry, out: path("copy.json") })).map(counts));
});

test.each(["carril-optimal.json", "suma-optimal.json"])(
  "the unproved deals of the release's %s are found again",
  async (name) => {
    const out = scratch()(name);
    copyFileSync(released(name), out);
    const [old] = await readStudyFiles([out]);
    expect(old.unproved).toBeGreaterThan(0);
    expect(caveats(old).join()).toContain("did not list its unproved deals");
    const { game, rows, cols, deals } = old;
    const asked = { ...BOTH, game, rows, cols, deals, maxNodes: 1e8 };
    const [result] = await sweep({ ...asked, out, retryUnproved: true });
    expect(linesOf(result)).toEqual(linesOf(await study(asked)));
    expect(result.unprovedRetries).toMatchObject([{ deals: old.unproved, proved: old.unproved }]);
  },
);

test.each([CARRIL, SUMA])(
  "a replay of $game counts only once it has matched what was known",
  async (asked) => {
    const options = { ...asked, out: scratch()("s.json") };
    const [first] = await sweep(options);
    asInFormat1(options.out);
    rewrite(options.out, ({ identity }) => ({
      identity: { ...identity, searches: [{ ...identity.searches[0], maxNodes: 1 }] },
    }));
    const [behind] = await sweep({ ...options, retryUnproved: true, maxNodes: 20 });
    expect(linesOf(behind)).toEqual({ ...linesOf(first), unprovedIndices: [] });
    expect(caveats(behind).join()).toContain("has yet to match");
    const [level] = await sweep({ ...options, retryUnproved: true });
    expect(linesOf(level)).toEqual(linesOf(first));
    expect(level).not.toHaveProperty("replayed");
  },
);

test("a retry of unproved lines needs --optimal, a file and a larger budget", async () => {
  const options = { ...SUMA, out: scratch()("s.json"), retryUnproved: true };
  await sweep({ ...options, retryUnproved: false });
  await expect(sweep({ ...options, optimal: false })).rejects.toThrow("with --optimal");
  await expect(sweep({ ...options, out: undefined })).rejects.toThrow("--out");
  await expect(sweep({ ...options, maxNodes: undefined })).rejects.toThrow("larger budget");
  await expect(sweep(options)).rejects.toThrow("needs more");
});
