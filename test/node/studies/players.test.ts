import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { renderReport } from "../../../src/apps/report/page.ts";
import { setupOf } from "../../../src/games/setup.ts";
import {
  DEFAULT_BUDGETS,
  deal,
  deals,
  legalMoves,
  play,
  studiesToCsv,
  study,
  studyCommand,
} from "../../../src/index.ts";
import { mergeStudyFiles, sweep } from "../../../src/node.ts";
import { loadEngine } from "../../support/engines.ts";
import { scratch } from "../../support/files.ts";
import { chanceToWin, playOnce } from "../../support/players.ts";

const PLAYERS = ["random", "greedy"];
const engine = loadEngine("checked");

/** The core's games of one position, under the chance of the indices from `first` on. */
function playCopies(position, { player, depth = null, seed, first, copies }) {
  const search = { optimal: false, depth, maxNodes: null, maxMemory: DEFAULT_BUDGETS.maxMemory };
  engine.configure({ setup: setupOf(position), search, keepLine: false, options: [player] });
  engine.loadPosition(position, copies);
  engine.seedChance(seed, first);
  while (engine.run(100) < copies);
  return Array.from({ length: copies }, (_, slot) => engine.outcome(slot));
}

describe.each(PLAYERS)("the %s player", (player) => {
  test.each([
    { game: "suma" },
    { game: "suma", suits: 4, columnSum: false },
    { game: "suma", suits: 5, rows: 5, leaveOne: true },
    { game: "suma", suits: 7, rows: 1 },
    { game: "suma", suits: 19, rows: 10 },
    { game: "carril", suits: 10, rows: 2, cols: 3, depth: 25 },
    { game: "carril", suits: 19, rows: 3, cols: 4, depth: 40, upright: true },
  ])("plays as a plain one does, by the host's rules: %o", ({ depth, ...setup }) => {
    const seed = 2 ** 53 - 5;
    for (const { index, position: dealt } of deals({ ...setup, seed, count: 60 })) {
      // Every third game starts after a move, as a position from a file may.
      const [opening] = legalMoves(dealt);
      const position = opening && index % 3 === 0 ? play(dealt, opening) : dealt;
      const [{ verdict, length }] = playCopies(position, { player, depth, seed, first: index, copies: 1 });
      const plain = playOnce(position, { player, depth, seed, index });
      expect(verdict).toBe(plain.won ? "won" : "lost");
      if (plain.won || !depth) expect(length).toBe(plain.moves);
    }
  });

  test.each([
    { game: "suma", suits: 7 },
    { game: "carril", suits: 12, rows: 2, cols: 3, depth: 15 },
    { game: "carril", suits: 12, rows: 3, cols: 3, depth: 17 },
  ])("wins one position as often as its exact chance says: %o", ({ depth, ...setup }) => {
    const games = 8000;
    let uncertain = 0;
    for (const { position } of deals({ ...setup, seed: 3, count: 12 })) {
      const exact = chanceToWin(position, { player, depth });
      let won = 0;
      for (let first = 0; first < games; first += 1000) {
        const outcomes = playCopies(position, { player, depth, seed: 9, first, copies: 1000 });
        won += outcomes.filter(({ verdict }) => verdict === "won").length;
      }
      const spread = Math.sqrt(Math.abs(games * exact * (1 - exact)));
      expect(Math.abs(won - games * exact)).toBeLessThanOrEqual(4.5 * spread + (spread > 0.01 ? 1 : 0.01));
      if (spread > 0.01) uncertain++;
    }
    expect(uncertain).toBeGreaterThan(0);
  });
});

test("a study's records are the games of its seed and indices, and its depths cut the same games", async () => {
  const each = scratch()("games.jsonl");
  const options = { game: "carril", suits: 10, rows: 3, cols: 3, seed: 4, player: "greedy" };
  const [result] = await sweep({ ...options, depth: [15, 40], deals: 1100, each });
  const records = readFileSync(each, "utf8").trimEnd().split("\n").map(JSON.parse);
  const { player, ...dealing } = options;
  for (const { index, verdict, length } of records.slice(1000)) {
    const { won, moves } = playOnce(deal({ ...dealing, index }), { player, depth: 40, seed: 4, index });
    expect([verdict, length]).toEqual(won ? ["won", moves] : ["lost", null]);
  }
  const within = (depth) => records.filter(({ length }) => length !== null && length <= depth).length;
  expect(result.depths.map(({ won }) => won)).toEqual([within(15), within(40)]);
});

test("shards and workers give one result, which names its player", async () => {
  const path = scratch();
  const options = { game: "suma", seed: 1, deals: 160_000, player: "random" };
  const { seconds: _, ...whole } = await study({ ...options, workers: 1 });
  const parts = [1, 2].map((shard) => path(`${shard}.json`));
  for (const [at, out] of parts.entries()) await sweep({ ...options, workers: 2, shard: `${at + 1}/2`, out });
  expect(await mergeStudyFiles(parts)).toMatchObject([whole]);
  expect(whole).toMatchObject({ player: "random", unknown: 0, maxNodes: null });
  expect(whole.rate).toBeCloseTo(0.18, 1);
  expect(studiesToCsv([whole])).toMatch(/,player\b.*\n.*,random\b/);
  expect(renderReport([whole])).toMatch(
    /data-title="Study">random player<[\s\S]*A player plays each deal once/,
  );
  expect(studyCommand(whole)).toMatch(/--seed 1 --deals 160000 --player random$/);
  for (const player of ["greedy", undefined]) {
    await expect(sweep({ ...options, player, shard: "1/2", out: parts[0] })).rejects.toThrow(
      /player random, not/,
    );
  }
});

test.each([
  [{ player: "clever" }, /random or greedy/],
  [{ game: "carril" }, /--depth/],
  [{ game: "carril", depth: [20, "none"] }, /--depth/],
  [{ optimal: true }, /--optimal does not go with --player: a player makes no search/],
  [{ maxNodes: 5 }, /--max-nodes does not go/],
])("%o is refused with the reason", async (options, reason) => {
  await expect(study({ game: "suma", player: "random", ...options })).rejects.toThrow(reason);
});
