import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, fastDownward } from "../../bench/peers/solvers.ts";
import {
  deal,
  exportDeal,
  formatDeal,
  isWon,
  legalMoves,
  parseMoves,
  play,
  solve,
  verify,
} from "../../src/index.ts";
import { smallCarril } from "../support/positions.ts";
import { carrilTruth } from "../support/reference.ts";
import { runs, scaled } from "../support/scale.ts";
import { readTask } from "./strips.ts";
import { LIMIT, lacksPlanner } from "./support.ts";

const taskOf = (position, format) => readTask(...Object.values(exportDeal(position, { format })));

test.each([
  ["pddl", 40],
  ["strips", 12],
])("along a line, the actions of %s are the legal moves and the goal is the win", async (format, count) => {
  let wins = 0;
  for (let position of fc.sample(smallCarril, runs(count))) {
    for (const next of [...(await solve(position, { optimal: true })).moves, null]) {
      const { isGoal, actions } = taskOf(position, format);
      const found = actions.map(({ name, bound, after }) => {
        const values = "a b from to before after left right".split(" ").map((key) => bound[`?${key}`]);
        return [...parseMoves(position, `(${name} ${values.join(" ")})`), after];
      });
      const legal = legalMoves(position).map((move) => [move, taskOf(play(position, move), format).facts]);
      expect([isGoal, found.sort()]).toEqual([isWon(position), legal.sort()]);
      if (next) position = play(position, next);
    }
    wins += isWon(position);
  }
  expect(wins).toBeGreaterThan(count / 8);
});

test("strips asks for no fact to be false", () => {
  const domain = exportDeal(deal({ game: "carril", seed: 1 }), { format: "strips" })["domain.pddl"];
  expect(domain).toMatch(/\(:requirements :strips\)/);
  expect(domain).not.toMatch(/:precondition.*\(not /);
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
