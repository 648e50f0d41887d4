// Lines beside a deal: a damaged row is refused, and a true title is not.

import { describe, expect, test } from "vitest";
import { formatDeal, parseDeal } from "../../../src/index.ts";
import { CARRIL, entriesOf, outcome, SUMA } from "./support.ts";

/** Without its first or its last row, this is still a possible board. */
const MID_GAME = "1|4 5|3 4|3 1|2 / 0|6 . 5|1 2|6 / 6|6 2|3 0|3 2|4 / 3|6 4|0 1|3 6|5";
const DEALS = [
  ["carril", MID_GAME],
  ["suma", SUMA],
];
const DELIMITERS = [" ", "   ", "\t", ",", ";", ", "];

const cellsOf = (deal) => deal.split(" / ").map((row) => row.split(" "));
const said = (game, text) => {
  const read = outcome(() => parseDeal(game, text));
  return read.message ?? formatDeal(read);
};

const NAMES = [
  "blank one two three four five six",
  "Blanca Uno Dos Tres Cuatro Cinco Seis",
  "null eins zwei drei vier fünf sechs",
  "ноль один два три четыре пять шесть",
  "nolla yksi kaksi kolme neljä viisi kuusi",
  "μηδέν ένα δύο τρία τέσσερα πέντε έξι",
  "O I II III IV V VI",
].map((names) => names.split(" "));
const ERRORS =
  "#N/A #NV #N/D #¡VALOR! #DIV/0! #ИМЯ? #N/B #Н/Д #I/T #¿NOMBRE? #PUUTTUU! #YOK #Δ/Υ #NAME? Err:502 #### ##".split(
    " ",
  );

const DAMAGE = [
  ...NAMES.flatMap((names) => ["-", " ", "/", " und "].map((mark) => (a, b) => names[a] + mark + names[b])),
  ...[" y ", " and ", " et ", " x ", " con ", "x", "+", " "].map((mark) => (a, b) => a + mark + b),
  (a, b) => NAMES[0][a] + NAMES[0][b],
  (a, b) => "零一二三四五六"[a] + "零一二三四五六"[b],
  (a, b) => `${NAMES[0][a]}-${b}`,
  ...[...ERRORS, "?", "TBD", "ilegible", "#UNHEARD"].map((text) => () => text),
];

/** The texts in which `damage` has changed the first or the last row, and whose refusal does not name it. */
function missed(game, deal, damage) {
  return DELIMITERS.flatMap((delimiter) =>
    [0, 3].flatMap((at) => {
      const text = cellsOf(deal)
        .map((row, each) => (each === at ? damage(row) : row).join(delimiter))
        .join("\n");
      const result = said(game, `${text}\n`);
      const isRight = result === deal || new RegExp(`^line ${at + 1}[,:]`).test(result);
      return isRight ? [] : [`${text.split("\n")[at]} → ${result}`];
    }),
  );
}

describe.each(DEALS)("%s", (game, deal) => {
  test("a first or last row is named, however it is spelt", () => {
    const rows = DAMAGE.map((spell) => (row) => row.map((cell) => spell(...cell.split("|"))));
    expect(rows.flatMap((damage) => missed(game, deal, damage))).toEqual([]);
  });

  test("so is a row with one bad cell", () => {
    const rows = [...ERRORS, "seis", "#UNHEARD"].flatMap((text) =>
      [0, 1, -1].map((at) => (row) => row.with(at, text)),
    );
    expect(rows.flatMap((damage) => missed(game, deal, damage))).toEqual([]);
  });

  test("titles, comments and headers pass", () => {
    const titles = [
      ...["My first Carril deal", "Partida del domingo pasado", "Dominó Carril, 7 palos", "Carril 4x4"],
      ...["Carril, 7 suits, 4x4, seed 1", "Double-six set, mid-game", "Tablero de Carril de Juan de Madrid"],
      ...["Saved 2026-03-05 10:15", "Game 2 of 3", "Deal #12", "[Partida 1]", "(sin resolver)", "Plan B:"],
      ...[
        "#TODO",
        "#DEAL 12",
        "#comment",
        "# 1|4 5|3 4|3 1|2",
        "#1|4 5|3 4|3 1|2",
        "## Deal",
        "### 7 palos",
        "#¡OJO! revisar",
        "// uno-dos",
      ],
    ];
    const headers = [
      (n) => "ABCDEFG"[n],
      (n) => n + 1,
      (n) => `col${n}`,
      (n) => `Columna ${n + 1}`,
      (n) => NAMES[1][n],
    ];
    const texts = DELIMITERS.flatMap((delimiter) => {
      const rows = cellsOf(deal)
        .map((row) => row.join(delimiter))
        .join("\n");
      const named = headers.map((name) =>
        cellsOf(deal)[0]
          .map((_, n) => name(n))
          .join(delimiter),
      );
      const above = [...titles, ...named].map((title) => `${title}\n${rows}`);
      const below = [...titles.filter((title) => !title.includes(",")), ...named.slice(0, 2)];
      return [...above, ...below.map((title) => `${rows}\n${title}`)];
    });
    expect(texts.filter((text) => said(game, text) !== deal)).toEqual([]);
  });
});

