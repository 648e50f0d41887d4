import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deal, exportDeal, formatDeal } from "../../src/index.ts";
import { expectRefusal, fichas, words } from "../support/command.ts";
import { scratch, text } from "../support/files.ts";

test("DIMACS goes to standard output, with a header that counts it", () => {
  const { status, stdout } = fichas("export suma --seed 1 --index 2 --no-column-sum --format cnf");
  const files = exportDeal(deal({ game: "suma", seed: 1, index: 2, columnSum: false }));
  expect([status, { "deal.cnf": stdout }]).toEqual([0, files]);
  const [header, ...clauses] = stdout
    .trimEnd()
    .split("\n")
    .filter((line) => !line.startsWith("c "));
  const variables = Math.max(...clauses.join(" ").split(" ").map(Math.abs));
  expect(header).toBe(`p cnf ${variables} ${clauses.length}`);
});

test("PDDL goes to a folder, where it replaces an earlier export and keeps any other file", () => {
  const path = scratch();
  const position = deal({ game: "carril", seed: 3, upright: true });
  expect(fichas(words("export carril --seed 1 --out", path("task"))).status).toBe(0);
  writeFileSync(path("task/domain.pddl"), "mine");
  const args = words("export carril - --upright --format pddl --out", path("task"));
  expect(fichas(args, formatDeal(position)).status).toBe(0);
  const files = readdirSync(path("task")).map((name) => [name, text(path(`task/${name}`))]);
  expect(Object.fromEntries(files)).toEqual({ ...exportDeal(position), "domain.pddl.old-1": "mine" });
});

test("bad usage is refused, and writes nothing", () => {
  const out = scratch()("out");
  expectRefusal(fichas("export carril --seed 1"), "with --out");
  expectRefusal(
    fichas(words("export suma --seed 1 --format pddl --out", out)),
    'must be cnf or svg, not "pddl"',
  );
  expect(existsSync(out)).toBe(false);
});

test("the page carries no encoding", () => {
  const holdsOne = (path) => /p cnf|\(domain carril\)/.test(text(path));
  const scripts = readdirSync("dist/web").filter((name) => name.endsWith(".js"));
  expect(holdsOne("dist/browser/standalone.js")).toBe(true);
  expect(scripts.filter((name) => holdsOne(`dist/web/${name}`))).toEqual([]);
});
