import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { EXAMPLE, linkTo, open, PHONE, winnable } from "../support.ts";

const carril = await winnable({ game: "carril", suits: 10, rows: 2, cols: 3 });

test("all that is needed to play and solve weighs under 150 KB gzipped, and works from a subfolder", async () => {
  const folder = new URL("../../../dist/web/", import.meta.url);
  const needed = readdirSync(folder).filter((name) => !/^charts-|\.txt$/.test(name));
  const weight = needed.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, folder))).length, 0);
  expect(weight).toBeLessThanOrEqual(150_000);

  const { page, address, press, says } = await open();
  // The first load may still be asking for its icon, which is not in the folder.
  await page.waitForLoadState("networkidle");
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.replace("/some/folder/", "") || "index.html";
    return needed.includes(name)
      ? route.fulfill({ path: fileURLToPath(new URL(name, folder)) })
      : route.abort();
  });
  await page.goto(`${address}some/folder/${linkTo(carril.position)}`);
  await press("Can this still be won?");
  await says("Yes");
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

test("a browser without SIMD is told so in its language, and can still play", async () => {
  const { page, tile, press, texts } = await open(linkTo(EXAMPLE), PHONE, () => {
    WebAssembly.validate = () => false;
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode"));
  });
  await tile("5|0").tap();
  await press("Pista");
  await page.locator(".status .problem").waitFor();
  expect(await texts("[role=alert]")).toEqual(
    new Array(2).fill(expect.stringMatching(/^Este navegador.*SIMD.*usa otro. $/)),
  );
  expect(await texts(".timeline > span")).toEqual(["1 / 1"]);
});