test("words that fill the cells below a table are no header", () => {
  const rows = cellsOf(MID_GAME)
    .slice(0, 3)
    .map((row) => row.join(";"));
  expect(said("carril", [...rows, "torn;lost;smudged;wet"].join("\n"))).toMatch(/^line 4: .* damaged row/);
});

test("an error among deals is reported in its place", async () => {
  const entries = await entriesOf("carril", [CARRIL, "#NV", CARRIL.replace("1|4", "#NV"), CARRIL].join("\n"));
  expect(entries.map(({ error }) => error?.problem.kind)).toEqual([
    undefined,
    "error-cell",
    "error-cell",
    undefined,
  ]);
});

describe("a position cut at any byte", () => {
  const rows = (spell, delimiter = " ", start = (_) => "") =>
    cellsOf(MID_GAME)
      .map((row, at) => start(at) + row.map(spell).join(delimiter))
      .join("\n");
  const glyph = (cell) =>
    cell === "." ? cell : String.fromCodePoint(0x1f031 + 7 * cell[0] + Number(cell[2]));
  const position = parseDeal("carril", MID_GAME);

  test.each([
    ["one line", MID_GAME],
    ["rows", rows(String)],
    ["brackets", rows((cell) => `[${cell}]`)],
    ["quotes", rows((cell) => `"${cell}"`, ",")],
    ["glyphs", rows(glyph)],
    ["labels", rows(String, " ", (at) => `${"abcd"[at]}) `)],
    [
      "a Markdown table",
      rows(
        (cell) => `${cell.replace("|", "-")} |`,
        " ",
        () => "| ",
      ),
    ],
  ])("as %s is read only where a row ends", (_, text) => {
    const bytes = Buffer.from(text);
    const read = [...bytes.keys()]
      .map((end) => bytes.subarray(0, end))
      .filter((cut) => outcome(() => parseDeal("carril", cut)).cells);
    const rests = read.map((cut) => bytes.subarray(cut.length).toString());
    const isRowEnd = (rest, at) => /^[ "|]*(?:[\n/]|$)/.test(rest) || read[at].at(-1) === 0x0a;
    expect(rests.length).toBeGreaterThan(0);
    expect(rests.filter((rest, at) => !isRowEnd(rest, at))).toEqual([]);
  });

  test.each([
    ["JSON", JSON.stringify(position, null, 1)],
    ["nested lists", JSON.stringify(cellsOf(MID_GAME)).replaceAll("],", "],\n")],
    ["text under a heading", `Carril · 7 suits · 4×4 · line 1\n${MID_GAME}`],
  ])("as %s is never read", (_, text) => {
    const cuts = Array.from(text, (_, end) => text.slice(0, end));
    expect(cuts.filter((cut) => outcome(() => parseDeal("carril", cut)).cells)).toEqual([]);
  });

  test("unlike a whole line that ends in a slash", () => {
    expect(said("carril", `${MID_GAME} /\n`)).toBe(MID_GAME);
    expect(said("suma", `${SUMA} /`)).toBe(SUMA);
  });
});
