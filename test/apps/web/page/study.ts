import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deal, studiesToCsv } from "../../../../dist/index.js";
import { fichas } from "../../../support/command.ts";
import { brokenWords, EXAMPLE, linkTo, open } from "../support.ts";

const rowsIn = (csv) => {
  const [names, ...rows] = csv
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  return rows.map((row) => row.map((cell, at) => [names[at], cell]).filter(([name]) => name !== "seconds"));
};

test("a study shows and downloads the command's counts at every depth, and stays with its game", async () => {
  const { page, press, requested, texts } = await open(linkTo(EXAMPLE));
  await page.getByLabel("Deals", { exact: true }).fill("1,000");
  await page.getByLabel("Seed").fill("5");
  await page.getByLabel("Depths").fill("2,5x");
  await press("Run the study");
  await page.getByText("Write depths like").waitFor();
  expect(await texts(".outcome")).toEqual([]);
  await page.getByLabel("Depths").fill("17, 2.5x, none");
  expect(requested.join()).not.toContain("charts");
  await press("Run the study");
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent("download"), press(name)]);
    return rowsIn(readFileSync(await file.path(), "utf8"));
  }
  const [totals, charts] = [await download("Download totals"), await download("Download CSV")];
  await page.getByRole("img", { name: "Win rate within each depth" }).waitFor();

  const [expected] = fichas(
    "study carril --rows 3 --cols 3 --deals 1000 --seed 5 --depth 17,2.5x,none --optimal --json",
  ).records();
  const counts = expected.depths.flatMap(({ won, lost, unknown }) => [won, lost, unknown]).map(String);
  expect(await texts(".figures dd")).toEqual(counts);
  expect(await texts(".figures div:nth-child(2) dt")).toEqual([
    "No win that short",
    "No win that short",
    "Lost",
  ]);
  expect(totals).toEqual(rowsIn(studiesToCsv([expected])));
  const series = (name, ...columns) =>
    charts
      .map(Object.fromEntries)
      .flatMap((row) => (row.series === name ? [columns.map((each) => row[each]).join()] : []));
  expect(series("curve", "depth", "count", "possible", "rate")).toEqual(
    expected.curve.map(({ depth, sure, possible }) => [depth, sure, possible, sure / 1000].join()),
  );
  expect(series("lengths", "length", "count")).toEqual(Object.entries(expected.lengths).map(String));
  expect(series("wins", "depth", "low", "high")).toEqual(
    expected.depths.map(({ depth, interval }) => [depth, interval].join()),
  );

  await press("Suma");
  expect(await texts(".outcome")).toEqual([]);
  await press("Carril");
  expect(await texts(".figures dd")).toEqual(counts);
});

test("a study outlasts a double click, converges live, and when stopped gives the command for the deals that it played", async () => {
  const { page, press, button } = await open(linkTo(deal({ game: "suma", columnSum: false, seed: 1 })));
  await page.getByLabel("Deals", { exact: true }).fill("1000000000");
  await button("Run the study").dblclick();
  await page.getByRole("img", { name: "The estimate and its interval" }).waitFor();
  await press("Stop");
  const command = await page.locator(".outcome code").textContent();
  expect(await page.locator(":focus").textContent()).toBe("Run the study");
  expect(await brokenWords(page.locator(".outcome code"))).toEqual([]);
  const [{ won, lost, deals }] = fichas(`${command.replace("fichas ", "")} --json`).records();
  expect(deals).toBeLessThan(1e9);
  const counts = await page.locator(".figures dd").allTextContents();
  expect(counts.slice(0, 2)).toEqual([won, lost].map((count) => count.toLocaleString("en")));
});
