import fc from "fast-check";
import { expect, test } from "vitest";
import { FichasError, formatDeal, parseDeal, parseMoves } from "../../../src/index.ts";
import { runs } from "../../support/scale.ts";
import { CARRIL, entriesOf, outcome, positions, rulesOf, SUMA, TILES } from "./support.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const ENCODINGS = [
  (text) => text,
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`).swap16(),
];

const spellings = fc.record({
  tile: fc.constantFrom(...TILES),
  hole: fc.constantFrom(".", "_", "-", "--", "·", "X", "[ ]", "Hueco", "*", "vacío"),
  between: fc.constantFrom(" ", "   ", "\t", ",", ", ", ";", "\u00a0"),
  newline: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
  above: fc.constantFrom(
    [],
    ["Dominó Carril, 7 palos"],
    ["# 6|6"],
    ["A;B;C"],
    ["```"],
    ["Saved 2026-03-05 10:15"],
  ),
  below: fc.constantFrom([], [""], [";;;"], ["// unsolved"], ["-----"]),
  oneLine: fc.boolean(),
  encode: fc.constantFrom(...ENCODINGS),
});

function spelled({ rows, cols, cells }, { tile: [tile], hole, between, newline, above, below, oneLine }) {
  const texts = cells.map((cell) => (cell ? tile(...cell) : hole));
  const lines = Array.from({ length: rows }, (_, row) =>
    texts.slice(row * cols, (row + 1) * cols).join(between),
  );
  const body = rows === 1 ? [`${lines[0]} /`] : oneLine ? [lines.join(" / ")] : lines;
  return [...above, ...body, ...below].join(newline);
}

const spelledPositions = fc
  .tuple(positions, spellings)
  .filter(([{ suits, upright }, { tile }]) => suits <= tile[1] && !(upright && tile[1] === 7));

test("both layouts round-trip", () => {
  const property = fc.property(positions, fc.constantFrom("line", "rows"), (position, layout) => {
    expect(parseDeal(position.game, formatDeal(position, { layout }))).toEqual(position);
  });
  fc.assert(property, runs(200));
});

test("every spelling gives the same position, wherever its chunks are cut", async () => {
  const property = fc.asyncProperty(
    spelledPositions,
    fc.integer({ min: 1, max: 99 }),
    async ([position, spelling], size) => {
      const source = spelling.encode(spelled(position, spelling));
      const chunks = [];
      for (let at = 0; at < source.length; at += size) chunks.push(source.slice(at, at + size));
      const entries = await entriesOf(position.game, chunks, rulesOf(position));
      expect(entries.map((entry) => entry.error?.message ?? formatDeal(entry.position))).toEqual([
        formatDeal(position),
      ]);
    },
  );
  await fc.assert(property, runs(300));
});

test("a cell that is damaged never gives a different deal", () => {
  const damage = fc.constantFrom(
    "??",
    "l|4",
    "6|",
    "inf",
    "05-jun",
    "4/5/2026",
    "#VALUE!",
    "####",
    "1|2|3",
    "46122",
    "7x",
  );
  const property = fc.property(spelledPositions, fc.nat(), damage, ([position, spelling], choice, junk) => {
    const target = position.cells.filter(Boolean)[choice % position.cells.filter(Boolean).length];
    fc.pre(target !== undefined);
    const tile = (a, b) => (a === target[0] && b === target[1] ? junk : spelling.tile[0](a, b));
    const text = spelled(position, { ...spelling, tile: [tile] });
    expect(
      outcome(() => parseDeal(position.game, text, rulesOf(position))),
      text,
    ).toBeInstanceOf(FichasError);
  });
  fc.assert(property, runs(300));
});

test("any bytes give a value or a typed error", () => {
  const pieces = [
    ...'0123456789|-/:.,;\t\n\r "#[]()+x{}',
    "🀼",
    "🁤",
    "\ud83c",
    "\0",
    "jun",
    '{"deal":"',
    "row",
    "│",
  ];
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((each) => each.join(""));
  const edited = fc
    .tuple(
      fc.constantFrom("", CARRIL, SUMA, CARRIL.replaceAll("/", "\n")),
      fc.array(fc.tuple(fc.nat(130), fc.nat(4), noise)),
    )
    .map(([start, edits]) =>
      edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), start),
    );
  const property = fc.property(
    fc.constantFrom("carril", "suma"),
    fc.oneof(edited, fc.uint8Array()),
    (game, input) => {
      const read = outcome(() => parseDeal(game, input));
      if (read instanceof FichasError) expect(read.message).not.toMatch(/undefined|NaN|\p{Cc}/u);
      else expect(parseDeal(game, formatDeal(read))).toEqual(read);
      outcome(() => parseMoves(game, Buffer.from(input).toString()));
    },
  );
  fc.assert(property, runs(1000));
});
