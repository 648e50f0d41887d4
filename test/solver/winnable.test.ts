import { expect, test } from "vitest";
import { deals, grade, study, winnableDeals } from "../../src/index.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { winnableDeals as withPatience } from "../../src/solver/study/winnable.ts";
import { collect } from "../support/platforms.ts";

/** Won about once in 10^11 deals. */
const HOPELESS = { game: "suma", cols: 1, seed: 1, workers: 1 };

test.each([
  [{ rows: 28, columnSum: false }, /No deal is winnable/],
  [{ rows: 1, difficulty: "hard" }, /is easy/],
  [{ rows: 1, difficulty: "medium", columnSum: false }, /is easy/],
  [{ suits: 3, cols: 1, difficulty: "hard" }, /is easy/],
])("what cannot exist is refused at once: %j", (request, message) => {
  expect(() => winnableDeals({ game: "suma", ...request })).toThrow(message);
});

test("those refusals are true", async () => {
  for (const suits of [2, 3, 4]) {
    const set = { game: "suma", suits, leaveOne: true, seed: 1 };
    expect((await study({ ...set, cols: 1, columnSum: false })).won).toBe(0);
    const grades = new Set();
    for (const size of [{ rows: 1 }, { rows: 1, columnSum: false }, { cols: 1 }]) {
      for (const { position } of deals({ ...set, ...size, count: 40 }))
        grades.add((await grade(position)).difficulty);
    }
    grades.delete(null);
    expect([...grades]).toEqual(["easy"]);
  }
});

test("a search gives up after a fixed amount of work without a find, the same for any workers", async () => {
  const giveUp = (workers) =>
    collect(withPatience(nodePlatform, { ...HOPELESS, workers }, 50_000)).catch((error) => error);
  const [one, two] = [await giveUp(1), await giveUp(2)];
  expect(one).toMatchObject({ code: "run-failed", problem: { kind: "none-found", found: 0 } });
  expect(one.message).toMatch(/0 of 1 winnable deal found, in [\d,]+ tried/);
  expect(two.problem).toEqual(one.problem);
});

test("each find renews its patience", async () => {
  const request = { game: "suma", seed: 1, count: 20_000, workers: 1 };
  expect(await collect(withPatience(nodePlatform, request, 1000))).toHaveLength(20_000);
});

test("a timeout replaces that amount, and a cancel ends it quietly", async () => {
  const timed = withPatience(nodePlatform, { ...HOPELESS, timeout: 0.05 }, 1);
  await expect(collect(timed)).rejects.toThrow(/The time ran out/);
  const stop = new AbortController();
  const onProgress = ({ tried }) => tried > 10 && stop.abort();
  expect(await collect(winnableDeals({ ...HOPELESS, signal: stop.signal, onProgress }))).toEqual([]);
});
