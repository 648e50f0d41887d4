import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkCertificate, deal, formatDeal, isWon, parseDeal, solve } from "../../../src/index.ts";
import { check } from "../../../src/node.ts";
import { casesOf } from "../../support/cases.ts";
import { certificateOf, certificateOn } from "../../support/certificates.ts";
import { loadEngine, solveOn } from "../../support/engines.ts";
import { smallSuma } from "../../support/positions.ts";
import { scaled } from "../../support/scale.ts";

const release = loadEngine("release");
const checked = loadEngine("checked");
/** The example of docs/formats.md. It is lost, and its most pairs are 2. */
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

  const ALONE = { disabledPruning: ["Portfolio"] };
  const stepsOf = (text) => text.match(/^(k \d|[dh] \d|.)/gm).map((step) => step.replace(/^k \d/, "k ID"));

  test.each([false, true])("clause learning alone certifies every loss, with optimal %s", async (optimal) => {
    const larger = [
      [10, 5, 11],
      [13, 7, 13],
    ].flatMap(([suits, rows, cols]) =>
      Array.from({ length: scaled(8) }, (_, index) =>
        deal({ game: "suma", suits, rows, cols, leaveOne: true, columnSum: index % 3 > 0, seed: 15, index }),
      ),
    );
    const steps = new Set();
    for (const position of [...boards, ...larger]) {
      const result = await solve(position, { optimal });
      if (result.verdict !== "lost") continue;
      // With the least memory that it runs in, its clauses are soon cleared out and numbered afresh.
      for (const maxMemory of [result.maxMemory, 2 ** 21 + 2 ** 15]) {
        const text = certificateOn(checked, position, { ...result, maxMemory }, ALONE);
        expect((await checkCertificate(text)).reason, formatDeal(position)).toBeNull();
        for (const step of stepsOf(text)) steps.add(step);
      }
    }
    const expected = [
      "{",
      "u",
      "t",
      "r",
      "d 0",
      "d 1",
      "h 0",
      "h 1",
      "l",
      "k",
      "k ID",
      ...(optimal ? ["c"] : []),
    ];
    expect(steps).toEqual(new Set(expected));
  });

  test("a loss that only clause learning finds is certified within the nodes that it took", async () => {
    const quickest = casesOf("suma-tail")
      .filter(({ verdict }) => verdict === "lost")
      .map(({ deal }) => parseDeal("suma", deal))
      .filter((position) => solveOn(release, position, { maxNodes: scaled(150_000) }).verdict === "lost");
    expect(quickest.length).toBeGreaterThan(0);
    for (const position of quickest) {
      const result = await solve(position);
      const text = await certificateOf(result, { maxNodes: result.nodes });
      expect((await checkCertificate(text)).reason).toBeNull();
      expect(text).toMatch(/\nk\n$/);
    }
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
    const claim = { certificate: 2, ...(await solve(parseDeal("suma", DEAL))), ...changes };
    return (await checkCertificate(`${[JSON.stringify(claim), ...steps.split("; ")].join("\n")}\n`)).reason;
  }
  const most = (...moves) => ({ moves, length: moves.length, optimal: true });
  const PROOF = "u; p 5 0; p 9 4; w 0 6 7 8; w 1 9 7 8 6";
  const RESOLUTION = "d 0 6 7 8; k; d 0 6 7 8 9; r 4 6 9; k";

  test("accepts proofs written by hand", async () => {
    expect(await reasonFor(PROOF)).toBeNull();
    expect(await reasonFor(PROOF, most("1|0+3|2", "2|0+2|2"))).toBeNull();
    expect(await reasonFor(RESOLUTION)).toBeNull();
    expect(await reasonFor("d 0 6 7 8; p 9 4; k 7; d 0 6 7 8 9; r 4 6 9; l 7; k")).toBeNull();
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
    ["p 9 4; w 1 6 7 8", "line 3: the pair 9 4 is in the conflict set"],
    ["p 9 4; w 2 6 7 8", "line 3: it cannot take back 2 moves"],
    ["p 9 4; w -1 6 7 8", "line 3: it cannot take back -1 moves"],
    ["p 9 4; w 0 6 7 8; p 9 4", "line 4: that pair has failed already"],
    ["p 9 4; w 0 6 7 8; u; w 0 6 7 8 9", "line 5: cell 9 could leave with cell 4"],
    ["p 9 4; w 0 6 7 8; x; u; p 9 4; s 0", "line 7: this position has not failed before"],
    ["p 9 4; w 0 6 7 8; f; p 4 9; s 0", "line 6: this position has not failed before"],
    ["p 9 4; w 0 6 7 8", "the evidence ends before the deal is refuted"],
    [`${PROOF}; u`, "line 7: the proof is over"],
    ["t 10", "line 2: cell 10 has no tile"],
    ["r 4 6 6", "line 2: a pair is no rival of itself"],
    ["d 2 6", "line 2: an end is 0 or 1"],
    ["h 0 6 4 7 8", "line 2: cell 4 is not buried"],
    ["h 0 6 1 7", "line 2: cell 1 is not buried"],
    ["c 0 5 6 7 8 9", "line 2: no tile stays in a win"],
    ["l 3", "line 2: there is no lemma 3"],
    ["t 6; t 9", "line 3: the clause does not clash with those before it"],
    ["t 6; k", "line 3: the clause has 2 literals, and a unit has one"],
    ["t 6; k 65536", "line 3: the id of a lemma is from 0 to 65535"],
    ["k", "line 2: there is no clause to keep"],
    ["d 0 6 7 8; k", "the evidence ends before the deal is refuted"],
    [`${RESOLUTION}; k`, "line 7: the proof is over"],
    ["p 9", "line 2: it is no step of Suma's evidence"],
  ])("rejects %s", async (steps, reason) => {
    expect(await reasonFor(steps)).toBe(reason);
  });

  test("a wall that relies on a sleeping pair takes on its conflict set", async () => {
    const text = "4|4 4|3 4|2 3|1 2|2 / 3|0 1|1 3|2 4|0 3|3 / 2|0 4|1 1|0 0|0 2|1";
    const other = await solve(parseDeal("suma", text, { leaveOne: true }));
    expect(await reasonFor("p 11 14; p 6 9; w 0 10 7; w 1 6 12", other)).toBe(
      "line 5: the pair 11 14 is in the conflict set",
    );
  });

  test("holds the tiles that stay to the count", async () => {
    const claim = most("1|0+3|2", "2|0+2|2");
    const unfinished = "the evidence ends before the deal is refuted";
    const fits = "line 2: the tiles that stay could pair up, and be few enough";
    // Three pairs stay; one tile stays below one that leaves; 3|0 stays without 2|1.
    for (const step of ["c 0 6 7", "c 1 1 6", "c 1 3 7"])
      expect(await reasonFor(step, claim)).toBe(unfinished);
    for (const step of ["c 0 7", "c 1 6 1", "c 1 8 7"]) expect(await reasonFor(step, claim)).toBe(fits);
    expect(await reasonFor("c -1 7", claim)).toBe("line 2: -1 tiles cannot leave");
    expect(await reasonFor(RESOLUTION, claim)).toBe("line 3: the clause has 2 literals, and a unit has one");
  });

  test("holds the evidence to the upper bound", async () => {
    expect(await reasonFor(PROOF, { upperBound: 2 })).toBeNull();
    expect(await reasonFor(PROOF, { upperBound: 1 })).toBe(
      "line 5: the wall keeps 3 of the 4 pairs that must stay",
    );
    expect(await reasonFor(PROOF, { upperBound: "2" })).toBe(
      'the claim: "upperBound" is no bound of this game',
    );
    expect(await reasonFor(PROOF, { ...most("1|0+3|2"), upperBound: 0 })).toBe(
      "the claim: the line is longer than the upper bound",
    );
  });

  test.each(["lost", "optimal"])("accepts the frozen certificate of format 2: %s", async (name) => {
    const file = fileURLToPath(
      new URL(`../../fixtures/certificates/format-2-suma-${name}.cert.gz`, import.meta.url),
    );
    expect(await check(file)).toMatchObject({
      accepted: true,
      claim: { certificate: 2, optimal: name === "optimal" },
    });
  });

  test("rejects evidence for a stronger claim, or for other rules", async () => {
    expect(await reasonFor(PROOF, most("1|0+3|2"))).toBe(
      "line 5: the wall keeps 3 of the 4 pairs that must stay",
    );
    expect(await reasonFor("f", most("1|0+3|2"))).toBe("line 2: only a win reads the same backwards");
    expect(await reasonFor(PROOF, { columnSum: false })).toBe("line 3: cells 5 and 0 are no pair");
  });
});
