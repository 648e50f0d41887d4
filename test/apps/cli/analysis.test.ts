import { expect, test } from "vitest";
import { expectRefusal, fichas, words } from "../../support/command.ts";

const SPOILT = "6|3 2|0 0|5 5|4 2|0 2|0 2|0 6|3 6|3 6|3 5|2 1|2 2|4";

test("analyse weighs the moves, names the one that lost, and prints a deal that reads back", () => {
  const before = fichas(words("analyse carril --seed 3 --optimal --moves", SPOILT.slice(0, -4)));
  expect(before.stdout).toMatch(/2\|4 right +loses\n +1\|2 left +wins in 49 moves \(best\)/);
  expect(fichas("analyse carril --seed 3 --moves -", SPOILT).stdout).toContain(
    "Move 13, 2|4 right, lost the game.",
  );
  const json = fichas("analyse carril --seed 3 --moves - --json", SPOILT);
  expect(json.records()).toMatchObject([{ verdict: "lost", losingMove: 13 }]);
  expect(fichas("solve carril - --json", json.stdout).records()).toMatchObject([
    { verdict: "lost", deal: json.records()[0].deal },
  ]);
  expectRefusal(fichas("analyse carril --seed 3 --moves 6|6"), /Move 1, 6\|6, is illegal/);
});

test("a puzzle to order has the length, the one line and the grade that solve finds", () => {
  const dealt = fichas("deal carril --seed 1 --length 29..35 --unique --difficulty easy --count 2 --json");
  const lengths = dealt.records().map(({ length }) => length);
  const solved = fichas("solve carril - --all-lines --grade --csv", dealt.stdout)
    .stdout.trimEnd()
    .split("\n");
  const [header, ...rows] = solved.map((row) => row.split(","));
  const column = (name) => rows.map((row) => row[header.indexOf(name)]);
  expect(["length", "lineCount", "lines", "grade.difficulty"].map(column)).toEqual([
    lengths.map(String),
    ["1", "1"],
    column("moves"),
    ["easy", "easy"],
  ]);
  expectRefusal(fichas("deal carril --length 40"), /21, 23, 25… moves/);
});

test("solve says the count and the grade in words, and lists the lines", () => {
  const { stdout } = fichas("solve suma --suits 4 --seed 2 --all-lines --grade");
  expect(stdout).toMatch(/It has 2 winning pairings\.\nGrade: easy\..*Line 1\n.*Line 2\n/s);
});
