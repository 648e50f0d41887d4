import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { deal, formatDeal, parseMoves, solve, verify } from "../../../dist/index.js";
import { renderReport } from "../../../src/apps/report/page.ts";
import { expectRefusal, fichas } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";

const read = (page) => parseHTML(page).document;
const texts = (parent, selector) => [...parent.querySelectorAll(selector)].map((each) => each.textContent);
const chart = (document, title) => document.querySelector(`svg[aria-label="${title}"]`);
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const MARKUP = "<img src=x>";

test("records make a table, a cactus plot and a scatter plot, in which ids stay text", () => {
  const path = scratch();
  const first = [
    { id: MARKUP, verdict: "won", seconds: 0.01 },
    { id: "b", verdict: "lost", seconds: 1 },
    { id: "c", verdict: "won", seconds: 5, reason: "timeout" },
    { id: "d", verdict: "lost", seconds: 0 },
  ];
  writeFileSync(path("first.jsonl.gz"), gzipSync(lines(first)));
  const second = `id,verdict,seconds\nc,won,2\nb,unknown,\nz,maybe,1\n${MARKUP},won,0.001\n`;
  const { stdout, stderr, status } = fichas(["report", path("first.jsonl.gz"), "-"], second);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/standard input: line 4.*maybe/)]);
  expect(stdout).not.toMatch(/NaN|undefined|Infinity/);

  const document = read(stdout);
  const column = (title) => texts(document, `[data-title="${title}"]`).join();
  expect(["Deals", "Solved", "Won", "Bad lines"].map(column)).toEqual(["4,3", "3,2", "2,2", ",1"]);
  expect(texts(chart(document, "Deals solved against time"), "text")).toContain("standard input: 2");

  const dots = [...chart(document, "One run against another").querySelectorAll("circle")];
  const [quick, dropped, gained] = dots.map((dot) =>
    ["cx", "cy"].map((name) => Number(dot.getAttribute(name))),
  );
  expect(dots.map((dot) => dot.textContent)).toEqual([MARKUP, "b", "c"]);
  expect([quick[0] < dropped[0], dropped[0] < gained[0]]).toEqual([true, true]);
  expect([dropped[1] < gained[1], gained[1] < quick[1]]).toEqual([true, true]);
  expect(texts(document, "figcaption")[0]).toMatch(/3 deals in common.*ahead on 2 and behind on 1/s);
  expect(stdout).not.toContain("<img");
});

test.each([
  [0.002, 0.05, ["0.001", "0.01"]],
  [2, 50, ["1", "10"]],
])("the scatter plot of %f and %f seconds has one label at each tick", (quick, slow, decades) => {
  const path = scratch();
  writeFileSync(path("first"), lines([{ id: "a", verdict: "won", seconds: quick }]));
  const { stdout } = fichas(
    ["report", path("first"), "-"],
    lines([{ id: "a", verdict: "won", seconds: slow }]),
  );
  const labels = texts(chart(read(stdout), "One run against another"), "text");
  const axis = [...decades, "unsolved"];
  expect(labels.filter((label) => !label.startsWith("Seconds"))).toEqual([...axis, ...axis]);
});

test("records without seconds are drawn by their nodes, and --optimal counts only proved lines", () => {
  const rows =
    "index,verdict,length,nodes,optimal\n0,won,41,900,true\n1,won,77,5000,false\n2,lost,,30,false\n";
  const document = read(fichas("report - --optimal", rows).stdout);
  expect(texts(chart(document, "Deals solved against nodes"), "text")).toEqual(
    expect.arrayContaining(["Nodes for each deal", "standard input: 2"]),
  );
  expect(chart(document, "Deals solved against time")).toBeNull();
});

test("the deals of two seeds are not paired by their index", () => {
  const run = (seed) => ({
    name: `${seed}`,
    bad: 0,
    attempts: [{ index: 0, seed, isSolved: true, nodes: 5 }],
  });
  expect(texts(read(renderReport([], [run(1), run(1), run(2)])), "figcaption")).toEqual([
    expect.stringContaining("1 deal in common"),
    expect.stringContaining("no deal in common"),
  ]);
});

