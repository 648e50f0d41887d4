import { describe, expect, test } from "vitest";
import {
  DEFAULT_BUDGETS,
  deal,
  formatDeal,
  parseDeal,
  SOLVER_VERSION,
  solve,
  verify,
} from "../../src/index.ts";
import { readAnswer } from "../../src/solver/engine/answer.ts";
import { casesOf } from "../support/cases.ts";
import { loadEngine, solveOn } from "../support/engines.ts";
import { ENDLESS } from "../support/platforms.ts";

const text = "1|0 6|5 2|0 / 3|6 . 2|5 / 6|6 5|0 4|1";

test("a result says what was asked, and is plain JSON", async () => {
  const position = deal({ game: "suma", seed: 1, index: 1 });
  const result = await solve(position);
  expect(result).toMatchObject({
    game: "suma",
    suits: 7,
    rows: 4,
    cols: 7,
    columnSum: true,
    leaveOne: false,
    maxNodes: DEFAULT_BUDGETS.maxNodes.suma,
    maxMemory: 512 * 2 ** 20,
    solverVersion: SOLVER_VERSION,
    deal: formatDeal(position),
    verdict: "won",
    length: 14,
  });
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
});

test("a position that is already won has an empty line", async () => {
  const result = await solve(parseDeal("carril", "1|0 3|3 / 2|0 ."), { depth: 0 });
  expect(result).toMatchObject({ verdict: "won", moves: [], length: 0, optimal: true, lowerBound: 0 });
});

test("lost within a depth says that a win would be longer", async () => {
  const result = await solve(deal({ game: "carril", seed: 1 }), { depth: 20 });
  expect(result).toMatchObject({ verdict: "lost", depth: 20, moves: [], length: null, optimal: false });
  expect(result.lowerBound).toBeGreaterThan(20);
});

test("a loss by projection names tiles of the deal", async () => {
  const results = [];
  for (const hard of casesOf("carril-hard")
    .filter(({ verdict }) => verdict === "lost")
    .slice(0, 5)) {
    results.push(await solve(parseDeal("carril", hard.deal)));
  }
  const { deal, jam } = results.find(({ proof }) => proof === "projection");
  expect(jam.length).toBeGreaterThan(0);
  expect(deal.split(" ")).toEqual(expect.arrayContaining(jam));
});

test("a spent node budget is unknown, with its reason", async () => {
  expect(await solve(ENDLESS, { maxNodes: 5 })).toMatchObject({
    verdict: "unknown",
    reason: "nodes",
    moves: [],
  });
});

describe("a search that is stopped", () => {
  test("by its signal keeps the best line and the bound that it had reported", async () => {
    const controller = new AbortController();
    let seen = {};
    const onProgress = (progress) => {
      seen = progress;
      if (progress.verdict === "won") controller.abort();
    };
    const result = await solve(ENDLESS, { optimal: true, signal: controller.signal, onProgress });
    const { length, lowerBound } = seen;
    expect(result).toMatchObject({ verdict: "won", reason: "cancelled", optimal: false, length, lowerBound });
    expect(verify(ENDLESS, result.moves).status).toBe("won");
  });

  test("by its timeout had no node budget", async () => {
    const result = await solve(ENDLESS, { optimal: true, timeout: 0.1 });
    expect(result).toMatchObject({ reason: "timeout", optimal: false, maxNodes: null });
  });

  test("before it starts is unknown", async () => {
    const result = await solve(ENDLESS, { signal: AbortSignal.abort() });
    expect(result).toMatchObject({ verdict: "unknown", reason: "cancelled", nodes: 0 });
  });

  test("by an error in onProgress passes the error on", async () => {
    const onProgress = () => {
      throw new RangeError("mine");
    };
    await expect(solve(ENDLESS, { optimal: true, onProgress })).rejects.toThrow(RangeError);
  });
});

test("searches that share a thread do not disturb each other", async () => {
  const ask = (index) =>
    solve(deal({ ...ENDLESS, cells: undefined, seed: 2, index }), { optimal: true, maxNodes: 3e5 });
  const apart = [await ask(0), await ask(1)];
  expect(await Promise.all([ask(0), ask(1)])).toEqual(apart);
});

test("a copied position is checked before the core sees it", async () => {
  const position = parseDeal("carril", text);
  const copy = JSON.parse(JSON.stringify(position));
  expect(await solve(copy)).toEqual(await solve(position));
  copy.cells[0] = [6, 5];
  await expect(solve(copy)).rejects.toMatchObject({ code: "bad-deal" });
  await expect(solve(text)).rejects.toMatchObject({ code: "bad-deal" });
});

test("a line that the host's rules refuse is never returned", () => {
  const engine = loadEngine();
  expect(solveOn(engine, deal({ game: "suma", seed: 1, index: 1 })).verdict).toBe("won");
  const another = deal({ game: "suma", seed: 1, index: 2 });
  expect(() => readAnswer(engine, another, { optimal: false, depth: null })).toThrow("line is wrong");
});
