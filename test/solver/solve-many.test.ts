import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { deal, deals, solve, solveMany } from "../../src/index.ts";
import { collect, ENDLESS, watchedLibrary } from "../support/platforms.ts";

const quick = (index) => deal({ game: "suma", seed: 4, index });
const mixed = [...deals({ game: "carril", rows: 3, seed: 4, count: 150 })].flatMap(({ index, position }) =>
  index % 10 ? [position] : [position, quick(index)],
);
const expected = [];
for (const position of mixed) expected.push(await solve(position));

test.each([1, 3])("%d workers give the results of solve, in order", async (workers) => {
  expect(await collect(solveMany(mixed, { workers }))).toEqual(expected);
  expect(await collect(watchedLibrary().solveMany(mixed, { workers }))).toEqual(expected);
});

test("a crashed worker loses no deals", async () => {
  const library = watchedLibrary({ kills: (task) => task === 0 || task === 3 });
  expect(await collect(library.solveMany(mixed, { workers: 2 }))).toEqual(expected);
  expect(library.tasksByWorker.length).toBeGreaterThan(2);
});

test("deals that cost less than their postage start no worker", async () => {
  const library = watchedLibrary({ searchesHere: true });
  const positions = Array.from({ length: 3000 }, (_, index) => quick(index));
  expect(await collect(library.solveMany(positions, { workers: 4 }))).toHaveLength(3000);
  expect(library.tasksByWorker).toEqual([]);
});

test("a single deal starts no worker, however slow", async () => {
  const library = watchedLibrary({ searchesHere: true });
  await collect(library.solveMany([ENDLESS], { workers: 4, optimal: true, timeout: 0.1 }));
  expect(library.tasksByWorker).toEqual([]);
});

test("slow deals in one chunk are searched side by side, and a cancel returns them all", async () => {
  const positions = [...Array.from({ length: 40 }, (_, index) => quick(index)), ENDLESS, ENDLESS];
  positions.push(...positions.slice(0, 40));
  const controller = new AbortController();
  const busy = new Set();
  function onProgress({ index, verdict }) {
    if (verdict === "won" && positions[index] === ENDLESS && busy.add(index).size === 2) controller.abort();
  }
  const options = { workers: 2, optimal: true, timeout: 30, signal: controller.signal, onProgress };
  const results = await collect(watchedLibrary().solveMany(positions, options));
  expect(results).toHaveLength(positions.length);
  expect(results.slice(0, 40).every(({ optimal }) => optimal)).toBe(true);
  expect(results.slice(40, 42)).toMatchObject(Array(2).fill({ verdict: "won", reason: "cancelled" }));
});

test("an endless source is read only so far ahead, and is closed with the results", async () => {
  let [read, closed] = [0, false];
  function* source() {
    try {
      for (;;) yield quick(read++);
    } finally {
      closed = true;
    }
  }
  const results = solveMany(source(), { workers: 1 });
  for (let taken = 0; taken < 1000; taken++) await results.next();
  await sleep(100);
  expect(read).toBeLessThan(1600);
  await results.return();
  await sleep(0);
  expect(closed).toBe(true);
});

test("results do not wait for a silent source, nor does a cancel", async () => {
  async function* source() {
    yield quick(0);
    await new Promise(() => {});
  }
  const controller = new AbortController();
  const results = solveMany(source(), { signal: controller.signal });
  expect((await results.next()).value).toEqual(await solve(quick(0)));
  setTimeout(() => controller.abort(), 10);
  expect((await results.next()).done).toBe(true);
});

test("a bad position is thrown in its place, after the results before it", async () => {
  const results = solveMany([quick(0), {}, quick(1)]);
  expect((await results.next()).done).toBe(false);
  await expect(results.next()).rejects.toMatchObject({ code: "bad-deal" });
});

test.each([
  ["suma", { maxNodes: 30 }],
  ["carril", { maxNodes: 200 }],
])("a result of %s takes no field, nor their order, from those before it", async (game, options) => {
  const positions = Array.from({ length: 100 }, (_, index) => deal({ game, seed: 1, index }));
  let at = 0;
  for await (const result of solveMany(positions, { ...options, workers: 1 })) {
    expect(Object.entries(result)).toEqual(Object.entries(await solve(positions[at++], options)));
    result.spoilt = true;
  }
  expect(at).toBe(100);
});
