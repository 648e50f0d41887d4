import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { deal, formatDeal, parseDeal, solve, winnableDeals } from "../../../dist/index.js";
import { writeLink } from "../../../src/apps/web/model/link.ts";
import { begin, goTo, withLine } from "../../../src/apps/web/model/match.ts";
import { start } from "../../support/command.ts";

export const EXAMPLE = parseDeal("carril", "1|0 6|5 2|0 / 3|6 . 2|5 / 6|6 5|0 4|1");
export const LARGEST = { game: "carril", suits: 19, rows: 13, cols: 13 };
/** A Spanish phone. */
export const PHONE = {
  locale: "es-MX",
  hasTouch: true,
  isMobile: true,
  viewport: { width: 360, height: 640 },
};

/** For `expect.poll`, which by itself gives up after a second. */
export const PATIENT = { timeout: 30_000 };

/** The words of an element that lie on two lines, at any of many widths. */
export const brokenWords = (locator) =>
  locator.evaluate((element) => {
    const broken = [];
    for (let width = 100; width < 340; width += 5) {
      element.style.width = `${width}px`;
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        for (const { 0: word, index } of walker.currentNode.data.matchAll(/\S+/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + word.length);
          if (range.getClientRects().length > 1) broken.push(word);
        }
      }
    }
    return broken;
  });

export const tiles = (position) => formatDeal(position, { rules: false }).replaceAll(" /", "");
/** The tiles, as a screen reader hears them. */
export const tilesIn = (labels) => labels.map((label) => /^\d+\|\d+/.exec(label)?.[0] ?? ".").join(" ");
export const linkTo = (position, moves = [], at = moves.length) =>
  writeLink(goTo(withLine(begin(position), moves), at));

/** Its 13th move throws the win away. */
export const SPOILT = linkTo(
  deal({ game: "carril", seed: 3 }),
  "6|3 2|0 0|5 5|4 2|0 2|0 2|0 6|3 6|3 6|3 5|2 1|2 2|4 2|6".split(" "),
);

export const firstWinnable = async (options) =>
  (await winnableDeals({ seed: 1, workers: 1, ...options }).next()).value.position;

export async function winnable(setup) {
  const position = await firstWinnable(setup);
  return { position, moves: (await solve(position, { optimal: true })).moves };
}

const server = { address: "" };
let browser: Browser;
let visits = 0;
/** By their options. A page costs much more to open than to load again. */
const pages = new Map<string, Page>();

/** Starts `fichas play` for the suite. */
export function useServer() {
  let command: ReturnType<typeof start>;
  beforeAll(async () => {
    command = start("play --port 0", {}, 600_000);
    server.address = /http\S+/.exec(String(await command.output()))[0];
  });
  afterAll(() => command?.child.kill());
  return server;
}

export function useBrowser(launch: () => Promise<Browser>) {
  useServer();
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());
}

/** Loads the page afresh, with nothing stored. `script` runs before each load. */
export async function open(link = "", options: BrowserContextOptions = {}, script?: () => void) {
  const { address } = server;
  const key = JSON.stringify(options);
  const page =
    pages.get(key) ?? (await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", ...options }));
  pages.set(key, page);
  page.setDefaultTimeout(30_000);
  const added = script && (await page.addInitScript(script));
  const faults = [];
  const requested = [];
  const listeners = Object.entries({
    pageerror: (error) => faults.push(error.message),
    console: (message) => message.type() === "error" && faults.push(message.text()),
    request: (request) => requested.push(request.url()),
  });
  for (const [event, listener] of listeners) page.on(event, listener);
  onTestFinished(async () => {
    for (const [event, listener] of listeners) page.off(event, listener);
    await added?.dispose();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    if (options.viewport) await page.setViewportSize(options.viewport);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    faults.push(...requested.filter((url) => !url.startsWith(address)));
    if (faults.length > 0)
      throw new Error(`The page had errors, or asked another host:\n${faults.join("\n")}`);
  });
  await page.goto(`${address}?${++visits}${link}`);

  const labels = () => page.locator(".square").evaluateAll((all) => all.map((each) => each.ariaLabel));
  const button = (name) => page.getByRole("button", { name, exact: true }).first();
  return {
    page,
    address,
    requested,
    button,
    press: (name) => button(name).click(),
    tile: (name) => page.locator(`.square[aria-label^="${name},"]`),
    says: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
    texts: (selector) => page.locator(selector).allTextContents(),
    /** Back or Forward, without a new load. The page first steps back from a dialog that was closed. */
    async go(by) {
      await page.waitForFunction(
        () => Boolean(history.state?.dialog) === Boolean(document.querySelector("dialog")),
      );
      await page.evaluate(
        (steps) =>
          new Promise((resolve) => {
            addEventListener("popstate", () => setTimeout(resolve), { once: true });
            history.go(steps);
          }),
        by,
      );
    },
    /** Follows another link, without a new load. */
    follow: (other) =>
      page.evaluate(
        (hash) =>
          new Promise((resolve) => {
            addEventListener("hashchange", () => setTimeout(resolve), { once: true });
            location.hash = hash;
          }),
        other,
      ),
    board: async () => tilesIn(await labels()),
    marked: async (mark) =>
      (await labels()).filter((label) => label.includes(mark)).map((label) => label.split(",")[0]),
  };
}
