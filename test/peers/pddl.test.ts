import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, fastDownward } from "../../bench/peers/solvers.ts";
import { deal, exportDeal, formatDeal, isWon, legalMoves, play, solve, verify } from "../../src/index.ts";
import { smallCarril } from "../support/positions.ts";
import { carrilTruth } from "../support/reference.ts";
import { runs, scaled } from "../support/scale.ts";
import { readTask } from "./strips.ts";
import { LIMIT, lacksPlanner } from "./support.ts";

const taskOf = (position) => readTask(...Object.values(exportDeal(position, { format: "pddl" })));

test("along a line, the actions are the legal moves and the goal is the win", async () => {
  let wins = 0;
  for (let position of fc.sample(smallCarril, runs(40))) {
    for (const next of [...(await solve(position, { optimal: true })).moves, null]) {
      const { isGoal, actions } = taskOf(position);
      const found = actions.map(({ bound, after }) => [
        `${bound["?a"]}|${bound["?b"]}`.replaceAll("f", ""),
        after,
      ]);
      const legal = legalMoves(position).map((move) => [move, taskOf(play(position, move)).facts]);
      expect([isGoal, found.sort()]).toEqual([isWon(position), legal.sort()]);
      if (next) position = play(position, next);
    }
    wins += isWon(position);
  }
  expect(wins).toBeGreaterThan(5);
});

describe.skipIf(lacksPlanner())("Fast Downward", () => {
  async function expectAnswer(position, { verdict, length }) {
    const { answer } = await attempt(fastDownward, fastDownward.files(position), LIMIT);
    expect(answer, formatDeal(position)).toMatchObject({ verdict, length });
    if (verdict === "won") expect(verify(position, answer.moves)).toMatchObject({ status: "won", length });
  }

  test("agrees with a plain search under both rules, in mid-game too, and its plans win", async () => {
    for (const position of fc.sample(smallCarril, { seed: 2, numRuns: scaled(8) })) {
      await expectAnswer(position, carrilTruth(position));
    }
  });

  test.each([false, true])("matches our shortest line, with upright %s", async (upright) => {
    const position = deal({ game: "carril", suits: 13, rows: 4, cols: 5, seed: 1, upright });
    const ours = await solve(position, { optimal: true });
    expect(ours).toMatchObject({ verdict: "won", optimal: true });
    await expectAnswer(position, ours);
  });
});
