import { describe, expect, test } from "vitest";
import {
  deal,
  deals,
  FichasError,
  formatDeal,
  resolveSetup,
  solve,
  solveMany,
  study,
  winnableDeals,
} from "../../src/index.ts";

const LAST = Number.MAX_SAFE_INTEGER;
const [MB, GB] = [2 ** 20, 2 ** 30];

async function expectRefusal(action, code, message) {
  const error = await (async () => action())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FichasError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
}

describe("sizes", () => {
  test.each([
    [{ game: "suma" }, [7, 4, 7]],
    [{ game: "suma", suits: 8 }, [8, 6, 6]],
    [{ game: "suma", rows: 14 }, [7, 14, 2]],
    [{ game: "suma", cols: 28 }, [7, 1, 28]],
    [{ game: "suma", rows: 6, cols: 13 }, [12, 6, 13]],
    [{ game: "suma", suits: 2, leaveOne: true }, [2, 1, 3]],
    [{ game: "suma", suits: 19 }, [19, 10, 19]],
    [{ game: "carril" }, [7, 4, 4]],
    [{ game: "carril", suits: 5, rows: 3 }, [5, 3, 4]],
    [{ game: "carril", suits: 19, rows: 32, cols: 2 }, [19, 32, 2]],
    [{ game: "carril", suits: 19, rows: 5, cols: 32 }, [19, 5, 32]],
  ])("%j is %j", (options, [suits, rows, cols]) => {
    expect(resolveSetup(options)).toMatchObject({ suits, rows, cols });
  });

  test.each([
    [{ game: "suma", suits: 1 }, "limit", "at least 2"],
    [{ game: "suma", suits: 20 }, "limit", "at most 19"],
    [{ game: "suma", rows: 33 }, "limit", "at most 32"],
    [{ game: "carril", suits: 19, rows: 2, cols: 33 }, "limit", "at most 32"],
    [{ game: "carril", rows: 1 }, "limit", "at least 2 rows"],
    [{ game: "suma", rows: 5 }, "bad-size", "1×28, 2×14, 4×7, 7×4, 14×2 or 28×1"],
    [{ game: "suma", suits: 16, rows: 4 }, "bad-size", "in 4 rows needs 34 columns, and the limit is 32"],
    [{ game: "suma", suits: 8, cols: 1 }, "bad-size", "in 1 column needs 36 rows"],
    [{ game: "suma", suits: 8, rows: 1 }, "bad-size", "in 1 row needs 36 columns"],
    [{ game: "suma", rows: 5, cols: 6 }, "bad-size", "8 suits have 36 tiles"],
    [{ game: "suma", suits: 7, rows: 4, cols: 9 }, "bad-size", "needs 8 suits"],
    [{ game: "suma", rows: 5, cols: 9 }, "odd-set", "--leave-one"],
    [
      { game: "carril", rows: 4, cols: 6 },
      "bad-size",
      "at least 8 suits. 7 suits fill grids up to 4×5, 3×7 or 2×11",
    ],
    [{ game: "carril", suits: 19, rows: 14, cols: 14 }, "bad-size", "the limit is 19"],
    [{ game: "carril", suits: 2, rows: 2, cols: 2 }, "bad-size", "at least 3 suits"],
    [{ game: "carril", leaveOne: true }, "bad-option", "a rule of Suma"],
    [{ game: "suma", upright: true }, "bad-option", "a rule of Carril"],
    [{ game: "suma", columnSum: "no" }, "bad-option", "true or false"],
    [{ game: "toString" }, "bad-option", "carril or suma"],
    [{ game: "suma", columns: 7 }, "bad-option", 'no option "columns"'],
    [undefined, "bad-option", "an object"],
  ])("%j is refused", (options, code, message) => expectRefusal(() => deal(options), code, message));
});

describe("numbers", () => {
  const tiny = { game: "carril", rows: 2, cols: 2, seed: 1 };
  const position = deal(tiny);
  const callers = {
    suits: (suits) => deal({ ...tiny, suits }),
    seed: (seed) => deal({ ...tiny, seed }),
    index: (index) => deal({ ...tiny, index }),
    count: (count) => deals({ ...tiny, count }),
    deals: (deals) => study({ ...tiny, deals, signal: AbortSignal.abort() }),
    workers: (workers) => solveMany([], { workers }),
    depth: (depth) => solve(position, { depth }),
    maxNodes: (maxNodes) => solve(position, { maxNodes }),
    maxMemory: (maxMemory) => solve(position, { maxMemory }),
  };

  test.each([
    ["seed", 0, LAST],
    ["index", 0, LAST],
    ["count", 0, LAST],
    ["deals", 1, LAST],
    ["workers", 1, 1024],
    ["depth", 0, 10_000],
    ["maxNodes", 1, LAST],
    ["maxMemory", 4 * MB, 3 * GB],
  ])("%s runs from %d to %d", async (name, min, max) => {
    await callers[name](min);
    await callers[name](max);
    await expectRefusal(() => callers[name](min - 1), "limit", String(min - 1));
    await expectRefusal(() => callers[name](max + 1), "limit", String(max + 1));
  });

  test.each(Object.keys(callers))("%s must be a whole number", async (name) => {
    for (const value of [Number.NaN, 7.5, Infinity, "7", 7n, true]) {
      await expectRefusal(() => callers[name](value), "bad-option", name);
    }
  });

  test("indices stay below 2^53", async () => {
    expect([...deals({ ...tiny, index: LAST - 1, count: 2 })].at(-1).index).toBe(LAST);
    await expectRefusal(() => deals({ ...tiny, index: LAST - 1, count: 3 }), "limit", "2^53");
  });

  test("a depth for each tile is rounded down, exactly", async () => {
    const depthOf = async (depth) =>
      (await solve(deal({ game: "carril", seed: 1 }), { depth, maxNodes: 1 })).depth;
    expect([await depthOf("2.5x"), await depthOf("8.2x"), await depthOf("none")]).toEqual([37, 123, null]);
    await expectRefusal(() => depthOf("700x"), "limit", "10,000");
    await expectRefusal(() => depthOf("x"), "bad-option", "2.5x");
  });

  test.each([
    [() => solve(position, { timeout: 0 }), "timeout"],
    [() => solve(position, { timeout: Number.NaN }), "timeout"],
    [() => solve(position, { optimal: 1 }), "optimal"],
    [() => solve(position, { signal: {} }), "signal"],
    [() => solve(position, { onProgress: true }), "onProgress"],
    [() => solve(position, { maxnodes: 5 }), "maxnodes"],
    [() => solve(deal({ game: "suma", seed: 1 }), { depth: 5 }), "Suma takes no depth"],
    [() => solveMany(position), "iterable"],
    [() => formatDeal(position, { layout: "grid" }), "layout"],
    [() => formatDeal(position, { rows: true }), 'no option "rows"'],
    [() => study({ ...tiny, count: 5 }), 'no option "count"'],
    [() => study({ ...tiny, confidence: 95 }), "confidence"],
    [() => study({ ...tiny, depth: [] }), "empty"],
    [() => winnableDeals({ ...tiny, depth: [10, 20] }), "single depth"],
  ])("bad option %#", (action, message) => expectRefusal(action, "bad-option", message));
});
