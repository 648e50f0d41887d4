import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { TEXT_PROBLEMS } from "../../../src/formats/text/problems.ts";
import { resolveSetup } from "../../../src/games/setup.ts";
import { describeProblem, formatDeal, parseDeal, parseMoves } from "../../../src/index.ts";
import { CARRIL, outcome, SUMA } from "./support.ts";

const inRows = (deal) => deal.replaceAll(" / ", "\n");
const bytes = (text) => Buffer.from(text, "latin1");

test.each([
  ["carril", `${inRows(CARRIL)}\n\n${inRows(CARRIL)}`, /^line 6: a second board starts here/],
  ["carril", `One\n${inRows(CARRIL)}\nTwo\n1|0 .\n3|3 2|1`, /^line 7: a second board/],
  ["suma", `${inRows(SUMA)}\n`.repeat(12), /^line 5: a second board/],
  ["carril", inRows(SUMA), /^lines 1 to 4: this is a deal of Suma, not of Carril/],
  ["suma", CARRIL, /^line 1: this is a deal of Carril, not of Suma/],
  ["suma", JSON.stringify({ game: "Carril", deal: CARRIL }), /a deal of Carril, not of Suma/],
  [
    "carril",
    "+---+---+\n| 1 | 0 |\n+---+---+ +---+---+\n| 3 | 3 | | 2 | 1 |\n+---+---+ +---+---+",
    /in boxes/,
  ],
  ["carril", "+-+-+\n|1|0|\n+-+-+ +-+-+\n|3|3| |2|1|\n+-+-+ +-+-+", /in boxes/],
  [
    "carril",
    "╭───╮\n│ 1 │\n├───┤  ·\n│ 0 │\n╰───╯\n╭───╮ ╭───╮\n│ 3 │ │ 2 │\n├───┤ ├───┤\n│ 3 │ │ 1 │",
    /in boxes/,
  ],
  ["carril", "+-----+-----+\n| 1-1 |  .  |\n| 3-3 | 2-1 |\n+-----+-----+", /second double/],
  ["carril", bytes("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0"), /an Excel or Word file/],
  ["carril", bytes("\x89PNG\r\n\x1a\n\0\0"), /a picture/],
  ["carril", bytes("\xff\xd8\xff\xe0\0\x10JFIF"), /a picture/],
  ["carril", bytes("\0\0\0\x18ftypheic"), /a picture/],
  ["carril", bytes("%PDF-1.7"), /a PDF/],
  ["carril", bytes("{\\rtf1\\ansi"), /rich text/],
  ["carril", gzipSync(CARRIL), /compressed/],
  ["carril", bytes("\xff\xfe\0\x001\0\0\0"), /UTF-32/],
  ["carril", bytes("\0\0\xfe\xff\0\0\x001"), /UTF-32/],
  ["carril", bytes("\0\0\0\x01"), /not text/],
  ["carril", Buffer.from(CARRIL, "utf16le"), /UTF-16 without its byte-order mark; save it as UTF-8/],
  ["carril", bytes(CARRIL.replace(".", "\xb7")), /row 1, cell 4: .* not UTF-8; save the file as UTF-8/],
  ["carril", bytes(`id,deal\nJos\xe9,${CARRIL}`), /line 2: .* not UTF-8/],
])("%s, text %#, is refused for the right reason", (game, text, message) => {
  expect(() => parseDeal(game, text)).toThrow(message);
});

test.each([
  ["lines in two encodings", Buffer.concat([bytes("Domin\xf3\n"), Buffer.from(CARRIL.replace(".", "·"))])],
  ...["BMW", "Game", "free play", "MZ"].map((title) => [`the title ${title}`, bytes(`${title}\n${CARRIL}`)]),
])("reads %s", (_, file) => {
  expect(formatDeal(parseDeal("carril", file))).toBe(CARRIL);
});

test("every kind of problem has a sentence for players in both languages", () => {
  const particulars = {
    ...{
      type: "zip",
      text: '"?"',
      game: "Suma",
      asked: "Carril",
      option: "columnSum",
      example: "5|0",
      name: "nodes",
      move: "5|0",
    },
    ...{
      side: "cols",
      found: 3,
      expected: 4,
      row: 1,
      length: 3,
      usual: 4,
      isAlone: true,
      ways: ["up", "left"],
    },
  };
  const problems = [
    ...Object.keys(TEXT_PROBLEMS).map((kind) => ({ ...particulars, kind })),
    outcome(() => resolveSetup({ game: "suma", suits: 5 })).problem,
  ];
  for (const problem of problems) {
    const [english, spanish] = [describeProblem(problem, "en"), describeProblem(problem, "es")];
    expect(`${english} ${spanish}`).not.toMatch(/undefined|NaN|--|option|[a-z][A-Z]/);
    expect(spanish).not.toMatch(/\b(?:the|is|not|this|tile|columns|left)\b/);
    expect(spanish).not.toBe(english);
  }
});

test("a refusal carries its place", () => {
  const { problem } = outcome(() => parseMoves("carril", "5|0 pera"));
  expect(describeProblem(problem, "es")).toMatch(/^Jugada 2: "pera" no es una ficha/);
});

test("a heading brings the rules that its game declares", () => {
  const heading = "Suma · 2 suits · 1×3 · no column sum · leave one · seed 1, index 0";
  expect(parseDeal("suma", `${heading}\n1|1 1|0 0|0 /`)).toMatchObject({ columnSum: false, leaveOne: true });
});
