import fc from "fast-check";
import { expect, test } from "vitest";
import { csvText } from "../../../src/formats/quoting.ts";
import { putNumber } from "../../../src/formats/records/ascii.ts";
import { BatchWriter } from "../../../src/formats/records/batch.ts";
import { csvWriter, jsonWriter, recordColumns, toCsv } from "../../../src/index.ts";

test("JSON lines are those of JSON.stringify, whatever came before", () => {
  const often = (...values) => fc.constantFrom(...values, null, undefined);
  const fields = {
    game: often("suma"),
    id: fc.oneof(often(7), fc.string(), often("año")),
    moves: fc.oneof(
      often([], ["1|2 up", "3|4 left"], ["ñ", undefined, "x".repeat(60)]),
      fc.array(fc.string()),
    ),
    stages: often({ probe: 3 }),
    other: often(1.5, -2, 2 ** 53, Number.NaN, [1, null, { a: [] }], "x".repeat(3000), true, 'a"b'),
  };
  const record = fc.record(fields, { requiredKeys: [] });
  const property = fc.property(fc.array(fc.tuple(fc.nat(1), record, often(4))), (stream) => {
    const { line, add, take } = jsonWriter();
    let all = "";
    for (const [index, rest, place] of stream) {
      const whole = { index, ...rest };
      expect(line(whole, { line: place })).toBe(`${JSON.stringify({ ...whole, line: place })}\n`);
      all += line(whole);
      add(whole);
    }
    expect(`${Buffer.from(take())}`).toBe(all);
  });
  fc.assert(property, { seed: 1 });
});

test("a list may have more different items than the writer remembers", () => {
  const record = { moves: Array.from({ length: 10_000 }, (_, at) => `${at % 5000}`) };
  expect(jsonWriter().line(record)).toBe(`${JSON.stringify(record)}\n`);
});

test("a table has only the columns that were asked for, and one for each stage", () => {
  const usual = recordColumns({ game: "carril", optimal: true });
  expect(usual.join()).toBe(
    "file,line,id,seed,index,verdict,length,optimal,lowerBound,nodes,proof,reason,deal,moves,error,depth," +
      "maxNodes,maxMemory,solverVersion,game,suits,rows,cols,upright,columnSum,leaveOne",
  );
  const request = { game: "carril", optimal: true, stats: true, without: ["x", "y"] };
  const { header, line } = csvWriter(recordColumns(request).slice(usual.length));
  const passes = [9, 11].map((bound) => ({ bound, nodes: 2 }));
  expect(header + line({ without: ["x", "y"], seconds: 0.5, stages: { greedyProbe: 4 }, passes })).toEqual(
    expect.stringMatching(
      /^without,seconds,stages.boundedBfs,stages.greedyProbe,.*,passes\nx y,0.5,,4,+9:2 11:2\n$/,
    ),
  );
});

test("in any table, text stays text and numbers stay numbers", () => {
  const rows = [{ name: "=1,2", change: -0.5, list: ["a", "b"] }, { name: null }];
  expect(toCsv(["name", "change", "list"], rows)).toBe(`name,change,list\n"'=1,2",-0.5,a b\n,,\n`);
});

test.each([
  [
    "csv",
    "index,verdict,length,nodes,optimal,suits,rows,cols,id\n5,won,14,20,true,7,4,7,ñ\n9,lost,,600,false,7,4,7,\n",
  ],
  [
    "json",
    '{"index":5,"verdict":"won","length":14,"nodes":20,"optimal":true,"suits":7,"rows":4,"cols":7,"id":"ñ"}\n' +
      '{"index":9,"verdict":"lost","length":null,"nodes":600,"optimal":false,"suits":7,"rows":4,"cols":7}\n',
  ],
])("a batch as %s", (format, text) => {
  const writer = new BatchWriter(format, true);
  const records = { verdicts: [0, 1], lengths: [14, -1], optimal: [1, 0], nodes: [20, 600] };
  const rows = writer.rows({ suits: 7, rows: 4, cols: 7 }, 0, records, {
    indices: [5, 9],
    ids: ["ñ", undefined],
  });
  expect(`${Buffer.concat([writer.header, rows])}`).toBe(text);
});

test.each([
  ["plain", "plain"],
  [7, "7"],
  ["-2+3", "'-2+3"],
  ["+1", "'+1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  [" =1", "' =1"],
  ["'tis", "''tis"],
  ['=A("x",1)', `"'=A(""x"",1)"`],
  ["a;=1", '"a;=1"'],
  ["\t=1\nñ", `"'\t=1\nñ"`],
])("the id %j is %j in CSV", (id, cell) => expect(csvText(id)).toBe(cell));

test("records spell any whole number", () => {
  const bytes = Buffer.alloc(32);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let power = 1; power < 2 ** 53; power *= 10) {
    for (const number of [power - 1, power, power + 7, 2 ** 53 - power]) {
      expect(bytes.toString("latin1", 0, putNumber(view, 0, number))).toBe(`${number}`);
    }
  }
});
