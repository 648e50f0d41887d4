// Valid input is damaged in one place. What cannot be read must be refused, and never become a hole or nothing.

import fc from "fast-check";
import { expect, test } from "vitest";
import { deals, FichasError, formatDeal, parseDeal } from "../../../src/index.ts";
import { runs } from "../../support/scale.ts";
import { entriesOf, outcome, positions, rulesOf } from "./support.ts";

const json = JSON.stringify;
const inRows = (cells, cols) =>
  cells.flatMap((_, at) => (at % cols === 0 ? [cells.slice(at, at + cols)] : []));

const CELLS = [
  (a, b) => [a, b],
  (a, b) => `${a}|${b}`,
  (left, right) => ({ left, right }),
  (a, b) => ({ faces: [a, b] }),
];
const LAYOUTS = [
  (cells, cols) => json({ cols, cells }),
  (cells, cols) => json({ deal: inRows(cells, cols) }, null, 1),
  (cells, cols) => json({ deals: [{ board: inRows(cells, cols) }] }),
];
const NO_CELLS = [
  ...[
    {},
    { left: 1 },
    { left: 1, right: "x" },
    { left: 1, right: 2, flipped: true },
    { x: 1, y: 2 },
    { faces: {} },
  ],
  ...[[1], [1, null], [1, 2, 3], [1.5, 2], [-1, 2], [true, false], ["a", "b"], [{}], [[]], [[1, 2]]],
  ...[true, false, 7, -1, 0.5, "{…}", "[...]", "…", "[Object]", "undefined", "#", "// 1|2", " ", "?"],
];

test("in JSON, a value that is no cell is refused wherever it stands", () => {
  const choices = [
    fc.constantFrom(...CELLS),
    fc.constantFrom(...LAYOUTS),
    fc.constantFrom(...NO_CELLS),
  ] as const;
  const property = fc.property(
    positions.filter(({ suits }) => suits < 11),
    ...choices,
    fc.nat(),
    (position, spell, layout, junk, choice) => {
      const { game, cols } = position;
      const cells = position.cells.map((cell) => cell && spell(...cell));
      const read = (each) => outcome(() => parseDeal(game, layout(each, cols), rulesOf(position)));
      expect(read(cells)).toEqual(position);
      const damaged = [
        cells.with(choice % cells.length, junk),
        cells.map(() => junk),
        cells.map((cell) => cell ?? junk),
      ];
      for (const each of cells.includes(null) ? damaged : damaged.slice(0, 2))
        expect(read(each), json(each)).toBeInstanceOf(FichasError);
    },
  );
  fc.assert(property, runs(250));
});

const SETUPS = [
  { game: "carril", rows: 3, cols: 3, upright: true },
  { game: "suma", suits: 4, columnSum: false },
];
const bare = (position) => formatDeal(position, { rules: false });
/** A header, and the line of each deal. */
const FILES = [
  [[], (position) => formatDeal(position)],
  [[], (position, at) => `${at + 1}. ${formatDeal(position)}`],
  [[], (position, id) => json({ id, deal: formatDeal(position) })],
  [["id,deal,note"], (position, at) => `${at},${formatDeal(position)},fine`],
  [['"deal";"rules"'], (position) => `"${bare(position)}";"${formatDeal(position).split(":")[0]}"`],
];

test("in a file of deals, a slip in one line costs that line at most, and is reported", async () => {
  const slips = fc.constantFrom(...'?"xl{[:;/ |,', "", "…", "#N/A", "\ufffd");
  const choices = [
    fc.constantFrom(...SETUPS),
    fc.constantFrom(...FILES),
    fc.nat(3),
    fc.nat(),
    slips,
  ] as const;
  const property = fc.asyncProperty(...choices, async (setup, [header, write], target, choice, slip) => {
    const dealt = [...deals({ ...setup, seed: choice, count: 4 })].map(({ position }) => position);
    const lines = dealt.map((position, at) => write(position, at));
    const at = choice % lines[target].length;
    lines[target] = lines[target].slice(0, at) + slip + lines[target].slice(at + 1);
    const text = `${[...header, ...lines].join("\n")}\n`;
    const entries = await entriesOf(setup.game, text);
    const expected = dealt.map((position, each) =>
      each === target && entries[each]?.error ? undefined : position,
    );
    expect(
      entries.map(({ position }) => position),
      text,
    ).toEqual(expected);
  });
  await fc.assert(property, runs(600));
});
