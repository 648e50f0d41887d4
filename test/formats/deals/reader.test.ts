import { describe, expect, test } from "vitest";
import { formatDeal, LIMITS, parseDeal, readDeals } from "../../../src/index.ts";
import { CARRIL, entriesOf, outcome, SUMA } from "./support.ts";

const SMALL = "1|0 . / 3|3 2|1";

describe("reads", () => {
  test.each([
    ["numbered columns and rows", ",0,1\n0,1|0,\n1,3|3,2|1"],
    ["labelled rows", "Fila 1: 10 .\nFila 2: 33 21"],
    ["margins of empty cells", ";;;;\n;1|0;;;\n;3|3;2|1;;"],
    ["a Markdown table", "| A | B |\n|---|---|\n| 1-0 |   |\n| 3-3 | 2-1 |"],
    ["a quoted message", "> 1|0 .\n> 3|3 2|1"],
    ["a deal wrapped at its slash", "1|0 . /\n3|3 2|1"],
    ["comments after tiles", "1|0 . # top\n3|3 2|1 // bottom"],
    ["a footer", "1|0 .\n3|3 2|1\nsin resolver"],
    ["spaced dashes", "1 - 0  .\n3 - 3  2 - 1"],
    ["decimal commas", "1,0;\n3,3;2,1"],
    ["times that a spreadsheet made", "1:00;\n3:03;2:01"],
    ["invisible characters and colours", "\u200e1|0\u200b .\n\x1b[1m3|3\x1b[22m 2|1\x1a"],
    ["bullets", "- 1|0 .\n- 3|3 2|1"],
    ["rows numbered with a hash", "#1 1|0 .\n#2 3|3 2|1"],
    ...["1", "12\t", "3.", "3)", "#3", "7,", "•", "-", "Deal 3:", "Game 12"].map((mark) => [
      `an item marked ${mark}`,
      `${mark} ${SMALL}`,
    ]),
    ["a title that looks like a header", "Deal, Monday\n1|0,.\n3|3,2|1"],
    ["the same above one line", `Deal, Monday\n${SMALL}`],
    ["a line of JSON", JSON.stringify({ game: "carril", seed: 1, deal: SMALL })],
  ])("%s", (_, text) => {
    expect(formatDeal(parseDeal("carril", text))).toBe(SMALL);
  });

  test("the rules in a line of JSON", () => {
    const record = JSON.stringify({ game: "suma", columnSum: false, deal: SUMA });
    expect(parseDeal("suma", record).columnSum).toBe(false);
    expect(() => parseDeal("suma", record, { columnSum: true })).toThrow(/line 1: this deal's columnSum/);
  });

  test("upright glyphs, under that rule alone", () => {
    const text = "🁪 .\n🁻 🁲";
    expect(formatDeal(parseDeal("carril", text, { upright: true }))).toBe(`upright: ${SMALL}`);
    expect(() => parseDeal("carril", text)).toThrow(/line 1, cell 1: .* stands upright.*--upright/);
  });
});

describe("refuses", () => {
  test.each([
    ["carril", "first 1|0 .\n3|3 2|1", /line 1, cell 1: "first" is not a tile/],
    ["carril", "1|0 .\nnotes\n3|3 2|1", /line 2: "notes" stands between the rows/],
    ["carril", "20 oops\n10 .\n33 21", /line 1: "20 oops" could be a title or a damaged row/],
    ["carril", "02-ene;03-ene\n1-0;\n3-3;2-1", /line 1, cell 1: "02-ene" is a date/],
    ["carril", "#### 2|0\n1|0 .\n3|3 2|1", /line 1, cell 1: "####" is not a tile/],
    ["carril", "1;\n33;21", /line 1, cell 1: "1" is a number.*zero/],
    ["carril", "1|0 .\n3|3 21", /line 2, cell 2: "21" could be a number or a tile/],
    ["carril", "1|0 . / 3|3 [21]", /"\[21\]" could be a number or a tile/],
    ["carril", "1|0 … / 3|3 2|1", /cell 2: .* is not a tile/],
    ["carril", "• 1|0 .\n• 3|3 2|2", /second double/],
    ["carril", `. ${SMALL}`, /row 2 has 2 tiles/],
    ["carril", `uno-cero hueco / tres-tres dos-uno\n${SMALL}`, /line 1: .* is not a deal/],
    ["carril", "1|0 . 3|3 2|1", /only one row/],
    ["carril", "1|0 . / 3|3 2|1 // 2|0 3|0", /row 3 has 0 tiles/],
    ["carril", "1|0 . / 3|3 .", /line 1, row 2, cell 2: a second hole/],
    ["carril", "1|0 . / 3|0 2|1", /there is no double/],
    ["carril", "1|0 . / 19|19 2|1", /suits must be at most 19/],
    ["carril", `${SMALL}\n${SMALL}`, /line 2: a second deal/],
    ["carril", Buffer.from("PK\x03\x04…", "latin1"), /spreadsheet.*save it as CSV/],
    ["suma", SUMA.replace("3|3", "."), /do not pair up to 12 pips; without a partner: 3\|3/],
    ["suma", SUMA.replace("3|3", "7|3"), /row 4, cell 7: 7\|3 has too high a face/],
    ["suma", SUMA.replace("3|3", "4|6"), /4\|6 is repeated.*row 1, cell 1 as 6\|4/],
    ["suma", "1|1 1|0 0|0 /", /leave/],
  ])("%s %j", (game, text, message) => {
    expect(() => parseDeal(game, text)).toThrow(message);
  });

  test("options that contradict the deal or the game", () => {
    expect(parseDeal("carril", SMALL, { suits: 4, rows: 2 }).cols).toBe(2);
    expect(() => parseDeal("carril", SMALL, { cols: 3 })).toThrow(/has 2 columns, not 3/);
    for (const options of [{ leaveOne: true }, { seed: 1 }, { rows: Number.NaN }, null]) {
      expect(outcome(() => readDeals("carril", SMALL, options)).code).toBe("bad-option");
    }
    expect(outcome(() => parseDeal("carril", 7)).code).toBe("bad-option");
    expect(outcome(() => parseDeal("chess", SMALL)).code).toBe("bad-option");
  });
});

describe("a file of many deals", () => {
  const summary = (entries) => entries.map(({ line, error }) => `${line} ${error?.code ?? "deal"}`);

  test("has its bad lines in their places", async () => {
    const lines = ["My deals", "1|4 5|3", CARRIL, "", "oops", "# fine", CARRIL.replace(".", "?"), SMALL];
    const entries = await entriesOf("carril", lines.join("\r\n"));
    expect(summary(entries)).toEqual(["2 bad-deal", "3 deal", "5 bad-deal", "7 bad-deal", "8 deal"]);
  });

  test("may have lines up to the limit", async () => {
    const lines = [0, 1].map((extra) => SMALL.padEnd(LIMITS.maxLineBytes + extra));
    expect(summary(await entriesOf("carril", [...lines, SMALL].join("\n")))).toEqual([
      "1 deal",
      "2 limit",
      "3 deal",
    ]);
  });

  test("is read no further than asked, even within a line that never ends", async () => {
    function* endless(chunk) {
      for (;;) yield chunk;
    }
    expect((await readDeals("carril", endless(`${SMALL}\n`)).next()).value.line).toBe(1);
    expect((await readDeals("carril", endless("1|0 ".repeat(999))).next()).value.error.code).toBe("limit");
    expect((await readDeals("carril", endless("1|0 2|0\n")).next()).value.error.code).toBe("limit");
  });
});

test("a row spelt like sizes is refused, and one size is a title", () => {
  const rows = "3|4 . 2|6\n6|6 1|2 0|5";
  expect(() => parseDeal("carril", `1x4 5x3 4x0\n${rows}`)).toThrow('line 1, cell 1: "1x4" is not a tile');
  expect(parseDeal("carril", `Carril 2x3\n${rows}`).rows).toBe(2);
});

test.each(["01 02 03\n14 53 40\n34 . 26\n66 12 05", "01 14 53 40\n02 34 . 26\n03 66 12 05"])(
  "numbering that could be tiles is refused: %j",
  (text) => {
    expect(() => parseDeal("carril", text)).toThrow("could be numbering or tiles");
  },
);

test("a spreadsheet's empty rows are Suma's cleared ones, as far as the set needs them", () => {
  const { cells } = parseDeal("suma", "2|0 2|1 1|0 / 1|1 0|0 2|2");
  expect(parseDeal("suma", "2|0,2|1,1|0\n1|1,0|0,2|2\n,,\n,,").cells).toEqual(cells);
  const cleared = parseDeal("suma", "2|0 2|1 / 1|1 1|0 / . .");
  expect(parseDeal("suma", "2|0,2|1\n1|1,1|0\n,\n,\n,")).toEqual(cleared);
  expect(() => parseDeal("carril", "1|0,2|0\n3|3,2|1\n,")).toThrow("no hole");
});

test("a stream need not be iterable, and is cancelled if its reader stops", async () => {
  let isCancelled = false;
  const stream = new ReadableStream({
    pull: (controller) => controller.enqueue(Buffer.from(`${SMALL}\n`)),
    cancel: () => {
      isCancelled = true;
    },
  });
  Object.defineProperty(stream, Symbol.asyncIterator, { value: undefined });
  for await (const { position } of readDeals("carril", stream)) {
    expect(formatDeal(position)).toBe(SMALL);
    break;
  }
  expect([isCancelled, stream.locked]).toEqual([true, false]);
});

test.each([
  ["upright:", [true, true]],
  ["Carril (4 suits, 2x2), --upright", [true, true]],
  ["Carril · 4 suits · 2×2 · upright", [true, true]],
  ["Carril · 4 suits · 2×2 · upright · line 1, id 7", [true, false]],
  ["Not upright", [false, false]],
])("above two deals, %j makes them upright: %j", async (title, expected) => {
  const entries = await entriesOf("carril", `${title}\n${SMALL}\n${SMALL}\n`);
  expect(entries.map(({ position }) => position.upright)).toEqual(expected);
  expect(parseDeal("carril", `${title}\n1|0 .\n3|3 2|1`).upright).toBe(expected[0]);
});

test.each(["upright: 10 . / 33 21", `3:upright: ${SMALL}`, `${SMALL} --upright`])("%s is upright", (text) => {
  expect(formatDeal(parseDeal("carril", text))).toBe(`upright: ${SMALL}`);
});
