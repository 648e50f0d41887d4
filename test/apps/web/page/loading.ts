import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { EXAMPLE, linkTo, open, PHONE, winnable } from "../support.ts";

const carril = await winnable({ game: "carril", suits: 10, rows: 2, cols: 3 });

test("the page plays and solves from a subfolder, without its charts", async () => {
  const folder = new URL("../../../../dist/web/", import.meta.url);
  const needed = readdirSync(folder).filter((name) => !/^charts-|\.txt$/.test(name));
  const { page, address, press, says, requested } = await open();
  await page.route("**/some/folder/**", (route) => {
    const name = new URL(route.request().url()).pathname.replace("/some/folder/", "") || "index.html";
    return needed.includes(name)
      ? route.fulfill({ path: fileURLToPath(new URL(name, folder)) })
      : route.abort();
  });
  await page.goto(`${address}some/folder/${linkTo(carril.position)}`);
  await press("Can this still be won?");
  await says("Yes");
  // The first load asks for its icon when the browser sees fit, which may be after the second has begun.
  const since = requested.slice(requested.findIndex((url) => url.includes("/some/folder/")));
  expect(since.filter((url) => !/\/some\/folder\/|icon\.svg$/.test(url))).toEqual([]);
});

test("while the solver loads, the time shows and Stop works", async () => {
  const { page, press, says, button } = await open(linkTo(EXAMPLE));
  await page.route("**/core.wasm", () => {});
  await press("Run the study");
  await press("Solution");
  for (const panel of [".status", ".study"]) {
    await page
      .locator(panel)
      .getByText(/^\d+ s$/)
      .waitFor();
    await page.locator(panel).getByRole("button", { name: "Stop" }).click();
    await page.locator(panel).getByText("The search was stopped.").waitFor();
  }
  await press("Parameters");
  await page.getByLabel("Winnable deals only").check();
  await press("Deal");
  await says("Looking for a winnable deal");
  await button("Stop").press("Enter");
  await says("The search was stopped.");
});

test("a browser with WebAssembly switched off can still play, and a search says what to check", async () => {
  const { page, tile, press, texts } = await open(linkTo(EXAMPLE), PHONE, () => {
    delete window.WebAssembly;
  });
  await tile("5|0").tap();
  await press("Pista");
  await page.getByRole("alert").getByText("que el navegador permita WebAssembly").waitFor();
  expect(await texts(".timeline > span")).toEqual(["1 / 1"]);
});
