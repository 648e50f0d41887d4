// What people and other commands give the command, read as it was meant.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { deals, formatDeal } from "../../../src/index.ts";
import { entriesOf } from "../../formats/deals/support.ts";
import { fichas } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";

const input = (name) => readFileSync(new URL(`../../fixtures/inputs/${name}`, import.meta.url), "utf8");

test.each(JSON.parse(input("commands.json")))("$command", ({ command, gives }) => {
  const [, words, quoted, piped] = /^fichas (.*?)(?: "\$\(cat (\S+)\)"| < (\S+))?$/.exec(command);
  const run = fichas([...words.split(" "), ...(quoted ? [input(quoted)] : [])], piped && input(piped));
  expect([run.status, ...run.records()]).toMatchObject([0, gives]);
});

test.each([
  "carril --rows 3 --cols 3 --upright",
  "suma --no-column-sum",
  "suma --suits 6 --leave-one",
  "suma --suits 5 --leave-one --no-column-sum",
])("deal %s, piped into study, gives that study's counts", (setup) => {
  const piped = fichas(
    `study ${setup.split(" ")[0]} - --json`,
    fichas(`deal ${setup} --seed 1 --count 300`).stdout,
  );
  const [{ won, lost, nodes, upright, columnSum, leaveOne }] = fichas(
    `study ${setup} --seed 1 --deals 300 --json`,
  ).records();
  const rules = JSON.parse(JSON.stringify({ upright, columnSum, leaveOne }));
  expect(piped.records()).toMatchObject([{ won, lost, nodes, bad: 0, ...rules }]);
});

test("whatever deal and solve print reads back as the same game", async () => {
  const positions = [...deals({ game: "suma", seed: 1, count: 3, columnSum: false })].map(
    ({ position }) => position,
  );
  const named = positions
    .map((position, at) => JSON.stringify({ id: `d${at}`, deal: formatDeal(position) }))
    .join("\n");
  const outputs = [
    ...["--pretty", "--json"].map((form) => fichas(`deal suma --no-column-sum --seed 1 --count 3 ${form}`)),
    ...["--steps", "--json", "--csv"].map((form) => fichas(`solve suma - ${form}`, named)),
  ];
  for (const { stdout } of outputs)
    expect((await entriesOf("suma", stdout)).map(({ position }) => position)).toEqual(positions);
});

test("what verify prints reads back as the position reached", async () => {
  const { stdout } = fichas("verify carril - --moves up", "upright: 1|0 . / 3|3 2|1");
  expect((await entriesOf("carril", stdout)).map(({ position }) => formatDeal(position))).toEqual([
    "upright: 1|0 2|1 / 3|3 .",
  ]);
});

test("a flag that contradicts a line is bad input", () => {
  const { status, stderr } = fichas(
    "solve suma - --column-sum",
    "no-column-sum: 2|2 0|0 / 1|1 2|0 / 2|1 1|0",
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining("line 1: this deal's columnSum is not true")]);
});

test("seed, index and id survive a pipe, and a file may be gzipped", () => {
  const path = scratch()("deals.jsonl.gz");
  const dealt = fichas("deal suma --seed 5 --index 7 --count 2 --json").records();
  writeFileSync(path, gzipSync(dealt.map((record, id) => `${JSON.stringify({ ...record, id })}\n`).join("")));
  expect(fichas(["solve", "suma", path, "--json"]).records()).toMatchObject(
    dealt.map((record, id) => ({ ...record, id })),
  );
});

test("a known line may come from standard input, unless the deal does", () => {
  const moves = input("carril-moves-directions.txt");
  const [result] = fichas(
    "solve carril --rows 3 --cols 3 --seed 1 --index 36 --json --known-line -",
    moves,
  ).records();
  expect(result.moves.join(" ")).toBe(input("carril-moves-piped.txt").trim());
  expect(fichas("verify carril - --moves -", moves)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("only once"),
  });
});
