import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkCertificate, deal, formatDeal, isWon, parseDeal, solve } from "../src/index.ts";
import { certificateOf, certificateOn } from "./support/certificates.ts";
import { loadEngine } from "./support/engines.ts";
import { smallSuma } from "./support/positions.ts";
import { scaled } from "./support/scale.ts";

const checked = loadEngine("checked");
/** The example of docs/certificates.md. It is lost, and its most pairs are 2. */
const DEAL = "3|2 0|0 3|1 2|1 2|2 / 1|0 1|1 3|0 3|3 2|0";

describe("Suma's certificates", () => {
  const boards = fc
    .sample(smallSuma, { seed: 15, numRuns: scaled(300) })
    .filter((position) => !isWon(position));

  test.each([false, true])("every answer is certified and accepted, with optimal %s", async (optimal) => {
    const lost = [];
    const letters = new Set();
    for (const position of boards) {
      const result = await solve(position, { optimal, maxNodes: 5000 });
      if (result.reason) continue;
      const text = await certificateOf(result, { maxNodes: 1_000_000 });
      expect((await checkCertificate(text)).reason, formatDeal(position)).toBeNull();
      expect(certificateOn(checked, position, result, { slice: 7 })).toBe(text);
      for (const letter of text.match(/^./gm)) letters.add(letter);
      if (result.verdict === "lost") lost.push(position);
    }
    expect([...letters]).toEqual(expect.arrayContaining([...(optimal ? "upws" : "ufpws")]));
    const count = (wanted) => lost.filter(wanted).length;
    expect(count(({ cells }) => cells.includes(null))).toBeGreaterThan(20);
    expect(count(({ cells }) => cells.length % 2 === 1)).toBeGreaterThan(20);
    expect(count(({ columnSum }) => columnSum)).toBeGreaterThan(20);
    expect(count(({ columnSum }) => !columnSum)).toBeGreaterThan(20);
  });

  test("a false answer gets no certificate", async () => {
    const results = [];
    for (let index = 0; index < 20; index++) {
      results.push(await solve(deal({ game: "suma", seed: 15, index }), { optimal: true }));
    }
    expect(new Set(results.map(({ verdict }) => verdict)).size).toBe(2);
    for (const result of results.filter(({ length }) => length > 0)) {
      const shorter = {
        ...result,
        verdict: "lost",
        moves: result.moves.slice(0, -1),
        length: result.length - 1,
      };
      await expect(certificateOf(shorter)).rejects.toThrow("contradicts the answer");
    }
  });

  test("a search that runs out of nodes says so", async () => {
    const result = await solve(parseDeal("suma", DEAL));
    await expect(certificateOf(result, { maxNodes: 1 })).rejects.toMatchObject({ code: "no-certificate" });
  });
});

describe("Suma's checker", () => {
  async function reasonFor(steps, changes = {}) {
    const claim = { certificate: 1, ...(await solve(parseDeal("suma", DEAL))), ...changes };
    return (await checkCertificate(`${[JSON.stringify(claim), ...steps.split("; ")].join("\n")}\n`)).reason;
  }
  const most = (...moves) => ({ moves, length: moves.length, optimal: true });
  const PROOF = "u; p 5 0; p 9 4; w 0 6 7 8; w 1 9 7 8 6";

  test("accepts proofs written by hand", async () => {
    expect(await reasonFor(PROOF)).toBeNull();
    expect(await reasonFor(PROOF, most("1|0+3|2", "2|0+2|2"))).toBeNull();
    expect(await reasonFor("p 9 4; w 0 6 7 8; u; p 9 4; s 0; x; w 0 6 7 8 9")).toBeNull();
  });

  test.each([
    ["p 5 6", "line 2: cells 5 and 6 are no pair"],
    ["p 6 4", "line 2: cell 4 is covered"],
    ["p 0 5", "line 2: cell 0 is covered"],
    ["p 5 0; p 5 0", "line 3: cell 5 has no tile"],
    ["w 0 10", "line 2: cell 10 has no tile"],
    ["w 0 -1", "line 2: cell -1 has no tile"],
    ["w 0 6 7 8", "line 2: cell 6 could leave with cell 4"],
    ["w 0 6 7 8 9", "line 2: cell 9 could leave with cell 4"],
    ["p 9 4; w 1 6 7 8", "line 3: the pair 9 4 shares the blame"],
    ["p 9 4; w 2 6 7 8", "line 3: it cannot take back 2 moves"],
    ["p 9 4; w -1 6 7 8", "line 3: it cannot take back -1 moves"],
    ["p 9 4; w 0 6 7 8; p 9 4", "line 4: that pair has failed already"],
    ["p 9 4; w 0 6 7 8; u; w 0 6 7 8 9", "line 5: cell 9 could leave with cell 4"],
    ["p 9 4; w 0 6 7 8; x; u; p 9 4; s 0", "line 7: this position has not failed before"],
    ["p 9 4; w 0 6 7 8; f; p 4 9; s 0", "line 6: this position has not failed before"],
    ["p 9 4; w 0 6 7 8", "the evidence ends before the deal is refuted"],
    [`${PROOF}; u`, "line 7: the proof is over"],
    ["p 9", "line 2: it is no step of Suma's evidence"],
  ])("rejects %s", async (steps, reason) => {
    expect(await reasonFor(steps)).toBe(reason);
  });

  test("a wall that relies on a sleeping pair takes on its blame", async () => {
    const text = "4|4 4|3 4|2 3|1 2|2 / 3|0 1|1 3|2 4|0 3|3 / 2|0 4|1 1|0 0|0 2|1";
    const other = await solve(parseDeal("suma", text, { leaveOne: true }));
    expect(await reasonFor("p 11 14; p 6 9; w 0 10 7; w 1 6 12", other)).toBe(
      "line 5: the pair 11 14 shares the blame",
    );
  });

  test("rejects evidence for a stronger claim, or for other rules", async () => {
    expect(await reasonFor(PROOF, most("1|0+3|2"))).toBe(
      "line 5: the wall keeps 3 of the 4 pairs that must stay",
    );
    expect(await reasonFor("f", most("1|0+3|2"))).toBe("line 2: only a win reads the same backwards");
    expect(await reasonFor(PROOF, { columnSum: false })).toBe("line 3: cells 5 and 0 are no pair");
  });
});
