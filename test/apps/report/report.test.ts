import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { study } from "../../../dist/index.js";
import { sweep } from "../../../dist/node.js";
import { lengthBars } from "../../../src/apps/report/charts/lengths.ts";
import { renderReport } from "../../../src/apps/report/page.ts";
import type { StudyResult } from "../../../src/index.ts";
import { fichas } from "../../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "fichas-report-"));
const inFolder = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

const read = (page) => parseHTML(page).document;
const texts = (parent, selector) => [...parent.querySelectorAll(selector)].map((each) => each.textContent);
const chart = (document, title) => document.querySelector(`svg[aria-label="${title}"]`);

describe("the command", () => {
  const files = [inFolder("carril.json"), inFolder("suma.json")];
  let results: StudyResult[];
  beforeAll(async () => {
    const shared = { seed: 1, workers: 1, deals: 200, optimal: true };
    results = [
      ...(await sweep({ ...shared, game: "carril", rows: 3, cols: 3, depth: [15, "none"], out: files[0] })),
      ...(await sweep({ ...shared, game: "suma", suits: [7, 8], out: files[1] })),
    ];
  });

  test("writes one page with the counts, the charts and commands that repeat them", () => {
    expect(fichas(["report", ...files, "--out", inFolder("report.html")]).status).toBe(0);
    const page = readFileSync(inFolder("report.html"), "utf8");
    expect(page).not.toMatch(/<script|<link|\b(src|href)=|url\((?!#)|NaN|undefined/);

    const document = read(page);
    const counts = [...document.querySelectorAll("tbody tr")].map((row) =>
      ["Won", "Lost", "No win that short", "Unknown"].map((title) =>
        texts(row, `[data-title="${title}"]`).join(),
      ),
    );
    const rates = results.flatMap((result) => result.depths ?? result);
    expect(counts).toEqual(
      rates.map(({ depth, won, lost, unknown }) =>
        [won, ...(depth ? ["", lost] : [lost, ""]), unknown].map(String),
      ),
    );
    expect(
      [...document.querySelectorAll("figure:not(.narrow) svg")].map((svg) => svg.getAttribute("aria-label")),
    ).toEqual([
      ...["Win rate by size", "Win rate within each depth", "Shortest winning lines"],
      ...["Win rate by size", "Most pairs removed", "Most pairs removed"],
    ]);

    const [command] = texts(document, "pre");
    const [repeated] = fichas(`${command.replace("fichas ", "")} --json`).records();
    expect(repeated).toMatchObject({ depths: results[0].depths, lengths: results[0].lengths });
  });

  test("never writes over a study file, and names what it cannot read or write", () => {
    const before = readFileSync(files[1], "utf8");
    writeFileSync(inFolder("notes.txt"), "not a study");
    for (const [args, named] of [
      [[files[0], "--out", files[1]], "suma.json"],
      [[inFolder("notes.txt")], "notes.txt"],
      [[files[0], "--out", inFolder("nowhere/report.html")], "nowhere"],
    ]) {
      expect(fichas(["report", ...args])).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining(named),
      });
    }
    expect(readFileSync(files[1], "utf8")).toBe(before);
  });
});

describe("the page", () => {
  let result: StudyResult;
  beforeAll(async () => {
    result = await study({ game: "carril", rows: 3, cols: 3, seed: 1, deals: 50, optimal: true, workers: 1 });
  });

  test("shows a band, and says what is left out, only where lengths are unproved", () => {
    const bandHeight = (document) => {
      const outline = chart(document, "Win rate within each depth").querySelector('[aria-label="area"] path');
      const heights = [...outline.getAttribute("d").matchAll(/,([\d.]+)/g)].map(([, y]) => Number(y));
      return Math.max(...heights.map((y, at) => Math.abs(y - heights.at(-1 - at))));
    };
    const curve = [
      { depth: 10, sure: 2, possible: 20 },
      { depth: 30, sure: 20, possible: 20 },
    ];
    const [proved, unproved] = [result, { ...result, curve, unproved: 18 }].map((each) =>
      read(renderReport([each])),
    );
    expect(bandHeight(proved)).toBe(0);
    expect(bandHeight(unproved)).toBeGreaterThan(50);
    expect(texts(proved, "figcaption")).toEqual([]);
    expect(texts(unproved, "figcaption").join()).toContain("18 deals");
  });

  test("marks an incomplete study, and keeps a file's text as text", () => {
    const solverVersion = "<b>old</b>";
    const document = read(renderReport([{ ...result, complete: false, requested: 5000, solverVersion }]));
    expect(texts(document, "td mark")).toEqual(["50 of 5,000"]);
    expect(document.querySelector("b")).toBeNull();
    expect(document.body.textContent).toContain(solverVersion);
  });

  test("tells apart every study of one size, and every depth, by name and by colour", async () => {
    const asked = [
      {},
      { seed: 2 },
      { maxNodes: 5000 },
      { optimal: true },
      { depth: ["2x", "3x"] },
      { upright: true },
    ];
    const shared = { game: "carril", rows: 3, cols: 3, seed: 1, deals: 20, depth: [15, "none"], workers: 1 };
    const studies = await Promise.all(asked.map((own) => study({ ...shared, ...own })));
    const document = read(renderReport(studies));
    const sizes = chart(document, "Win rate by size");
    const names = texts(sizes, '[aria-label="text"] text');
    expect(new Set(names).size).toBe(12);
    expect(names.map((name) => /depth (\d+|limit)/.exec(name)[1]).join()).toBe(
      `${"15,limit,".repeat(4)}16,24,15,limit`,
    );
    expect(new Set([...sizes.querySelectorAll("circle")].map((dot) => dot.getAttribute("fill"))).size).toBe(
      12,
    );
    expect(new Set(texts(document, ".figures h4")).size).toBe(6);
  });

  test("gives each set its own chart in a wide sweep", () => {
    const sizes = [9, 10].flatMap((suits) =>
      [2, 3, 4].flatMap((rows) => [2, 3, 4, 5, 6].map((cols) => ({ suits, rows, cols }))),
    );
    const document = read(
      renderReport(sizes.map((size) => ({ ...result, ...size, curve: [], lengths: {} }))),
    );
    const charts = [...document.querySelectorAll("svg")];
    expect(charts.map((svg) => svg.querySelectorAll("circle").length)).toEqual([15, 15]);
  });
});

test("bars keep every deal, and span equally many lengths of the right parity", () => {
  const lengths = Object.fromEntries(Array.from({ length: 150 }, (_, order) => [21 + 2 * order, 1]));
  expect(lengthBars(lengths).bars.map(({ count }) => count)).toEqual(new Array(50).fill(3));
  expect(lengthBars({ 3: 5, 4: 1 }).bars).toEqual([
    { from: 3, to: 3, count: 5 },
    { from: 4, to: 4, count: 1 },
  ]);
});
