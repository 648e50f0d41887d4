import { describe, expect, test } from "vitest";
import { compare, deals, formatDeal } from "../../src/index.ts";
import { lowerEnd, upperEnd } from "../../src/solver/comparison/tango.ts";
import { zScore } from "../../src/solver/study/wilson.ts";

const VERDICTS = { w: "won", l: "lost", u: "unknown" };

/** From counts like `{ wl: 3 }`: three deals that are won first and lost second. */
function runsOf(counts) {
  const pairs = Object.entries(counts).flatMap(([kind, count]) => Array(count).fill(kind));
  return [0, 1].map((side) => pairs.map((kind, index) => ({ index, verdict: VERDICTS[kind[side]] })));
}

describe("the paired interval", () => {
  test("is Tango's, as Fagerland, Lydersen and Laake (2014) give it", async () => {
    const result = await compare(...runsOf({ ww: 1, lw: 1, wl: 7, ll: 12 }));
    expect(result).toMatchObject({ matched: 21, wonOnlyInFirst: 7, wonOnlyInSecond: 1, difference: -6 / 21 });
    expect(result.interval.map((end) => end.toFixed(3))).toEqual(["-0.517", "-0.026"]);
  });

  test("has the closed form of a score interval where no pair differs, or all do", async () => {
    const reach = zScore(0.99) ** 2 / (10 + zScore(0.99) ** 2);
    const intervalOf = async (counts) => (await compare(...runsOf(counts), { confidence: 0.99 })).interval;
    expect(await intervalOf({ ww: 10 })).toEqual([expect.closeTo(-reach, 9), expect.closeTo(reach, 9)]);
    expect(await intervalOf({ lw: 10 })).toEqual([expect.closeTo(1 - 2 * reach, 9), 1]);
  });

  test.each([10, 25, 60])("covers the truth for %i deals, however lopsided", (pairs) => {
    const z = zScore(0.95);
    const factorials = [1];
    for (let n = 1; n <= pairs; n++) factorials.push(n * factorials[n - 1]);
    const tables = factorials.flatMap((_, gained) =>
      factorials
        .slice(gained)
        .map((_, lost) => ({ gained, lost, pairs }))
        .map((table) => ({ ...table, low: lowerEnd(table, z), high: upperEnd(table, z) })),
    );
    const shares = [0, 0.01, 0.05, 0.1, 0.218, 0.3, 0.45];
    // Summed over every outcome, so without the noise of a simulation.
    const coverages = shares.flatMap((gain) =>
      shares.map((loss) =>
        tables
          .filter(({ low, high }) => low <= gain - loss && gain - loss <= high)
          .map(({ gained, lost }) => [
            [gain, gained],
            [loss, lost],
            [1 - gain - loss, pairs - gained - lost],
          ])
          .map((cells) =>
            cells.reduce(
              (chance, [share, count]) => (chance * share ** count) / factorials[count],
              factorials[pairs],
            ),
          )
          .reduce((sum, chance) => sum + chance),
      ),
    );
    expect(Math.min(...coverages)).toBeGreaterThan(0.925);
    expect(coverages.reduce((sum, each) => sum + each) / coverages.length).toSatisfy(
      (mean) => mean > 0.95 && mean < 0.985,
    );
  });

  test("spans just the intervals that the unknown deals could turn out to give", async () => {
    const [first, second] = runsOf({ ww: 9, lw: 5, wl: 1, uw: 1, ul: 1, wu: 1, lu: 1, uu: 1 });
    const ends = [];
    for (let bits = 0; bits < 64; bits++) {
      let next = 0;
      const decided = (record) =>
        record.verdict === "unknown" ? { ...record, verdict: (bits >> next++) & 1 ? "won" : "lost" } : record;
      ends.push(...(await compare(first.map(decided), second.map(decided))).interval);
    }
    expect(await compare(first, second)).toMatchObject({
      matched: 20,
      first: { won: 11, lost: 6, unknown: 3 },
      difference: 4 / 20,
      interval: [Math.min(...ends), Math.max(...ends)],
    });
  });
});

