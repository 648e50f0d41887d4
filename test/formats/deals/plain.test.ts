// Bytes may take the plain reader's way, and a string never does. The two must agree on everything.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Scanner } from "../../../src/formats/deals/parse.ts";
import { deals, formatDeal, readDeals } from "../../../src/index.ts";
import { runs } from "../../support/scale.ts";

const SETUPS = [
  { game: "suma" },
  { game: "suma", suits: 3, rows: 1 },
  { game: "suma", suits: 3, rows: 6 },
  { game: "suma", suits: 10, columnSum: false, leaveOne: true },
  { game: "carril" },
  { game: "carril", suits: 19, rows: 2, cols: 3 },
  { game: "carril", suits: 4, rows: 2, cols: 2, upright: true },
];

const linesOf = (setup, count) =>
  [...deals({ ...setup, seed: 7, count })].map(({ position }) => formatDeal(position));

async function read({ game, upright }, source) {
  const entries = [];
  for await (const { error, ...entry } of readDeals(game, source, { upright }))
    entries.push({ ...entry, error: error?.message });
  return entries;
}

test.each(SETUPS)("after its first lines, canonical text of %o is read in one run", async (setup) => {
  for (const end of ["\n", "\r\n"]) {
    const text = linesOf(setup, 100).join(end) + end;
    const scanned = [...new Scanner(setup.game, { upright: setup.upright }).push(Buffer.from(text))];
    expect(scanned.at(-1).count).toBeGreaterThan(60);
    expect(await read(setup, Buffer.from(text))).toEqual(await read(setup, text));
  }
});

const SLIPS = [
  ..."0123456789|./ \t\r\n#[{x:?",
  "",
  "  ",
  " / ",
  "10",
  "18",
  "19",
  "6|6",
  "0|0",
  " .",
  "\n\n",
];

test.each(SETUPS)("any slip in a line of %o is read, or refused, as the full reader would", async (setup) => {
  const lines = linesOf(setup, 60);
  const others = SETUPS.flatMap((other) => linesOf(other, 1));
  const lead = `# ${"-".repeat(600)}\n${lines[0]}\n`;
  const place = fc.nat(400);
  const slipped = fc.oneof(
    fc.constantFrom(...others, '{"id": 1,', "}", "Suma · 7 suits · 4×7"),
    fc
      .tuple(fc.constantFrom(...lines), place, fc.nat(3), fc.constantFrom(...SLIPS))
      .map(
        ([line, at, cut, slip]) =>
          line.slice(0, at % (line.length + 1)) + slip + line.slice((at % (line.length + 1)) + cut),
      ),
    // One cell in place of another: a repeat, a second hole, a lost double, or a tile turned round.
    fc.tuple(fc.constantFrom(...lines), place, place, fc.boolean()).map(([line, from, to, turns]) => {
      const words = line.split(" ");
      const cell = words[from % words.length];
      return words.with(to % words.length, turns ? cell.split("|").reverse().join("|") : cell).join(" ");
    }),
  );
  const file = fc.array(fc.tuple(slipped, fc.constantFrom(...lines)), { minLength: 8 });
  await fc.assert(
    fc.asyncProperty(file, fc.nat(4000), async (pairs, cut) => {
      const text = lead + pairs.flat().join("\n");
      const bytes = Buffer.from(text);
      expect(await read(setup, [bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual(
        await read(setup, text),
      );
    }),
    runs(8),
  );
});

test("the signs that follow 9 are no faces", async () => {
  const setup = { game: "suma", suits: 16 };
  const lines = linesOf(setup, 12);
  const signed = [...":;<=>?"].map((sign, at) => lines[at].replaceAll(`${10 + at}|`, `${sign}|`));
  const text = `${[...lines, ...signed].join("\n")}\n`;
  expect(await read(setup, Buffer.from(text))).toEqual(await read(setup, text));
});

test("UTF-16 and a size that the options rule out never take the plain way", async () => {
  const text = `${linesOf({ game: "suma" }, 30).join("\n")}\n`;
  expect(await read(SETUPS[0], Buffer.from(`\ufeff${text}`, "utf16le"))).toEqual(await read(SETUPS[0], text));
  const wanted = `${linesOf({ game: "suma", rows: 7 }, 30).join("\n")}\n`;
  let refused = 0;
  for await (const { error } of readDeals("suma", Buffer.from(wanted + text), { rows: 7 }))
    if (error) refused++;
  expect(refused).toBe(30);
});

test("an id stays with its deal, or with the error in its place", async () => {
  const deal = JSON.stringify(linesOf(SETUPS[1], 1)[0]);
  const text = [
    `{"id": "a", "deal": ${deal}}`,
    `{"deal": ${deal}, "ID": 0}`,
    `{"id": "", "position": {"deal": ${deal}}}`,
    `{"id": 12345678901234567891, "deal": ${deal}}`,
    `{"id": null, "deal": ${deal}}`,
    `{"id": "list", "deals": [${deal}, {"id": -1.5, "deal": ${deal}}]}`,
    `{"id": "bad", "deal": "6|6 / 6|6"}`,
    `{"id": "${"x".repeat(4097)}", "deal": ${deal}}`,
  ].join("\n");
  const entries = await read(SETUPS[1], text);
  expect(entries.map(({ id }) => id)).toEqual([
    "a",
    0,
    "",
    "12345678901234567891",
    undefined,
    undefined,
    -1.5,
    "bad",
    undefined,
  ]);
  expect(entries.filter(({ error }) => error).map(({ line }) => line)).toEqual([7, 8]);
  expect(entries.at(-1).error).toMatch(/an id has at most 4096 characters/);
});
