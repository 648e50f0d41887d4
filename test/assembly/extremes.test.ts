import { describe, expect, test } from "vitest";
import * as built from "../../dist/index.js";
import { drawSteps, listMoves } from "../../src/apps/cli/render/line.ts";
import { deal, formatDeal, LIMITS, parseDeal, solve, verify } from "../../src/index.ts";
import { fichas } from "../support/command.ts";
import { loadEngine, solveOn } from "../support/engines.ts";

test.each([
  [{ game: "carril", rows: 13, cols: 13 }, { optimal: true }],
  [{ game: "carril", rows: 13, cols: 13 }, { depth: 97 }],
  [{ game: "carril", rows: 2, cols: 32 }, {}],
  [{ game: "carril", rows: 5, cols: 32 }, { optimal: true }],
  [{ game: "suma", rows: 10, cols: 19 }, {}],
  [{ game: "suma", rows: 10, cols: 19 }, { optimal: true }],
])("the largest set stays within the least memory: %j, %j", (size, search) => {
  const engine = loadEngine();
  for (const index of [0, 24]) {
    const position = deal({ ...size, suits: LIMITS.maxSuits, seed: 1, index });
    solveOn(engine, position, { ...search, maxNodes: 400_000, maxMemory: LIMITS.minMemory });
  }
  expect(engine.memoryBytes).toBeLessThanOrEqual(LIMITS.minMemory);
});

describe("a very long line", () => {
  const start = parseDeal("carril", "1|0 . / 3|3 2|1");
  /** 1|0 slides to and fro. */
  const lineOf = (length) => Array(length).fill("1|0");

  test("is listed, drawn step by step and read back", () => {
    // More than a call takes as arguments.
    const line = lineOf(130_000);
    expect(built.parseMoves("carril", listMoves(start, line))).toHaveLength(line.length);
    let last = "";
    for (last of drawSteps(start, line.slice(0, 2000)));
    expect(last).toMatch(/^2000\. 1\|0 left/);
  });

  test("is verified by the command", () => {
    const args = ["verify", "carril", "-", "--moves", lineOf(30_000).join(" ")];
    expect(fichas(args, formatDeal(start)).stdout).toContain("not won after 30,000 moves");
  });

  test("may be asked of the solver", async () => {
    const position = deal({ game: "carril", suits: 19, rows: 5, cols: 32, seed: 1, index: 16 });
    const { moves } = await solve(position, { depth: LIMITS.maxDepth });
    expect(verify(position, moves).status).toBe("won");
  });
});
