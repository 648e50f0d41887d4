import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { writeLink } from "../../src/web/model/link.ts";
import { begin, goTo, withLine } from "../../src/web/model/match.ts";
import { start } from "../cli/support.ts";
import { launchChromium } from "../support/chromium.ts";

export { lacksChromium } from "../support/chromium.ts";

export const linkTo = (position, moves = []) =>
  writeLink(goTo(withLine(begin(position), moves), moves.length));

/** Starts `fichas play` and a browser for the suite, and gives a function that opens the page, or for `null` a blank one. */
export function usePage() {
  let browser: Browser;
  let server: ReturnType<typeof start>;
  let address = "";
  beforeAll(async () => {
    server = start("play --port 0", {}, 600_000);
    address = /http\S+/.exec(String(await server.output()))[0];
    browser = await launchChromium();
  });
  afterAll(async () => {
    server?.child.kill();
    await browser?.close();
  });

  return async (link: string | null = "", options: BrowserContextOptions = {}) => {
    const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", ...options });
    page.setDefaultTimeout(30_000);
    const faults = [];
    const requested = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => requested.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      faults.push(...requested.filter((url) => !url.startsWith(address)));
      if (faults.length > 0)
        throw new Error(`The page had errors, or asked another host:\n${faults.join("\n")}`);
    });
    if (link !== null) await page.goto(address + link);
    const labels = () => page.locator(".square").evaluateAll((all) => all.map((each) => each.ariaLabel));
    return {
      page,
      address,
      requested,
      press: (name) => page.getByRole("button", { name, exact: true }).first().click(),
      tile: (name) => page.locator(`.square[aria-label^="${name},"]`),
      says: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
      /** The tiles, as a screen reader hears them. */
      board: async () => (await labels()).map((label) => /^\d+\|\d+/.exec(label)?.[0] ?? ".").join(" "),
      marked: async (mark) =>
        (await labels()).filter((label) => label.includes(mark)).map((label) => label.split(",")[0]),
    };
  };
}
