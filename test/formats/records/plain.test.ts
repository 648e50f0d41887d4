// A record may take the plain reader's way, and an object from the library never does. The two must agree.

import fc from "fast-check";
import { expect, test } from "vitest";
import { csvText } from "../../../src/formats/quoting.ts";
import { PlainRecords } from "../../../src/formats/records/plain.ts";
import { RecordReader } from "../../../src/formats/records/read.ts";
import { runs } from "../../support/scale.ts";

const USUAL = {
  id: ["a", 7, "NA"],
  seed: [1, "2"],
  index: [0, "3.0"],
  verdict: ["won", "UNSAT"],
  game: ["suma", " Carril"],
  suits: [7, "4"],
  rows: [4],
  cols: [7],
  Columns: [9],
  columnSum: [true, "FALSE"],
  column_sum: [false],
  noColumnSum: [true],
  upright: [1],
  deal: ["1|0 . / 3|3 2|1"],
  moves: [["1|0"], "1|0 2|1"],
  length: [5],
  optimal: [true],
  nodes: [0, "1e3"],
  seconds: [0.5, "0,5"],
  reason: ["timeout"],
  error: ["broken"],
  rules: ["upright", { leaveOne: true }],
  other: ["x"],
};
const ODD = [
  null,
  "",
  " ",
  "NA",
  -1,
  1.5,
  "23.000",
  "x",
  false,
  [],
  [[1, 0]],
  {},
  "\ufffd",
  "x".repeat(5000),
];

const member = fc.constantFrom(...Object.entries(USUAL)).chain(([key, usual]) => {
  const value = fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 6 }, fc.constantFrom(...ODD));
  return fc.tuple(fc.constant(key), value);
});
const members = fc.array(member, { minLength: 1, maxLength: 8 });

function read(pieces) {
  const reader = new RecordReader();
  const entries = pieces.flatMap((piece) => [...reader.push(piece)]);
  return entries.map(({ record, error, id }) => record ?? { id, kind: error.problem.kind });
}

test("JSON lines are read, or refused, as their objects would be", () => {
  const property = fc.property(fc.array(members), (records) => {
    const objects = records.map((each) => Object.fromEntries(each));
    expect(read(objects.map((object) => `${JSON.stringify(object)}\n`))).toStrictEqual(read(objects));
  });
  fc.assert(property, runs(300));
});

test("rows are read, or refused, as their objects would be, with quotes or without", () => {
  const property = fc.property(members, fc.infiniteStream(fc.nat(8)), (first, picks) => {
    const keys = ["verdict", ...first.map(([key]) => key)];
    const cellOf = (key) => [...USUAL[key], ...USUAL[key], ...first.map(([, value]) => value)];
    const rows = [1, 2, 3, 4].map(() =>
      keys.map((key, at) => (at === 0 ? "won" : `${cellOf(key)[picks.next().value] ?? ""}`)),
    );
    const objects = rows.map((cells) =>
      Object.fromEntries(
        cells.flatMap((cell, at) => (cell ? [[keys[at].toLowerCase().replace("_", ""), cell]] : [])),
      ),
    );
    for (const spell of [csvText, (cell) => `"${cell}"`]) {
      const lines = [keys, ...rows].map((cells) => `${cells.map((cell) => spell(cell)).join()}\n`);
      expect(read(lines)).toStrictEqual(read(objects));
    }
  });
  fc.assert(property, runs(300));
});

test("what the product writes takes the plain way", () => {
  const record = { game: "suma", suits: 7, columnSum: true, seed: 1, index: 0, id: "a", verdict: "lost" };
  const written = { ...record, length: null, maxNodes: 9, stages: { bitboard: 0 } };
  expect(new PlainRecords().read(Object.keys(written), Object.values(written))).toEqual(record);
});
