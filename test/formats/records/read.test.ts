import { describe, expect, test } from "vitest";
import { csvWriter, jsonWriter, readRecords, recordColumns } from "../../../src/index.ts";
import { entriesOf } from "../deals/support.ts";

const DEAL = "1|0 . / 3|3 2|1";

async function read(source) {
  const found = [];
  for await (const { line, record, error } of readRecords(source))
    found.push(record ?? `${line} ${error.problem.kind}`);
  return found;
}

const IDS = ["a", "007", "=1+1", "'tis", 'say "hi", twice', "two\nlines", "deal", "#1", "NA", "José"];
const RECORD = { game: "carril", suits: 4, rows: 2, cols: 2, upright: true, seed: 3, index: 0, deal: DEAL };

describe.each([
  ["JSON lines", jsonWriter],
  ["CSV", () => csvWriter(recordColumns({ game: "carril" }))],
])("%s that the product writes", (_, writer) => {
  const records = IDS.map((id) => ({ ...RECORD, id, verdict: "won", length: 5, optimal: true, nodes: 0 }));
  const { header, line } = writer();
  const text = header + records.map((record) => line(record)).join("");

  test("reads back as its records, also when files are joined", async () => {
    expect(await read(Buffer.from(text + text))).toEqual([...records, ...records]);
  });

  test("reads back as its deals, with their rules and labels", async () => {
    const entries = await entriesOf("carril", Buffer.from(text));
    expect(entries.map(({ id, seed, index, position }) => [id, seed, index, position.upright])).toEqual(
      IDS.map((id) => [id, 3, 0, true]),
    );
  });
});

test.each([
  [
    "a spreadsheet",
    "\ufeffsep=;\r\nResults\r\n\r\nID;Verdict;Length;Optimal;Seconds;Lower Bound\r\na;WON;5;VERDADERO;0,5;\r\n;;;;;\r\n",
  ],
  ["a chat", "```csv\nid, verdict, length, optimal, seconds, nodes\n a, won, 5, yes, 0.5, n/a\n```\n"],
  ["pandas", ",id,verdict,length,optimal,seconds,lowerBound\n0,a,won,5.0,True,5e-01,\n"],
  ["R", '"","id","verdict","length","optimal","seconds","lowerBound"\n"1","a","won",5,TRUE,0.5,NA\n'],
  ["a shell script", "# by hand\nid\tverdict\tlength\toptimal\tseconds\tmoves\na\tSAT\t5\t1\t.5\n"],
  [
    "a JSON list",
    JSON.stringify(
      [{ id: "a", verdict: "won", length: 5, optimal: true, seconds: 0.5, depth: null }],
      null,
      2,
    ),
  ],
  ["the library", [{ id: "a", verdict: "won", length: 5, optimal: true, seconds: 0.5, proof: "none" }]],
])("a record from %s", async (_, source) => {
  expect(await read(source)).toEqual([{ id: "a", verdict: "won", length: 5, optimal: true, seconds: 0.5 }]);
});

test("a bad record is reported in its place, and the rest are read", async () => {
  const good = { id: "a", verdict: "won" };
  const rows = [
    "id,verdict,nodes",
    "a,won,",
    "b,wno,1",
    'c,"won,1',
    "a,won,",
    "d,won,1,2",
    "e,won,23.000",
    "a,won,",
    "f,wo",
  ];
  expect(await read(rows.join("\n"))).toEqual([
    good,
    "3 bad-field",
    "4 broken-quotes",
    good,
    "6 ragged-record",
    "7 bad-field",
    good,
    "9 ragged-record",
  ]);
  const line = JSON.stringify(good);
  const lines = [
    line.slice(5),
    line,
    line.slice(0, -1),
    line,
    "oops",
    '{"line":6,"error":{"message":"no"}}',
    line,
  ];
  expect(await read(lines.join("\n"))).toEqual([
    "1 not-a-record",
    good,
    "3 unclosed",
    good,
    "5 not-a-record",
    "6 error-record",
    good,
  ]);
});

test.each(["", DEAL, `${DEAL}\n`.repeat(99), "id,result\na,won\n"])(
  "a source without records is refused: %#",
  async (text) => {
    await expect(read(text)).rejects.toThrow("there are no records here");
  },
);

test("a cell may hold a board of several lines", async () => {
  const entries = await entriesOf("carril", 'deal,id\n"upright:\n1|0 .\n3|3 2|1",a\n,b\n');
  expect(entries).toMatchObject([
    { line: 2, id: "a", position: { rows: 2, upright: true } },
    { line: 5, id: "b", error: { message: "line 5: this record has no deal." } },
  ]);
});
