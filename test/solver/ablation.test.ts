import { describe, expect, test } from "vitest";
import { GAME_NAMES, gameOf } from "../../src/games/setup.ts";
import { deal, deals, play, solve, solveMany, study, studyCommand } from "../../src/index.ts";
import { readStudyFiles, sweep } from "../../src/node.ts";
import { loadEngine } from "../support/engines.ts";
import { scratch } from "../support/files.ts";
import { collect } from "../support/platforms.ts";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const positionsOf = (setup, count) =>
  [...deals({ ...setup, seed: 5, count })].map(({ position }) => position);
const HARD = deal({ game: "carril", suits: 10, rows: 6, cols: 7, seed: 777, index: 1 });

test.each(GAME_NAMES)("%s declares every switch of its core, but for those that only serve tests", (game) => {
  const inCore = loadEngine()
    .pruningRules({ game })
    .filter((name) => !["Patience", "FrontierPatience", "WideKeys"].includes(name));
  const plain = (names) => names.map((name) => name.toLowerCase().replaceAll("-", "")).sort();
  expect(plain(gameOf({ game }).parts.techniques)).toEqual(plain(inCore));
});

describe.each([
  { game: "carril", suits: 6, rows: 3, cols: 3 },
  { game: "suma", suits: 7 },
])("without: %j", (setup) => {
  const positions = positionsOf(setup, 25);
  const answers = (without) => collect(solveMany(positions, { optimal: true, workers: 1, without }));

  test("no switch changes a verdict or a proved length, and the textbook algorithm costs more", async () => {
    const proved = (results) => results.map(({ verdict, length, optimal }) => [verdict, length, optimal]);
    const usual = await answers([]);
    for (const name of [...gameOf(setup).parts.techniques, "all"]) {
      const results = await answers([name]);
      expect(proved(results), name).toEqual(proved(usual));
      expect(results[0].without).toEqual([name]);
    }
    const nodes = (results) => sum(results.map((result) => result.nodes));
    expect(nodes(await answers(["all"]))).toBeGreaterThan(nodes(usual));
    expect(usual[0]).not.toHaveProperty("without");
  });
});

test("a switch may be spelled in any case, and another game's is refused", async () => {
  const position = deal({ game: "suma", seed: 1 });
  const { without } = await solve(position, { without: ["TranspositionTable", "sleep_sets"] });
  expect(without).toEqual(["sleep-sets", "transposition-table"]);
  await expect(solve(position, { without: ["nogoods"] })).rejects.toThrow(
    /technique of Suma must be .*"nogoods"/,
  );
});

test("a study file remembers its switches", async () => {
  const asked = { game: "suma", seed: 1, deals: 200, workers: 1, without: ["all"] };
  const out = scratch()("study.json");
  await sweep({ ...asked, deals: 100, out });
  await expect(sweep({ ...asked, without: [], out })).rejects.toThrow(/without all, not none/);
  await sweep({ ...asked, out });
  const [[kept], direct, usual] = [
    await readStudyFiles([out]),
    await study(asked),
    await study({ ...asked, without: [] }),
  ];
  expect(kept).toMatchObject({ without: ["all"], nodes: direct.nodes, won: usual.won });
  expect(kept.nodes).not.toBe(usual.nodes);
  expect(studyCommand(kept)).toContain("--without all");
});

describe("stats", () => {
  test.each([
    [{ game: "carril" }, {}],
    [{ game: "carril" }, { optimal: true, maxNodes: 30_000 }],
    [{ game: "carril" }, { depth: 25 }],
    [{ game: "suma" }, { optimal: true }],
    [{ game: "suma", suits: 12, rows: 13 }, { maxNodes: 30_000 }],
  ])("the stages add up to the nodes, which are the same without stats: %j %j", async (setup, search) => {
    const positions = positionsOf(setup, 20);
    const plain = await collect(solveMany(positions, { ...search, workers: 1 }));
    const results = await collect(solveMany(positions, { ...search, workers: 1, stats: true }));
    expect(results).toMatchObject(plain);
    for (const { stages, nodes, seconds } of results) {
      expect(Object.keys(stages)).toEqual(gameOf(setup).parts.stages);
      expect(sum(Object.values(stages))).toBe(nodes);
      expect(seconds).toBeGreaterThan(0);
    }
    expect(plain[0]).not.toHaveProperty("seconds");
  });

  test.each([1, 2])("passes rise to the length, on %i threads", async (threads) => {
    const { passes, stages, nodes, length } = await solve(HARD, { optimal: true, stats: true, threads });
    const bounds = passes.map(({ bound }) => bound);
    expect(bounds).toEqual([...new Set(bounds)].sort((a, b) => a - b));
    expect(length - bounds.at(-1)).toBeOneOf([0, 2]);
    expect(sum(passes.map((pass) => pass.nodes))).toBe(stages.aStar + stages.idaStar);
    expect(sum(Object.values(stages))).toBe(nodes);
  });

  test("textbook IDA* has only the verdict's search beside it", async () => {
    const position = deal({ game: "carril", suits: 10, rows: 4, cols: 4, seed: 1 });
    const { stages } = await solve(position, {
      optimal: true,
      stats: true,
      without: ["all"],
      maxNodes: 100_000,
    });
    expect(Object.keys(stages).filter((name) => stages[name] > 0)).toEqual(["greedySearch", "idaStar"]);
  });

  test("a position that is won already has spent nothing", async () => {
    const start = deal({ game: "carril", seed: 1 });
    const won = (await solve(start)).moves.reduce((position, move) => play(position, move), start);
    expect(sum(Object.values((await solve(won, { stats: true })).stages))).toBe(0);
  });
});
