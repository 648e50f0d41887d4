// The evidence of lazy trips. Each test spoils a true certificate in a way that only one of the checker's rules can notice.

import { expect, test } from "vitest";
import { checkCertificate, deal, solve } from "../../../src/index.ts";
import { certificateOn } from "../../support/certificates.ts";
import { loadEngine } from "../../support/engines.ts";

const position = deal({ game: "carril", suits: 13, rows: 4, cols: 5, seed: 4 });
const result = await solve(position, { optimal: true });
const text = certificateOn(loadEngine(), position, result, { disabledPruning: ["Patience"] });
const [claim, ...evidence] = text.trimEnd().split("\n");
const lines = evidence.map((line) => line.split(" ").map((field, at) => (at > 0 ? Number(field) : field)));
const start = lines.at(-1);

const [ID, MOVES, CUT, NEXT, OWED, PENDING, , HOLE, , BACK, STEPS] = Array.from(
  { length: 11 },
  (_, at) => at + 1,
);
const ORIGIN = position.cols - 1;
const layerOf = (cell) => Math.floor(cell / position.cols) + ORIGIN - (cell % position.cols);
const isOnBridge = (line) => line[OWED] + line[PENDING] > 0;
const isJunction = (line) =>
  !isOnBridge(line) && line[CUT] !== ORIGIN && layerOf(line[HOLE]) === layerOf(line[CUT]);
const isDoll = (line) => isJunction(line) && line[NEXT] === line[CUT] && line[BACK] === line[HOLE];
const isTarget = (line) => start.some((field, at) => at > 1 && at % 2 === 1 && field === line[ID]);

async function reasonFor(altered) {
  return (await checkCertificate(`${claim}\n${altered.map((line) => `${line.join(" ")}\n`).join("")}`))
    .reason;
}

/** With all entries of that kind altered. */
function spoiled(isOfKind, alter) {
  const entries = lines.slice(0, -1);
  expect(entries.some(isOfKind)).toBe(true);
  return [...entries.flatMap((line) => (isOfKind(line) ? alter(line) : [line])), start];
}

test("the true one is accepted", async () => {
  expect(await reasonFor(lines)).toBeNull();
});

test("the start must answer for each end and each long bridge", async () => {
  const steps = Array.from({ length: start.length / 2 - 1 }, (_, step) => 2 + 2 * step);
  const reasons = await Promise.all(steps.map((at) => reasonFor(lines.with(-1, start.toSpliced(at, 2)))));
  expect(reasons.every((reason) => /the start has no entry/.test(reason))).toBe(true);
  expect(reasons.join()).toMatch(/trips that end in cell.*long bridges from cell/);
});

test("the line between short and long bridges cannot be moved", async () => {
  expect(await reasonFor(lines.with(-1, start.with(1, start[1] - 1)))).toMatch(
    /no entry for the long bridges/,
  );
  expect(await reasonFor(lines.with(-1, start.with(1, start[1] + 1)))).toMatch(
    /the bridge through|the start/,
  );
  expect(await reasonFor(lines.with(-1, start.with(1, 15)))).toMatch(/neither an entry nor the start/);
});

test.each([
  ["no dolls", (line) => isDoll(line) && !isTarget(line), () => [], /not too dear|the start has no entry/],
  ["dolls that claim more", isDoll, (line) => [line.with(MOVES, line[MOVES] + 2)], /the bridge through/],
  [
    "dolls for one way on",
    (line) => isDoll(line) && !isTarget(line),
    (line) => [line.with(NEXT, ORIGIN)],
    /not too dear|the start has no entry/,
  ],
  [
    "junctions without their steps",
    (line) => isJunction(line) && line[STEPS] > 0,
    (line) => [line.with(STEPS, 0).toSpliced(STEPS + 1, 2 * line[STEPS])],
    /the bridge through cells .* leads to no entry/,
  ],
  [
    "entries for longer bridges",
    (line) => isOnBridge(line) && !isTarget(line),
    (line) => [line.with(OWED, line[OWED] + 1)],
    /is for other trips/,
  ],
  ["a bridge out of range", isOnBridge, (line) => [line.with(OWED, 16)], /out of range/],
  [
    "a tile that is not settled",
    isJunction,
    (line) => [line, [...line.with(ID, line[ID] + 100_000), ORIGIN, 0]],
    /cell 4 is above its cut point/,
  ],
  [
    "a hole that is not settled",
    isJunction,
    (line) => [line, line.with(ID, line[ID] + 100_000).with(HOLE, ORIGIN)],
    /hole or double is above its cut point/,
  ],
])("one with %s is rejected", async (_, isOfKind, alter, reason) => {
  expect(await reasonFor(spoiled(isOfKind, alter))).toMatch(reason);
});
