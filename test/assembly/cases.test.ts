import { describe, expect, test } from "vitest";
import { parseDeal, solve, verify } from "../../src/index.ts";
import { casesOf } from "../support/cases.ts";
import { BUILDS, loadEngine, solveOn } from "../support/engines.ts";

describe.each(BUILDS)("the %s build", (build) => {
  const engine = loadEngine(build);

  test("gives each Suma case its verdict and its most pairs", () => {
    for (const { deal, columnSum, leaveOne, verdict, mostPairs } of casesOf("suma")) {
      const position = parseDeal("suma", deal, { columnSum, leaveOne });
      expect(solveOn(engine, position).verdict, deal).toBe(verdict);
      const best = solveOn(engine, position, { optimal: true });
      expect(best, deal).toMatchObject({ verdict, length: mostPairs, optimal: true });
      expect(verify(position, best.moves).status, deal).toBe(verdict === "won" ? "won" : "unfinished");
    }
  });
});

describe("with default budgets", () => {
  test("each Carril case gets its verdict and its shortest line", async () => {
    for (const { deal, verdict, shortest } of casesOf("carril")) {
      const position = parseDeal("carril", deal);
      expect((await solve(position)).verdict, deal).toBe(verdict);
      if (verdict === "lost") continue;
      const best = await solve(position, { optimal: true });
      expect(best, deal).toMatchObject({ verdict, length: shortest, lowerBound: shortest, optimal: true });
      expect(verify(position, best.moves).status, deal).toBe("won");
    }
  });

  test.each(["carril-hard", "carril-big"])("each decided case of %s gets its verdict", async (name) => {
    for (const { deal, verdict } of casesOf(name).filter((each) => each.verdict)) {
      expect((await solve(parseDeal("carril", deal))).verdict, deal).toBe(verdict);
    }
  });
});

// Proving them all takes minutes, which `npm run bench` spends.
test("a short optimal search brackets each known length on large boards", async () => {
  for (const { deal, shortest } of [...casesOf("carril-big"), ...casesOf("carril-tail")].filter(
    (each) => each.shortest,
  )) {
    const { lowerBound, length } = await solve(parseDeal("carril", deal), {
      optimal: true,
      maxNodes: 40_000,
    });
    expect(lowerBound, deal).toBeLessThanOrEqual(shortest);
    expect(length, deal).toBeGreaterThanOrEqual(shortest);
  }
});
