import { copyFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SOLVER_VERSION, study } from "../../../src/index.ts";
import { mergeStudyFiles, readStudyFiles, sweep } from "../../../src/node.ts";
import { Ledger } from "../../../src/solver/study/ledger.ts";
import { openDeals } from "../../../src/solver/study/open.ts";
import { Split } from "../../../src/solver/study/split.ts";
import { scratch, text } from "../../support/files.ts";
import { runs } from "../../support/scale.ts";
import { asInFormat1, changeTallies, counts, playedByVersion0, rewrite, stateIn } from "./support.ts";

const SUMA = { game: "suma", seed: 1, workers: 1 };
const CARRIL = { game: "carril", rows: 3, cols: 4, seed: 1, optimal: true, workers: 1 };

test.each([
  [2200, "the deals that it adds"],
  [20_000, "the retry"],
])(
  "a retried study and one of %i deals merge by playing %s again, which is less",
  async (deals, replayed) => {
    const path = scratch();
    const [a, b] = [path("a.json"), path("b.json")];
    const [first] = await sweep({ ...SUMA, out: a, deals: 2000, maxNodes: 30 });
    const [retried] = await sweep({ ...SUMA, out: a, retryUnknown: true, maxNodes: 1e7 });
    const [longer] = await sweep({ ...SUMA, out: b, deals, maxNodes: 30 });
    const notes = [];
    const [merged] = await mergeStudyFiles([b], { out: a, onNote: (note) => notes.push(note) });
    expect(merged).toMatchObject({
      deals,
      won: retried.won + longer.won - first.won,
      unknown: longer.unknown - first.unknown,
      retries: retried.retries,
    });
    expect(merged.unknownIndices[0]).toBeGreaterThanOrEqual(2000);
    const played = replayed === "the retry" ? first.unknown : deals - 2000;
    expect(notes).toEqual([expect.stringContaining(`Playing ${played} deals again`)]);
    expect((await readStudyFiles([a, b])).map(counts)).toEqual([counts(merged)]);
  },
);

function expectKnownAsWell(merged, source) {
  const { split, parts } = source.ledger;
  for (const part of parts) {
    for (const shard of part.shard === null ? merged.ledger.split.all : [part.shard])
      expect(merged.ledger.gaps(shard, part.end).filter(({ end }) => end > part.first)).toEqual([]);
    for (const search of source.identity.searches.keys()) {
      const theirs = openDeals(part.tally, search);
      const worse = merged.ledger.parts
        .flatMap(({ tally }) => [...openDeals(tally, search).values()])
        .filter(({ index }) => split.holds(part, index))
        .filter(({ index, lowerBound, length = Infinity }) => {
          const other = theirs.get(index);
          return !other || lowerBound < other.lowerBound || length > (other.length ?? Infinity);
        });
      expect(worse).toEqual([]);
    }
  }
}

test("no mix of parts, shards, retries and versions knows less of a deal than one of them", async () => {
  const path = scratch();
  const asked = { ...CARRIL, depth: [20, "none"] };
  const plays = [
    { deals: 90 },
    { deals: 50, retry: { retryUnknown: true, maxNodes: 400 } },
    { deals: 70, retry: { retryUnproved: true, maxNodes: 1500 } },
    { deals: 100, shard: "1/2", retry: { retryUnknown: true, retryUnproved: true, maxNodes: 200 } },
    { deals: 60, shard: "2/2", retry: { retryUnknown: true, maxNodes: 5000 } },
    { deals: 40, maxNodes: 900 },
  ];
  const files = [];
  for (const { retry, ...run } of plays) {
    const options = { ...asked, maxNodes: 100, ...run, out: path(`${files.length}`) };
    // Small blocks, so that a few deals make several.
    await sweep({ ...options, signal: AbortSignal.abort() });
    rewrite(options.out, ({ ledger }) => ({ ledger: new Ledger(new Split(16, ledger.split.shards)) }));
    await (run.maxNodes ? playedByVersion0 : sweep)(options);
    if (retry) await sweep({ ...options, ...retry });
    rewrite(options.out, () => ({ defaults: ["maxNodes", "maxMemory"] }));
    files.push(options.out);
  }
  const { won, lengths, depths } = await study({ ...asked, deals: 100 });
  const property = fc.asyncProperty(fc.shuffledSubarray(files, { minLength: 2 }), async (chosen) => {
    const out = path("merged");
    rmSync(out, { force: true });
    await mergeStudyFiles(chosen, { out });
    for (const file of chosen) expectKnownAsWell(stateIn(out), stateIn(file));
    const all = { retryUnknown: true, retryUnproved: true, maxNodes: 1e9 };
    const [finished] = await sweep({ ...asked, ...all, deals: 100, out });
    expect([finished.won, finished.depths[0].won, finished.lengths]).toEqual([won, depths[0].won, lengths]);
  });
  await fc.assert(property, runs(6));
});

