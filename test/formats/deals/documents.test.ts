import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/games/limits.ts";
import { formatDeal, parseDeal, readDeals } from "../../../src/index.ts";
import { CARRIL, entriesOf, SUMA } from "./support.ts";

const SMALL = "1|0 . / 3|3 2|1";
const json = JSON.stringify;
const summary = async (text) =>
  (await entriesOf("carril", text)).map(({ line, error }) => `${line} ${error?.problem.kind ?? "deal"}`);

test.each([
  "[(1, 0), None]\n[(3, 3), (2, 1)]",
  "((1, 0), nil),\n((3, 3), (2, 1)),",
  "[1|0, .]\n[3|3, 2|1]",
  "[[(1, 0), None], [(3, 3), (2, 1)]]",
  "board = [\n    [(1, 0), None],  # top\n    [(3, 3), (2, 1)],\n]",
  "{{{1,0}, nil}, {{3,3}, {2,1}}}",
  "[['1|0' '.']\n ['3|3' '2|1']]",
  "[[[ 1  0]\n  [-1 -1]]\n\n [[ 3  3]\n  [ 2  1]]]",
  "array([[(1, 0), None],\n       [list([3, 3]), (np.int64(2), np.int64(1))]], dtype=object)",
  "['1|0 .', '3|3 2|1']",
  "[\n1|0 .\n3|3 2|1\n]",
  '[\n"1|0", ".",\n"3|3", "2|1"\n]',
  "[[[1,0],null],[[3,3],[2,1]]]",
  '[["10", ""], ["33", "21"]]',
  '```json\n{ "deal": "1|0 .\\n3|3 2|1" }\n```',
  '\ufeff{"game": "Carril", "suits": "4", "rows": "2", "cols": "2", "upright": "false",\n"cells": [["1","0"],null,[3,3],[2,1]]}',
  '{"Game": "CARRIL", "Rows": [["1-0", null], ["3-3", "2-1"]], "Suits": null}',
  `{"title": "mine"}\n${json({ position: { deal: SMALL } })}`,
  `{"game": "", "deal": "${SMALL}"\n}`,
  '[[{"left": 1, "right": 0}, null], [{"Right": 3, "Left": 3}, {"a": "2", "b": "1"}]]',
  '[{"side1": 1, "side2": 0}, [null, null]]\n[{"faces": [3, 3]}, {"tile": "2|1"}]',
  '{"cols": 2, "cells": [{"first": 1, "second": 0}, null, {"first": 3, "second": 3}, {"first": 2, "second": 1}]}',
  "a. 1|0 .\nb. 3|3 2|1",
  "(A) 10 .\n(B) 33 21",
  ";1;2\nA;1|0;\nB;3|3;2|1",
  "[1| ] [ ]\n[3|3] [2|1]",
])("reads %j", (text) => {
  expect(formatDeal(parseDeal("carril", text))).toBe(SMALL);
});

describe.each([
  ["carril", CARRIL, { upright: true }],
  ["suma", SUMA, { columnSum: false }],
  ["suma", "2|0 2|1 1|0 1|1 0|0 2|2 /", {}],
  ["suma", "2|0 2|1 / 1|1 1|0 / . .", {}],
])("%s %s", (game, text, rules) => {
  const position = parseDeal(game, text, rules);

  test.each([0, 2, "\t"])("as a position and in lists, with indent %j", async (indent) => {
    const written = json(position, null, indent);
    expect(parseDeal(game, Buffer.from(`\ufeff${written.replaceAll("\n", "\r\n")}`))).toEqual(position);
    const lists = [[position, position], { ...rules, deals: [text, text] }].map((each) =>
      json(each, null, indent),
    );
    for (const list of [...lists, `${written}\n${written}`]) {
      expect((await entriesOf(game, list)).map((entry) => entry.position)).toEqual([position, position]);
    }
  });
});

