import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  certify,
  checkCertificate,
  deal,
  formatDeal,
  isWon,
  LIMITS,
  parseDeal,
  solve,
} from "../../src/index.ts";
import { certificateOf, certificateOn } from "../support/certificates.ts";
import { loadEngine } from "../support/engines.ts";
import { smallCarril } from "../support/positions.ts";
import { scaled } from "../support/scale.ts";

const RUNS = scaled(90);
const page = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
const EXAMPLE = /^\{"certificate":1,"game":"carril".*?^s 1\n/ms.exec(page)[0];

const reasonFor = async (text) => (await checkCertificate(text)).reason;
const withClaim = (text, fields) =>
  text.replace(/^.*/, (line) => JSON.stringify({ ...JSON.parse(line), ...fields }));

describe("Carril's certificates", () => {
  const checked = loadEngine("checked");
  const boards = fc.sample(smallCarril, { seed: 15, numRuns: RUNS });
  const SWITCHES = [
    [],
    ["Patience"],
    ["Patience", "LazyTrips", "Nogoods"],
    ["Patience", "LazyTrips", "WideKeys"],
  ];

  test.each([{}, { optimal: true }, { depth: 17 }, { depth: 44 }])("are accepted for %o", async (options) => {
    let withEvidence = 0;
    for (const [number, position] of boards.entries()) {
      const result = await solve(position, { ...options, maxNodes: 20_000 });
      if (result.reason) continue;
      const text = await certificateOf(result, { maxNodes: 1_000_000 });
      expect(await reasonFor(text), formatDeal(position)).toBeNull();
      if (isWon(position)) continue;
      const trial = { disabledPruning: SWITCHES[number % SWITCHES.length], slice: 1 + (number % 50) };
      const audited = certificateOn(checked, position, result, trial);
      expect(await reasonFor(audited), formatDeal(position)).toBeNull();
      if (trial.disabledPruning.length === 0) expect(audited).toBe(text);
      if (/^s /m.test(text)) withEvidence++;
    }
    expect(withEvidence).toBeGreaterThan(RUNS / 3);
  });

  test("are accepted for jams, with or without a depth", async () => {
    const cases = readFileSync(new URL("../fixtures/cases/carril-hard.jsonl", import.meta.url), "utf8");
    let jams = 0;
    for (const line of cases.split("\n").slice(0, 6)) {
      const depth = jams % 2 ? 500 : null;
      const result = await solve(parseDeal("carril", JSON.parse(line).deal), { depth, maxNodes: 60_000 });
      if (result.proof !== "projection") continue;
      jams++;
      expect(await reasonFor(certify(result, { maxNodes: 1_000_000 }))).toBeNull();
    }
    expect(jams).toBeGreaterThan(1);
  });

  test.each([
    [10, 5, 5, true],
    [13, 8, 10, false],
    [19, 13, 13, true],
  ])("are accepted for nogoods at %i suits, %i×%i", async (suits, rows, cols, upright) => {
    const position = deal({ game: "carril", suits, rows, cols, upright, seed: 3 });
    const { lowerBound } = await solve(position, { optimal: true, maxNodes: 40_000 });
    const result = await solve(position, { depth: lowerBound - 1 });
    expect(result.verdict).toBe("lost");
    for (const off of [[], ["LazyTrips"]]) {
      const text = certificateOn(checked, position, result, { disabledPruning: ["Patience", ...off] });
      expect(text.length).toBeGreaterThan(10_000);
      expect(await reasonFor(text)).toBeNull();
    }
  });

  test("leave nothing of their jam to the next deal", async () => {
    const dealWith = (tiles) =>
      parseDeal("carril", `18|18 17|10 9|0 1|13 7|1 13|10 14|8 . / 1|12 8|1 6|4 6|14 ${tiles} 16|14 12|10`);
    const result = await solve(dealWith("5|13 18|8"));
    await solve(dealWith("5|13 2|8"), { maxNodes: 1 });
    await certificateOf(result);
    expect((await solve(dealWith("18|8 5|13"))).jam).toEqual(["18|8"]);
  });

  test("are not written for an answer that is wrong, or past a budget", async () => {
    const result = await solve(deal({ game: "carril", seed: 1 }), { optimal: true });
    const lost = { ...result, verdict: "lost", moves: [], length: null, optimal: false };
    await expect(certificateOf(lost)).rejects.toThrow(/contradicts/);
    await expect(certificateOf({ ...result, lowerBound: result.length + 2 })).rejects.toThrow(/contradicts/);
    for (const [options, reason] of [
      [{ maxNodes: 10 }, "nodes"],
      [{ signal: AbortSignal.abort() }, "cancelled"],
    ]) {
      await expect(certificateOf(result, options)).rejects.toMatchObject({
        code: "no-certificate",
        problem: { reason },
      });
    }
  });
});

describe("the checker", () => {
  test("accepts the manual's example, however it is saved or divided", async () => {
    const saved = `\ufeff${EXAMPLE.replaceAll("\n", "\r\n")}`;
    for (const source of [EXAMPLE, saved, [...EXAMPLE], Buffer.from(EXAMPLE)]) {
      expect(await checkCertificate(source)).toMatchObject({ accepted: true, claim: { verdict: "lost" } });
    }
  });

  test("rejects it when it is cut anywhere", async () => {
    for (let end = EXAMPLE.indexOf("\n"); end < EXAMPLE.length; end++)
      expect((await checkCertificate(EXAMPLE.slice(0, end))).accepted).toBe(false);
  });

  // biome-ignore format: a table
  test.each([
    ["l 2 3 2 1 0 0 0 1 3", "l 2 3 2 1 0 0 0", /^line 2: the move of 3\|3 from cell 2 is not blocked/],
    ["l 2 3 2 1 0 0 0 1 3", "l 2 3 2 1 0 0 3 1 3", /^line 3: .* entry 2, which has another tile in cell 0/],
    ["l 2 3 2 1 0 0 0 1 3", "n 2 99 3 2 1 0 0 0 1 3", /^line 3: .* is for fewer moves/],
    ["l 2 3 2 1 0 0 0 1 3", "l 2 3 1 1 0", /^line 2: the double is at the goal/],
    ["l 2 3 2 1 0 0 0 1 3", "l 2 3 2 1 0 0 0 1 3 0 0", /^line 2: cell 0 is taken twice/],
    ["l 2 3 2 1 0 0 0 1 3", "l 2 3 2 1 0 0 0 9 3", /^line 2: there is no cell 9/],
    ["l 2 3 2 1 0 0 0 1 3", "l 1 3 2 1 0 0 0 1 3", /^line 3: there is an entry 1 already/],
    ["l 2 3 2 1 0 0 0 1 3", "l 999999999 3 2 1 0", /^line 2: 999999999 is out of range/],
    ["l 2 3 2 1 0 0 0 1 3", "l 2 3 2 1", /^line 2: it has too few numbers/],
    ["l 2 3 2 1 0 0 0 1 3", "l 2 3 2 1 0 0 0 1 4294967299", /^line 2: number 9 is malformed/],
    ["l 2 3 2 1 0 0 0 1 3", "", /^line 2: .* which is missing/],
    ["l 1 1 2 1 1 3 2", "l 1 1 2 3 0", /^the start .* leaves out a move that undoes nothing/],
    ["s 1", "s 7", /^the start .* is missing/],
    ["s 1", "s 1\ns 1", /^line 5: it follows the start/],
  ])("names the step that fails when %j becomes %j", async (right, wrong, reason) => {
    expect(await reasonFor(EXAMPLE.replace(right, wrong))).toMatch(reason);
  });

  // biome-ignore format: a table
  test.each([
    [{ verdict: "unknown" }, /neither "won" nor "lost"/],
    [{ verdict: "lost" }, /the line wins/],
    [{ moves: ["2|1", "3|3"], length: 2 }, /the line does not win/],
    [{ moves: ["3|3"] }, /move 1 is illegal/],
    [{ moves: [7] }, /^the claim: /],
    [{ length: 3 }, /"length" is not 5/],
    [{ length: null }, /no length/],
    [{ depth: 4 }, /longer than the depth/],
    [{ depth: "none" }, /no depth/],
    [{ lowerBound: 7 }, /shorter than the lower bound/],
    [{ optimal: 1 }, /"optimal"/],
    [{ upright: undefined }, /"upright" is missing/],
    [{ suits: 5 }, /^the claim: /],
    [{ game: "constructor" }, /^the claim: /],
    [{ deal: 1 }, /"deal" is not text/],
    [{ seed: 1, index: 0 }, /another deal/],
  ])("rejects a won claim with %j", async (fields, reason) => {
    const text = await certificateOf(await solve(parseDeal("carril", "1|0 . / 3|3 2|1")));
    expect(await reasonFor(text)).toBeNull();
    expect(await reasonFor(withClaim(text, fields))).toMatch(reason);
  });

  test.each(["", "1|0 . / 3|3 2|1\n", "null\n", '{"game":"carril"}\n', '{"certificate":3}\n'])(
    "refuses %j",
    async (text) => {
      await expect(checkCertificate(text)).rejects.toMatchObject({ code: "bad-certificate" });
    },
  );

  test("refuses a line without end as soon as it passes the limit", async () => {
    const piece = Buffer.alloc(2 ** 16, " 1");
    let given = 0;
    function* endless() {
      yield EXAMPLE.replace("s 1\n", "l");
      for (; ; given += piece.length) yield piece;
    }
    await expect(checkCertificate(endless())).rejects.toThrow("Line 4 is longer than the limit of 8MB.");
    expect(given).toBeLessThanOrEqual(LIMITS.maxJsonBytes);
  });
});