test("what only another version could decide is not dropped: the merge is refused", async () => {
  const path = scratch();
  const [a, b] = [path("a.json"), path("b.json")];
  await playedByVersion0({ ...CARRIL, out: a, deals: 30 });
  rewrite(a, ({ identity }) => ({
    identity: { ...identity, searches: [{ ...identity.searches[0], maxNodes: 1 }] },
  }));
  await sweep({ ...CARRIL, out: b, deals: 40, maxNodes: 1 });
  const before = [a, b].map(text);
  await expect(mergeStudyFiles([b], { out: a })).rejects.toMatchObject({
    code: "study-mismatch",
    message: expect.stringMatching(/without loss: deal \d+ is un/),
  });
  expect([a, b].map(text)).toEqual(before);

  await sweep({ ...CARRIL, out: b, retryUnknown: true, maxNodes: 1e8 });
  expect(await mergeStudyFiles([b], { out: a })).toMatchObject([{ deals: 40, unknown: 0, unproved: 0 }]);
});

test("bounds that two versions found are joined, and may prove a line", async () => {
  const path = scratch();
  const [a, b] = [path("a.json"), path("b.json")];
  const asked = { ...CARRIL, deals: 60, maxNodes: 300 };
  const [{ unproved }] = await playedByVersion0({ ...asked, out: a });
  const [longer] = await sweep({ ...asked, deals: 70, out: b });
  changeTallies(a, ({ lines }) => ({
    lines: { ...lines, open: lines.open.map((group) => ({ ...group, lowerBounds: group.lengths })) },
  }));
  expect(unproved).toBeGreaterThan(0);
  expect(await mergeStudyFiles([a, b])).toMatchObject([
    { unproved: longer.unproved - unproved, solverVersions: ["0", SOLVER_VERSION] },
  ]);
});

test("proved lines are not dropped for a longer file that does not list its unproved deals", async () => {
  const path = scratch();
  const [a, b, copy] = ["a.json", "b.json", "copy.json"].map(path);
  await sweep({ ...CARRIL, out: b, deals: 60, maxNodes: 300 });
  asInFormat1(b);
  copyFileSync(b, a);
  copyFileSync(b, copy);
  await sweep({ ...CARRIL, out: b, deals: 70, maxNodes: 300 });
  expect(await mergeStudyFiles([copy, b])).toMatchObject([{ deals: 70 }]);
  await sweep({ ...CARRIL, out: a, retryUnproved: true, maxNodes: 1e8 });
  const [merged] = await mergeStudyFiles([a, b]);
  expect(merged.deals).toBe(70);
  expect(merged.unprovedIndices.filter((index) => index < 60)).toEqual([]);
  expect(merged.unprovedIndices).toHaveLength(merged.unproved);
  // Where the longer file holds more work, it is the one to keep.
  changeTallies(b, () => ({ nodes: 1e12 }));
  await expect(mergeStudyFiles([a, b])).rejects.toThrow(/without loss.*--retry-unproved/);
});

test.each([undefined, "1/2"])(
  "a file that is merged into keeps its records and its shard, %s",
  async (shard) => {
    const path = scratch();
    const options = { ...SUMA, shard, out: path("M.json"), each: path("M.csv") };
    await sweep({ ...options, deals: 300 });
    await sweep({ ...SUMA, shard, deals: 400, out: path("longer.json") });
    await mergeStudyFiles([options.out], { out: options.out });
    await mergeStudyFiles([path("longer.json")], { out: options.out });
    expect(stateIn(options.out).recorded).toBe(300);

    const notes = [];
    await sweep({ ...options, deals: 500, onNote: (note) => notes.push(note) });
    await sweep({ ...SUMA, shard, deals: 500, each: path("unbroken.csv") });
    expect(text(options.each)).toBe(text(path("unbroken.csv")));
    expect(notes).toEqual([expect.stringContaining("Resuming")]);
  },
);