test("a rule counts however its key is spelt, and wherever it is kept", () => {
  for (const rules of [
    { column_sum: false },
    { ColumnSum: "False" },
    { rules: { columnSum: 0 } },
    { rules: ["no column sum"] },
    { "no-column-sum": true },
  ]) {
    expect(parseDeal("suma", json({ ...rules, deal: SUMA })).columnSum).toBe(false);
  }
  expect(() => parseDeal("suma", json({ columnSum: "perhaps", deal: SUMA }))).toThrow("true or false");
});

test.each([
  [`{"deal": "${SMALL}",}`, /line 1: the JSON that starts here is broken/],
  [`{'deal': '${SMALL}'}`, /line 1: the JSON that starts here is broken/],
  [`Mine\n{\n "deal": "${SMALL}"\n`, /line 2: the JSON or list .* never close/],
  ['{"tiles": 3}', /line 1: this JSON holds no deal/],
  [json({ rows: 3, deal: SMALL }), /has 2 rows, but its text says 3/],
  ["[\n[[1,0],null],\n[[3,3],[2,1,0]]\n]", /line 3, cell 2: .* is not a tile/],
  [json({ rules: "sideways", deal: SMALL }), /"sideways" cannot be read as "rules"/],
  [json({ upright: false, deal: `upright: ${SMALL}` }), /one rule as both on and off/],
  [`{"dael": "${SMALL}"}\n${SMALL}`, /line 1: this JSON holds no deal/],
  [json(["1|0 .", "3|3 2|1 / 2|0 3|0 3|1", "3|2 3|1"]), /row 3 has 3 tiles/],
  ['[[{"x": 1, "y": 0}, null], [[3, 3], [2, 1]]]', /cell 1: "{x:1,y:0}" is not a tile/],
  ['[[{"high": 1, "low": 0}, null], [[3, 3], [2, 1]]]', /does not say which way the tile lies/],
  ['[[{"top": 1, "bottom": 0}, null], [[3, 3], [2, 1]]]', /stands upright/],
  ["[[1,0],null,[3,3],[2,1]]", /only one row/],
  [`${"[".repeat(9999)}${"]".repeat(9999)}`, /holds no deal/],
])("refuses %#", (text, message) => {
  expect(() => parseDeal("carril", text)).toThrow(message);
});

test("a bad item or line of JSON is reported in its place", async () => {
  expect(await summary(json([SMALL, "1|0 . / 3|3", {}, { deal: SMALL }], null, 1))).toEqual([
    "2 deal",
    "3 ragged-row",
    "4 json-without-deal",
    "5 deal",
  ]);
  const record = json({ game: "carril", deal: SMALL });
  const lines = [record, record.slice(0, 30), record.slice(0, 17), record, "{}", SMALL];
  expect(await summary(lines.join("\n"))).toEqual([
    "1 deal",
    "2 unclosed",
    "3 unclosed",
    "4 deal",
    "5 json-without-deal",
    "6 deal",
  ]);
});

test("a document may be longer than a line, up to its own limit, and JSON lines have none", async () => {
  expect(await summary(json(Array(1000).fill(CARRIL)))).toEqual(Array(1000).fill("1 deal"));
  const first = async (start, chunk) => {
    function* endless() {
      for (yield start; ; ) yield chunk;
    }
    return (await readDeals("carril", endless()).next()).value;
  };
  const wide = `"deals": ${json(Array(1000).fill(CARRIL))}`;
  expect(await summary(["{\n", wide.slice(0, -9), wide.slice(-9), "\n}"])).toEqual(
    Array(1000).fill("1 deal"),
  );
  expect((await first('{"deal": "1|0\n', "\n")).error.problem.kind).toBe("unclosed");
  const space = " ".repeat(LIMITS.maxLineBytes - 1);
  expect((await first("[\n", `${space}\n`)).error.message).toMatch(
    /line 1: a JSON document has at most 8 MB/,
  );
  expect((await first('["', space.repeat(9))).error.code).toBe("limit");
  expect((await first("", `${json({ deal: SMALL })}\n`)).position.rows).toBe(2);
});
