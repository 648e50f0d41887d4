import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { caveats } from "../../../src/apps/cli/render/caveats.ts";
import { SOLVER_VERSION, study } from "../../../src/index.ts";
import { decodeStudyFile, digestOf } from "../../../src/node/files/study-format.ts";
import { mergeStudyFiles, readStudyFiles, sweep } from "../../../src/node.ts";
import { Ledger } from "../../../src/solver/study/ledger.ts";
import { resolveSizes } from "../../../src/solver/study/sizes.ts";
import { Split } from "../../../src/solver/study/split.ts";
import { joinVersions } from "../../../src/solver/study/state.ts";
import { released, scratch, text } from "../../support/files.ts";
import { blockOf, playedByVersion0, rewrite } from "./support.ts";

const SUMA = { game: "suma", seed: 1, workers: 1 };
const BOTH = ["0", SOLVER_VERSION];

test("versions are listed once, oldest first", () => {
  expect(joinVersions(["10", "2"], ["9", "2"])).toEqual(["2", "9", "10"]);
});

test.each(["stopped-suma.json", "stopped-depths.json"])(
  "%s of the release goes on in format 2",
  async (name) => {
    const out = scratch()(name);
    copyFileSync(released(name), out);
    const [{ game, suits, rows, cols, depths, deals, maxNodes }] = await readStudyFiles([out]);
    const asked = {
      game,
      suits,
      rows,
      cols,
      seed: 1,
      depth: depths?.map(({ depth }) => depth),
      deals: deals + 50,
    };
    const [result] = await sweep({ ...asked, out, workers: 1 });
    const { won, lost } = await study({ ...asked, workers: 1 });
    expect(result).toMatchObject({
      won,
      lost,
      maxNodes,
      solverVersions: joinVersions(["1", SOLVER_VERSION]),
    });
    expect(JSON.parse(text(out))).toMatchObject({
      format: 2,
      studies: [{ defaults: ["maxNodes", "maxMemory"] }],
    });
  },
);

test("a budget that was chosen in format 1 is not taken for a default", () => {
  const [{ defaults }] = decodeStudyFile(Buffer.from(text(released("suma-optimal.json"))), "").studies;
  expect(defaults).toEqual(["maxMemory"]);
});

test("another version's study keeps its default budgets and its blocks, and is extended and retried", async () => {
  const out = scratch()("s.json");
  await playedByVersion0({ ...SUMA, out, deals: 500, maxNodes: 30, maxMemory: 2 ** 26 });
  rewrite(out, ({ ledger }) => ({ ledger: new Ledger(new Split(77, 1), ledger.parts) }));
  expect(await sweep({ ...SUMA, out })).toMatchObject([{ solverVersion: "0", solverVersions: ["0"] }]);
  await expect(sweep({ ...SUMA, out, maxNodes: 1e7 })).rejects.toThrow("another budget");

  const [longer] = await sweep({ ...SUMA, out, deals: 900 });
  const { won, unknownIndices } = await study({ ...SUMA, deals: 900, maxNodes: 30 });
  expect(longer).toMatchObject({
    won,
    unknownIndices,
    maxNodes: 30,
    maxMemory: 2 ** 26,
    solverVersions: BOTH,
  });
  expect(caveats(longer).join()).toContain("need not repeat");
  expect(JSON.parse(text(out)).studies[0].blockSize).toBe(77);

  const truth = await study({ ...SUMA, deals: 900 });
  const retried = await sweep({ ...SUMA, out, retryUnknown: true, maxNodes: 1e6 });
  expect(retried).toMatchObject([{ won: truth.won, lost: truth.lost, solverVersions: BOTH }]);
});

test("shards begun under versions with different defaults merge", async () => {
  const path = scratch();
  const asked = { ...SUMA, suits: 4, optimal: true };
  const deals = blockOf(asked) + 100;
  const [old] = await playedByVersion0({ ...asked, deals, shard: "2/2", out: path("2"), maxNodes: 3 });
  const [fresh] = await sweep({ ...asked, deals, shard: "1/2", out: path("1") });
  expect(await mergeStudyFiles([path("1"), path("2")], { out: path("whole") })).toMatchObject([
    { complete: true, won: old.won + fresh.won, unknown: old.unknown, maxNodes: 3, solverVersions: BOTH },
  ]);
  expect(await sweep({ ...asked, out: path("whole") })).toMatchObject([{ deals, solverVersions: BOTH }]);
});

test("blocks are those of the first release, since they say which deals a shard plays", () => {
  const sides = Array.from({ length: 18 }, (_, at) => at + 2);
  const questions = {
    carril: [{}, { optimal: true }, { depth: 40 }, { depth: 41 }],
    suma: [{}, { optimal: true }],
  };
  const blocks = Object.entries(questions).flatMap(([game, asked]) => {
    const { setups } = resolveSizes({ game, suits: [7, 19], rows: sides, cols: sides });
    return asked.flatMap((question) => setups.map((setup) => blockOf({ ...setup, ...question })));
  });
  expect(digestOf(blocks.join())).toBe("c96fbdbcd6d723a1f6f608451ed8ab3974d32811635cef8f075df777974026e3");
});

test("records that another version makes again are said to differ, where they can", async () => {
  const path = scratch();
  const open = { ...SUMA, out: path("open.json"), maxNodes: 30 };
  await playedByVersion0({ ...open, deals: 200 });
  const [result] = await sweep({ ...open, deals: 300, each: path("open.csv") });
  expect(result.rerecorded).toBe(200);
  expect(caveats(result).join()).toContain("The records of 200 deals");
  expect(await sweep({ ...open, deals: 400, each: path("open.csv") })).toMatchObject([{ rerecorded: 200 }]);

  const settled = { ...SUMA, out: path("settled.json"), deals: 200 };
  await playedByVersion0(settled);
  expect((await sweep({ ...settled, each: path("settled.csv") }))[0]).not.toHaveProperty("rerecorded");
});
