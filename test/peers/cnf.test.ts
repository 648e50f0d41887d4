import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, cadical } from "../../bench/peers/solvers.ts";
import { formatDeal, parseDeal, parseMoves, play, solve, verify } from "../../src/index.ts";
import { casesOf } from "../support/cases.ts";
import { smallSuma } from "../support/positions.ts";
import { sumaTruth } from "../support/reference.ts";
import { runs, scaled } from "../support/scale.ts";
import { LIMIT, lacksCadical } from "./support.ts";

async function expectVerdict(position, verdict) {
  const { answer, output } = await attempt(cadical, cadical.files(position), LIMIT);
  expect(answer.verdict, formatDeal(position)).toBe(verdict);
  if (verdict === "won") expect(verify(position, parseMoves(position, output)).status).toBe("won");
}

describe.skipIf(lacksCadical())("CaDiCaL", () => {
  test("gives the known verdicts under every rule, with models that win", async () => {
    const kinds = new Map();
    for (const { deal, verdict, columnSum, leaveOne } of casesOf("suma")) {
      const kind = `${verdict} ${columnSum} ${leaveOne}`;
      kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
      if (kinds.get(kind) <= scaled(5))
        await expectVerdict(parseDeal("suma", deal, { columnSum, leaveOne }), verdict);
    }
    expect(kinds.size).toBe(8);
  });

  test("agrees with a plain search in mid-game", async () => {
    const small = smallSuma.filter(({ suits }) => suits <= 9);
    for (const position of fc.sample(small, runs(60))) {
      await expectVerdict(position, sumaTruth(position).verdict);
    }
  });

  test.each(["2|2 0|0 / 1|1 2|0 / 2|1 1|0", "1|0 / 0|0 / 1|1"])(
    "finds %s won once it is played out",
    async (deal) => {
      const start = parseDeal("suma", deal, { leaveOne: true });
      const { moves } = await solve(start);
      await expectVerdict(
        moves.reduce((position, move) => play(position, move), start),
        "won",
      );
    },
  );
});