test("a seed's index is not paired with a place in a file", () => {
  const run = (index, seed) => ({
    name: `${index}`,
    bad: 0,
    attempts: [{ index, seed, deal: "same", isSolved: true, nodes: 5 }],
  });
  expect(renderReport([], [run(7, 1), run(0)])).toContain("1 deal in common");
});

test("runs are paired as compare pairs them: by their tiles, however those are spelt", () => {
  const run = (deal) => ({ name: deal, bad: 0, attempts: [{ id: "a", deal, isSolved: true, nodes: 5 }] });
  const runs = ["0|0 2|2 2|0 / 1|0 1|1 2|1", "0|0 2|2 0|2 / 0|1 1|1 1|2", "2|2 0|0 2|0 / 1|0 1|1 2|1"].map(
    run,
  );
  expect(texts(read(renderReport([], runs)), "figcaption")).toEqual([
    expect.stringContaining("1 deal in common"),
    expect.stringContaining("no deal in common"),
  ]);
});

test("a flag that none of the files is for is refused", () => {
  const rows = "index,verdict,nodes\n0,won,9\n";
  expectRefusal(fichas("report - --confidence 0.9", rows), /--confidence is for study files/);
  expectRefusal(fichas("report - --upright", rows), /Rules are for a file of deals/);
  expectRefusal(fichas("report carril-plain.txt --optimal"), /--optimal is for the records/);
});

test("a large run makes a small page", () => {
  const run = (prime) => ({
    name: `${prime}`,
    bad: 0,
    attempts: Array.from({ length: 20_000 }, (_, id) => ({
      id,
      isSolved: true,
      nodes: 1 + ((id * prime) % 9973),
    })),
  });
  const page = renderReport([], [run(7), run(7919)]);
  expect(page.includes("20,000 deals in common")).toBe(true);
  expect(page.length).toBeLessThan(400_000);
});

test("deals make a sheet under their own rules, with a solution that wins for each that has one", async () => {
  const path = scratch();
  const positions = [0, 1, 2, 3, 4].map((index) =>
    deal({ game: "carril", rows: 3, cols: 3, upright: true, seed: 1, index }),
  );
  writeFileSync(
    path("deals.jsonl"),
    lines(positions.map((each) => ({ id: MARKUP, deal: formatDeal(each) }))),
  );
  writeFileSync(path("suma.txt"), "0|0 2|2 2|0\n1|0 1|1 2|1\n");
  const args = ["report", path("deals.jsonl"), path("suma.txt"), "--out", path("sheet.html")];
  expect(fichas(args)).toMatchObject({ status: 0, stderr: expect.stringContaining("No win was found") });

  const document = read(readFileSync(path("sheet.html"), "utf8"));
  expect(texts(document, "figure svg title")).toHaveLength(6);
  expect(document.body.lastElementChild.className).toBe("solutions");
  expect(document.querySelector("img")).toBeNull();
  const solutions = texts(document, ".solutions p");
  const verdicts = new Set();
  for (const [order, position] of positions.entries()) {
    const { verdict, length } = await solve(position, { optimal: true });
    verdicts.add(verdict);
    if (verdict === "lost") expect(solutions[order]).toBe("It cannot be won.");
    else
      expect(verify(position, parseMoves("carril", solutions[order]))).toMatchObject({
        status: "won",
        length,
      });
  }
  expect(verdicts.size).toBe(2);
  expect(fichas(["report", "suma", path("suma.txt"), "--out", path("sheet.html")]).status).toBe(0);
});

test("a bad deal refuses the sheet, and a study file is known in a pipe", () => {
  expectRefusal(
    fichas("report -", "0|0 2|2 2|0 / 1|0 1|1 2|1\n0|0 2|2 2|0 / 1|0 1|1 1|1\n"),
    /line 2.*repeated/,
  );
  const study = readFileSync(new URL("../../fixtures/studies/format-1.json", import.meta.url));
  expect(fichas("report -", study).stdout).toContain("<title>Win rates of");
});