describe("records are matched", () => {
  const records = [...deals({ game: "suma", seed: 1, count: 6 })].map(({ index, position }) => ({
    id: 10 + index,
    index,
    suits: 7,
    deal: formatDeal(position),
    verdict: index % 2 ? "won" : "lost",
    nodes: 10 * index,
  }));
  const only = (keys) =>
    records.map((record) => Object.fromEntries([...keys, "verdict"].map((key) => [key, record[key]])));

  test.each([
    [
      "id",
      `id,verdict\n${records
        .map(({ id, verdict }) => `${id},${verdict}\n`)
        .reverse()
        .join("")}`,
    ],
    ["index", only(["index", "suits"]).reverse()],
    [
      "deal",
      only(["deal"])
        .reverse()
        .map((record) => ({ ...record, deal: record.deal.replace(/(\d)\|(\d)/g, "$2-$1") })),
    ],
  ])("by %s, in any order and spelling", async (matchedBy, other) => {
    expect(await compare(records, other)).toMatchObject({
      matchedBy,
      matched: 6,
      wonOnlyInFirst: 0,
      nodesRatio: null,
      secondsRatio: null,
    });
  });

  test("by deal where one index is a seed's and the other a file's", async () => {
    const seeded = only(["index", "deal"]).map((record) => ({ ...record, seed: 1 }));
    const picked = only(["deal"])
      .slice(3)
      .map((record, index) => ({ ...record, index }));
    expect(await compare(seeded, picked)).toMatchObject({ matchedBy: "deal", matched: 3, conflicts: [] });
  });

  test("once each, and never with another size, seed or deal", async () => {
    const sweep = [
      ...only(["index", "suits"]),
      ...only(["index"]).map((record) => ({ ...record, suits: 8, verdict: "won" })),
    ];
    expect(await compare(sweep, sweep.toReversed())).toMatchObject({ matched: 12, wonOnlyInFirst: 0 });
    expect(
      await compare([...records, records[0]], records.with(1, { ...records[1], deal: records[2].deal })),
    ).toMatchObject({
      matched: 5,
      first: { unmatched: 2 },
      second: { unmatched: 1 },
    });
    await expect(compare([{ index: 0, seed: 1 }], [{ index: 0, seed: 2 }])).rejects.toThrow(
      "no deal in common",
    );
    await expect(compare(only(["id"]), only(["deal"]))).rejects.toThrow("cannot be matched");
  });

  test("past a bad one, and their ratio is a geometric mean", async () => {
    const factors = [5, 2, 8, 1, 16, "many"];
    const second = records.map((record, at) => ({
      ...record,
      nodes: at < 5 ? record.nodes * factors[at] : factors[at],
    }));
    const bad = [];
    const result = await compare(records, second, { onBadLine: (each) => void bad.push(each) });
    expect(result).toMatchObject({
      matched: 5,
      second: { bad: 1 },
      nodesRatio: expect.closeTo(4, 9),
      nodesPairs: 4,
    });
    expect(bad).toMatchObject([{ source: "second", line: 6, id: 15 }]);
  });

  test("as they come, with neither source read far ahead", async () => {
    let [lead, most] = [0, 0];
    function* source(step) {
      for (let index = 0; index < 500; index++) {
        lead += step;
        most = Math.max(most, Math.abs(lead));
        yield { index, verdict: "won" };
      }
    }
    expect([(await compare(source(1), source(-1))).matched, most]).toEqual([500, 1]);
  });
});

const won = (length, more = {}) => ({ verdict: "won", length, ...more });
const lost = (more = {}) => ({ verdict: "lost", ...more });
const optimal = { optimal: true };

test.each([
  [lost(), won(), true],
  [lost({ upright: false }), won(), true],
  [lost({ upright: false }), won(9, { upright: true }), false],
  [{ verdict: "unknown" }, won(9), false],
  [lost({ player: "greedy" }), won(9), false],
  [lost(), won(9, { player: "greedy" }), true],
  [lost({ depth: 20 }), won(21), false],
  [lost({ depth: 20 }), won(), false],
  [lost({ depth: 20 }), won(20), true],
  [won(9, optimal), won(11), false],
  [won(9, optimal), won(11, optimal), true],
  [won(11, optimal), won(9), true],
  [{ verdict: "unknown", lowerBound: 11 }, won(9), true],
  [won(13, { lowerBound: 9 }), won(9, optimal), false],
  [lost({ length: 3, ...optimal }), lost({ length: 2 }), false],
  [lost({ length: 3, ...optimal }), lost({ length: 4 }), true],
  [lost({ length: 2, upperBound: 3 }), lost({ length: 4 }), true],
])("%j and %j conflict: %s", async (one, other, conflicts) => {
  const sources = [one, other].map((record) => [{ id: "a", ...record }]);
  for (const order of [sources, sources.toReversed()])
    expect((await compare(...order)).conflicts.map(({ id }) => id)).toEqual(conflicts ? ["a"] : []);
});

test("a study's bare records do not say their rules, so they conflict only if told that those are the same", async () => {
  const runs = runsOf({ wl: 1001, ww: 1 });
  expect(await compare(...runs)).toMatchObject({ conflicts: [], unchecked: 1001 });
  expect(await compare(...runs, { sameRules: true })).toMatchObject({
    conflictCount: 1001,
    conflicts: { length: 1000 },
    unchecked: 0,
  });
});
