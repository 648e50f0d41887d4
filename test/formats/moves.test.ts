import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deal, FichasError, parseDeal, parseMoves, readMoves, verify } from "../../src/index.ts";
import { runs } from "../support/scale.ts";
import { outcome, TILES } from "./deals/support.ts";

const input = (name) => readFileSync(new URL(`../fixtures/inputs/${name}`, import.meta.url), "utf8");
const CARRIL = deal({ game: "carril", rows: 3, cols: 3, seed: 1, index: 36 });
const LINE = input("carril-moves-piped.txt").trim().split(" ");

test("moves take every spelling", () => {
  const face = fc.nat(6);
  const lines = fc.array(fc.tuple(face, face, face, face), { maxLength: 14 });
  const between = fc.constantFrom(" ", ",", ", ", "\n", "; ", " → ");
  const property = fc.property(
    lines,
    fc.constantFrom(...TILES),
    between,
    fc.boolean(),
    (line, [tile], mark, numbered) => {
      const written = (move) =>
        line.map((faces, at) => (numbered ? `${at + 1}. ` : "") + move(...faces)).join(mark);
      expect(
        parseMoves(
          "carril",
          written((a, b) => `${tile(a, b)}${numbered ? " up" : ""}`),
        ),
      ).toEqual(line.map(([a, b]) => `${a}|${b}${numbered ? " up" : ""}`));
      expect(
        parseMoves(
          "suma",
          written((a, b, c, d) => [tile(a, b), tile(c, d)].join(numbered ? " + " : "+")),
        ),
      ).toEqual(line.map(([a, b, c, d]) => `${a}|${b}+${c}|${d}`));
    },
  );
  fc.assert(property, runs(300));
});

test.each([
  ["5|0 arriba, 3|6 Derecha.", ["5|0 up", "3|6 right"]],
  ["up 5|0, 1|2, left 3|6", ["5|0 up", "1|2", "3|6 left"]],
  ["5|0 → 3|6 → 1|2", ["5|0", "3|6", "1|2"]],
  ["5|0 down → 3|6 → 1|2 left", ["5|0 down", "3|6", "1|2 left"]],
  ["5|0 → 3|6 ↑", ["5|0 right", "3|6 up"]],
  ["5|0 →", ["5|0 right"]],
  ["25 up 06 left", ["2|5 up", "0|6 left"]],
  ["Right, arriba; up", ["right", "up", "up"]],
  ["My line\nright\nup\n", ["right", "up"]],
  ["#1 right #2 up", ["right", "up"]],
  ["1.right 2.up (2 moves)", ["right", "up"]],
  ["right → up", ["right", "up"]],
  ["→↑↑", ["right", "up", "up"]],
  ['{"deal":"1|0 . / 3|3 2|1","moves":["2|1","3|3"],"length":2}\n', ["2|1", "3|3"]],
  ["RUDL", ["right", "up", "down", "left"]],
])("%s keeps its directions", (text, moves) => {
  expect(parseMoves("carril", text)).toEqual(moves);
});

test.each([
  ["carril", "5|0 up left", /move 1: 5\|0 has two directions/],
  ["carril", "up 5|0 left", /move 2: a tile is missing after "left"/],
  ["carril", "5|0 banana 3|6", /move 2: "banana" is not a tile/],
  ["carril", "banana", /move 1: "banana"/],
  ["carril", "up sideways up", /move 2: "sideways"/],
  ["carril", "cinco-cero\n3|6", /move 1: "cinco-cero"/],
  ["carril", "5|0 3|6 [15]", /"\[15\]" does not fit the count/],
  ["carril", "1. 5|0 3. 3|6", /move 2: "3." does not fit the count/],
  ["carril", "5|0 2 3|6", /move 2: "2" is a number/],
  ["carril", "5|0+3|6", /not a Carril move/],
  ["suma", "6|2 3|1", /move 1: "6\|2" is not a Suma move; write it like 6\|2\+3\|1/],
  ["suma", "6|2+", /missing after/],
  ["suma", "6|2+3|1 up", /"up" is not a tile/],
])("%s: %s is refused", (game, text, message) => {
  expect(() => parseMoves(game, text)).toThrow(message);
});

const NUMBERINGS = [
  () => "",
  (n) => `${n}. `,
  (n) => `${n}.`,
  (n) => `${n})`,
  (n) => `#${n} `,
  (n) => `${n}\t`,
  (n) => `${n}: `,
  () => "- ",
];
const lists = fc.record({
  number: fc.constantFrom(...NUMBERINGS),
  between: fc.constantFrom(" ", ", ", "\n", "\r\n"),
  end: fc.constantFrom("", "\n", " [15]", " (15 moves)", "\n15 moves"),
});
const listed = (moves, { number, between, end }) =>
  moves.map((move, at) => number(at + 1) + move).join(between) + end;

