import { expect, test } from "vitest";
import { difficultyOf } from "../../src/games/difficulty.ts";
import { gameOf, setupOf } from "../../src/games/setup.ts";
import {
  DEFAULT_BUDGETS,
  deal,
  deals,
  formatDeal,
  grade,
  parseDeal,
  winnableDeals,
} from "../../src/index.ts";
import { loadEngine } from "../support/engines.ts";
import { playOnce } from "../support/players.ts";

async function all(source) {
  const found = [];
  for await (const each of source) found.push(each);
  return found;
}

// These never change.
test.each([
  [{ game: "carril" }, 0, 85, "easy"],
  [{ game: "carril" }, 5, 6, "medium"],
  [{ game: "carril" }, 4, 4, "hard"],
  [{ game: "carril" }, 2, 0, "hard"],
  [{ game: "carril", upright: true }, 0, 257, "easy"],
  [{ game: "carril", suits: 19, rows: 13, cols: 13 }, 0, 205, "easy"],
  [{ game: "suma" }, 0, 536, "easy"],
  [{ game: "suma" }, 5, 204, "medium"],
  [{ game: "suma" }, 6, 85, "hard"],
  [{ game: "suma", suits: 19, rows: 10 }, 0, 0, "hard"],
])(
  "%o, index %i of seed 1, has %i wins and is %s, from its text alone",
  async (setup, index, wins, difficulty) => {
    const position = parseDeal(setup.game, formatDeal(deal({ ...setup, seed: 1, index })), {
      upright: setup.upright,
    });
    expect(await grade(position)).toEqual({ verdict: "won", difficulty, wins, games: 1000 });
  },
);

test.each([
  ["carril", [4, 5, 49, 50]],
  ["suma", [199, 200, 499, 500]],
])("the grades of %s meet at %o wins", (game, wins) => {
  expect(wins.map((count) => difficultyOf({ game }, count))).toEqual(["hard", "medium", "medium", "easy"]);
});

test.each([
  [{ game: "suma" }, null],
  [{ game: "carril", suits: 12, rows: 3, cols: 3 }, 40],
])("the wins in %o are those of a plain player, wherever slices end", (setup, depth) => {
  const [engine, games] = [loadEngine("checked"), 30];
  const { player } = gameOf(setup).grading;
  const search = { optimal: false, depth, maxNodes: null, maxMemory: DEFAULT_BUDGETS.maxMemory };
  let total = 0;
  for (const { position } of deals({ ...setup, seed: 1, count: 4 })) {
    engine.configure({ setup: setupOf(position), search, keepLine: false, options: [player, "trial"] });
    engine.setTrialGames(games);
    engine.loadPosition(position);
    while (engine.run(50) < 1);
    const plain = Array.from({ length: games }, (_, index) =>
      playOnce(position, { player, depth, seed: 0, index }),
    );
    expect(engine.outcome(0).length).toBe(plain.filter(({ won }) => won).length);
    total += engine.outcome(0).length;
  }
  expect(total).toBeGreaterThan(0);
});

test("a deal that is not proved won has no grade, and says why", async () => {
  const hard = deal({ game: "carril", seed: 1, index: 2 });
  expect(await grade(deal({ game: "suma", seed: 1, index: 2 }))).toMatchObject({
    verdict: "lost",
    difficulty: null,
  });
  expect(await grade(hard, { maxNodes: 1 })).toMatchObject({
    verdict: "unknown",
    difficulty: null,
    reason: "nodes",
  });
  expect(await grade(hard, { signal: AbortSignal.abort() })).toMatchObject({
    difficulty: null,
    wins: null,
    reason: "cancelled",
  });
  await expect(grade(hard, { depth: 30 })).rejects.toMatchObject({ code: "bad-option" });
});

test.each([
  ["carril", 15],
  ["suma", 150],
])("the grades share out the winnable deals of %s", async (game, count) => {
  const request = { game, seed: 1, workers: 1 };
  const graded = [];
  for await (const each of winnableDeals({ ...request, count }))
    graded.push({ ...each, difficulty: (await grade(each.position)).difficulty });
  for (const difficulty of ["easy", "medium", "hard"]) {
    const expected = graded.filter((each) => each.difficulty === difficulty);
    expect(expected.length).toBeGreaterThanOrEqual(count / 5);
    expect(await all(winnableDeals({ ...request, difficulty, count: expected.length }))).toEqual(expected);
  }
});

test("a grade that does not exist is refused", () => {
  expect(() => winnableDeals({ game: "suma", difficulty: "Hard" })).toThrow(/easy, medium or hard/);
});
