import { readdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deal, deals, exportDeal, formatDeal, parseDeal, parseMoves } from "../../../src/index.ts";
import { saveExports } from "../../../src/node.ts";
import { fichas } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";

const DEAL = "1|0 . / 3|3 2|1";
const GOOD = `id,deal,verdict,moves\na,${DEAL},won,up right down left up\n`;

test("verify gives a result for each record, and its status tells of the worst", () => {
  expect(fichas("verify carril -", GOOD)).toMatchObject({
    status: 0,
    stdout: 'line 2, id "a": wins in 5 moves.\n\n1 record: 1 accepted.\n',
  });
  const wrong = `${GOOD}b,${DEAL},won,3|3\n`;
  expect(fichas("verify carril -", wrong)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('"b": move 1, 3|3, is illegal'),
  });
  const run = fichas("verify carril - --json", wrong.replace("\nb", `\nc,${DEAL},maybe,\nb`));
  expect([run.status, ...run.records()]).toMatchObject([
    2,
    { accepted: true },
    { id: "c", error: { code: "bad-deal" } },
    { status: "illegal" },
  ]);
  expect(fichas("verify carril carril-plain.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--moves"),
  });
});

test("compare takes two studies' records, and fails on a conflict", () => {
  const path = scratch();
  const [without, usual] = ["--no-column-sum", "--column-sum"].map((rule, at) => {
    return fichas([
      "study",
      "suma",
      rule,
      "--seed",
      "1",
      "--deals",
      "400",
      "--json",
      "--each",
      path(`${at}.csv`),
    ]).records()[0];
  });
  const run = fichas(["compare", path("0.csv"), path("1.csv"), "--json"]);
  const gained = usual.won - without.won;
  expect([run.status, ...run.records()]).toMatchObject([
    0,
    { matched: 400, wonOnlyInFirst: 0, wonOnlyInSecond: gained, conflicts: [] },
  ]);

  writeFileSync(path("known.csv"), GOOD);
  expect(fichas(["compare", path("known.csv"), "-"], '{"id": "a", "verdict": "lost"}')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('id "a", lines 2 and 1: lost in the second, and won in the first'),
  });
});

test("export takes - for standard output, as report does", () => {
  const formula = exportDeal(deal({ game: "suma", suits: 4, seed: 1 }))["deal.cnf"];
  expect(fichas("export suma --suits 4 --seed 1 --out -")).toMatchObject({ status: 0, stdout: formula });
});

test("export writes a folder for each of several deals, past a bad one", () => {
  const path = scratch();
  const run = fichas(["export", "carril", "-", "--out", path("tasks")], `${GOOD},oops,,\n,${DEAL},,\n`);
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining("line 3")]);
  expect(readdirSync(path("tasks")).sort()).toEqual(["2", "a"]);
  expect(readdirSync(path("tasks/a")).sort()).toEqual(["domain.pddl", "problem.pddl"]);
});

test.each([
  [{ game: "suma", columnSum: false }, "cnf", "deal.cnf"],
  [{ game: "suma", suits: 5, leaveOne: true }, "svg", "picture.svg"],
  [{ game: "carril", upright: true }, "pddl", "problem.pddl"],
])("an export of %o as %s reads back as its deal", (setup, format, name) => {
  const position = deal({ ...setup, seed: 1 });
  expect(parseDeal(setup.game, exportDeal(position, { format })[name])).toEqual(position);
});

test("an id is a safe name, and no two deals share one", async () => {
  const path = scratch();
  const ids = [
    "../up",
    "a/b\\c",
    "-rf",
    ".hidden",
    "NUL",
    "José",
    "same",
    "SAME",
    9,
    undefined,
    "x".repeat(300),
    "\x1b[2J.",
  ];
  const entries = [...deals({ game: "suma", suits: 4, seed: 1, count: ids.length })].map((entry, at) => ({
    ...entry,
    id: ids[at],
  }));
  const saved = [];
  expect(await saveExports(entries, path("out"), { onSaved: ([file]) => saved.push(file) })).toBe(ids.length);
  expect(saved.map((file) => file.slice(path("out").length + 1, -".cnf".length))).toEqual([
    ...["%2E.%2Fup", "a%2Fb%5Cc", "%2Drf", "%2Ehidden", "%4EUL", "José", "same", "SAME~7", "9", "9~9"],
    ...[expect.stringMatching(/^x{24}~[0-9a-f]{16}$/), "%1B%5B2J%2E"],
  ]);
  expect(saved.map((file) => text(file))).toEqual(
    entries.map(({ position }) => exportDeal(position)["deal.cnf"]),
  );
});

test("text shows --stats and --without too, and still reads back", () => {
  const asked = "solve carril --rows 3 --cols 3 --seed 1 --index 1 --optimal --stats --without a-star";
  const [{ stages, passes, deal, moves }] = fichas(`${asked} --json`).records();
  const { stdout } = fichas(asked);
  expect(stdout).toMatch(/searched in [\d.e-]+ s · without a-star\n/);
  expect(stdout).toContain(`idaStar ${stages.idaStar}`);
  expect(stdout).toContain(`By pass: ${passes[0].nodes} at bound ${passes[0].bound};`);
  expect([formatDeal(parseDeal("carril", stdout)), parseMoves("carril", stdout).length]).toEqual([
    deal,
    moves.length,
  ]);
  expect(fichas("study suma --seed 1 --deals 5 --without bitboard").stdout).toContain("without bitboard");
});

test("records without a deal are refused as such", () => {
  expect(() => parseDeal("suma", "index,verdict,length,nodes\n0,won,14,26\n")).toThrow("record has no deal");
});