test.each([[LINE], [input("carril-moves-directions.txt").trim().split(", ")]])(
  "a list of moves may be numbered and counted",
  (line) => {
    fc.assert(
      fc.property(lists, (list) => void expect(parseMoves("carril", listed(line, list))).toEqual(line)),
      runs(100),
    );
  },
);

test("a damaged move is refused, and never skipped", () => {
  const damage = fc.constantFrom("5|", "5", "l|4", "??", "cinco-cero", "#N/A", "[53]", "5.", "…", "null");
  const property = fc.property(lists, fc.nat(14), damage, (list, at, junk) => {
    // These are a row's number, where no move has one.
    fc.pre(!(junk === "5." && [0, 4].includes(at) && !/\d/.test(list.number(1))));
    const text = listed(LINE.with(at, junk), list);
    expect(
      outcome(() => parseMoves("carril", text)),
      text,
    ).toBeInstanceOf(FichasError);
  });
  fc.assert(property, runs(400));
});

test("a direction alone is the tile that slides that way", () => {
  expect(verify(CARRIL, ["right", "up"])).toEqual(verify(CARRIL, LINE.slice(0, 2)));
  expect(verify(CARRIL, ["down"]).illegal).toMatchObject({ number: 1, code: "no-tile" });
  expect(() => verify(deal({ game: "suma", seed: 1 }), ["up"])).toThrow("not a Suma move");
});

test("a file of moves is decoded as deals are", async () => {
  expect(await readMoves("carril", Buffer.from(`\ufeff${LINE.join("\r\n")}`, "utf16le"))).toEqual(LINE);
});

describe("a planner's plan", () => {
  const plan = input("carril-plan.txt");
  const actions = plan.match(/(?<=^\().*(?=\))/gm);

  test.each([
    ["in its file", plan],
    ["on one line", actions.map((action) => `(${action})`).join(" ")],
    [
      "as Fast Downward prints it, the best one last",
      [actions.slice(1), actions]
        .map(
          (each) =>
            `[t=0.1s] Solution found!\n${each.join(" (1)\n")} (1)\n[t=0.1s] Plan length: 15 step(s).\n`,
        )
        .join(""),
    ],
    [
      "as FF prints it",
      `ff: parsing domain file\nCueing down from goal distance:   9 into depth [1]\nff: found legal plan as follows\n\nstep${actions.map((action, at) => `    ${at}: ${action.toUpperCase()}\n`).join("")}\ntime spent:    0.00 seconds\n`,
    ],
  ])("is read %s", (_, text) => {
    expect(parseMoves(CARRIL, text)).toEqual(LINE);
  });

  test.each([
    [plan.slice(0, 80), /damaged action/],
    [plan.replace("(slide f0", "(slid f0"), /damaged action/],
    ["Search stopped without finding a solution.", /found no plan/],
  ])("is refused if it is damaged or missing: %#", (text, message) => {
    expect(() => parseMoves(CARRIL, text)).toThrow(message);
  });
});

describe("a SAT solver's model", () => {
  const position = deal({ game: "suma", suits: 4, seed: 1 });
  const model = input("suma-sat-model.txt");
  const literals = model.split("v ")[1];

  test.each([
    `c CaDiCaL\n${model.replace(" -9", "\nv -9")}c exit 10\n`,
    `SAT\n${literals}`,
    literals,
    `v ${literals}`,
    model.replace("\n", " "),
  ])("is read: %#", (text) => {
    expect(verify(position, parseMoves(position, text))).toMatchObject({ status: "won", length: 5 });
  });

  test("that is wrong gives a line that does not win", () => {
    const statusOf = (text) => verify(position, parseMoves(position, text)).status;
    expect(statusOf(model.replace("v 1 ", "v -1 "))).not.toBe("won");
    expect(statusOf(model.replace(/-/g, ""))).toBe("illegal");
  });

  test.each([
    [model.slice(0, -8), /cut short/],
    [model.replace("12", "l2"), /damaged/],
    ["SATISFIABLE", /is missing/],
    ["s UNSATISFIABLE", /found no plan or model/],
    ["INDET", /found no plan or model/],
  ])("is refused if it is damaged or missing: %#", (text, message) => {
    expect(() => parseMoves(position, text)).toThrow(message);
  });

  test("is not what a list of moves is taken for", () => {
    expect(parseMoves(parseDeal("suma", "2|2 0|0 / 1|1 2|0 / 2|1 1|0"), "1 2-1+1-0\n2 1-1 + 2-0")).toEqual([
      "2|1+1|0",
      "1|1+2|0",
    ]);
  });
});

test("a row of CSV gives its moves, and two rows are refused", () => {
  const [header, row] = ["index,verdict,length,moves,error\r\n", `36,won,15,${LINE.join(" ")},\r\n`];
  expect(parseMoves(CARRIL, header + row)).toEqual(LINE);
  expect(parseMoves(CARRIL, `${header}0,lost,,,\n`)).toEqual([]);
  expect(() => parseMoves(CARRIL, header + row + row)).toThrow("second deal");
});
