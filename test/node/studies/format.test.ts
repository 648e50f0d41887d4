import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FichasError, studyCommand } from "../../../src/index.ts";
import { decodeStudyFile, digestOf } from "../../../src/node/files/study-format.ts";
import { readStudyFiles } from "../../../src/node.ts";
import { joinStates } from "../../../src/solver/study/merge.ts";
import { studyResult } from "../../../src/solver/study/result.ts";
import { text } from "../../support/files.ts";
import { runs } from "../../support/scale.ts";

const fixture = (name) => fileURLToPath(new URL(`../../fixtures/studies/${name}`, import.meta.url));
const GOOD = text(fixture("format-1.json"));

// Users hold such files: never make this fixture anew.
test("a file of format 1 opens", async () => {
  const expected = text(fixture("format-1.results.jsonl"))
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(await readStudyFiles([fixture("format-1.json")])).toMatchObject(expected);
});

/** The results, or nothing after a typed refusal. */
function resultsOf(bytes) {
  try {
    const results = decodeStudyFile(bytes, "s.json").studies.map((state) =>
      studyResult(joinStates([state]).merged),
    );
    for (const result of results) {
      expect(result.won + result.lost + result.unknown).toBe(result.deals);
      expect(result.deals).toBeLessThanOrEqual(result.requested);
      expect(result.interval.every((end) => end >= 0 && end <= 1)).toBe(true);
      expect(studyCommand(result)).toMatch(/^fichas study [\w ,.&/-]+$/);
    }
    return results;
  } catch (error) {
    if (!(error instanceof FichasError) || error.code !== "bad-study-file") throw error;
    return undefined;
  }
}

test("arbitrary bytes give a typed error", () => {
  const opening = fc.constantFrom("", '{"fichas":"study"', '{"fichas":"study","format":1,"studies":');
  const rest = fc.oneof(
    fc.uint8Array(),
    fc.json().map((json) => Buffer.from(`${json}}`)),
  );
  const property = fc.property(opening, rest, (start, bytes) => {
    expect(resultsOf(Buffer.concat([Buffer.from(start), bytes]))).toBeUndefined();
  });
  fc.assert(property, runs(300));
  expect(
    resultsOf(Buffer.from(`{"fichas":"study","studies":${"[".repeat(1e5)}${"]".repeat(1e5)}}`)),
  ).toBeUndefined();
});

test("mutated bytes give a typed error, or the same counts", () => {
  const figures = (results) => results.map(({ solverVersion: _, solverVersions: __, ...rest }) => rest);
  const good = figures(resultsOf(Buffer.from(GOOD)));
  const insert = fc.oneof(
    fc.uint8Array({ maxLength: 2 }),
    fc.nat(9).map((digit) => Buffer.from(`${digit}`)),
  );
  const property = fc.property(fc.nat(GOOD.length), fc.nat(2), insert, (at, cut, bytes) => {
    const results = resultsOf(
      Buffer.concat([Buffer.from(GOOD.slice(0, at)), bytes, Buffer.from(GOOD.slice(at + cut))]),
    );
    if (results) expect(figures(results)).toEqual(good);
  });
  fc.assert(property, runs(300));
});

function places(value) {
  if (typeof value !== "object" || value === null) return [];
  // Long lists would crowd out the rest.
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 2 : 20);
  return keys.flatMap((key) => [[value, key], ...places(value[key])]);
}

test("any value in any place, under a good checksum, gives a typed error or sound results", () => {
  const value = fc.oneof(
    fc.nat(70),
    fc.maxSafeNat(),
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, null, 0.5),
  );
  const outcomes = new Set();
  const property = fc.property(fc.noBias(fc.nat()), value, (choice, replacement) => {
    const file = JSON.parse(GOOD);
    const all = places(file.studies);
    const [holder, key] = all[choice % all.length];
    holder[key] = replacement;
    file.checksum = digestOf(JSON.stringify(file.studies));
    outcomes.add(resultsOf(Buffer.from(JSON.stringify(file))) ? "read" : "refused");
  });
  fc.assert(property, runs(300));
  expect(outcomes.size).toBe(2);
});
