import { firefox } from "playwright-core";
import { describe, expect, test } from "vitest";
import { deal, play, solve, study } from "../../dist/index.js";
import { findBrowser } from "../support/find-browser.ts";
import { open, tiles, useBrowser } from "./support.ts";

const executablePath = findBrowser("Firefox", "FIREFOX", ["firefox-esr", "firefox"]);

/** The extended-support release cannot emulate media features. */
const AS_IT_IS = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };

describe.skipIf(!executablePath)("in Firefox", () => {
  // This channel drives a stock Firefox through WebDriver BiDi.
  useBrowser(() => firefox.launch({ channel: "moz-firefox", executablePath }));

  test("a deal is dealt, played, solved, studied and opened from its link", async () => {
    const start = deal({ game: "carril", seed: 3 });
    const { moves } = await solve(start, { optimal: true });
    const { page, tile, press, says, board, texts } = await open("", AS_IT_IS);
    expect(await texts("[role=alert]")).toEqual([]);
    await press("Parameters");
    await press("By seed");
    await page.getByRole("dialog").getByLabel("Seed").fill("3");
    await page.keyboard.press("Enter");
    await expect.poll(board).toBe(tiles(start));

    await tile(moves[0]).click();
    await press("Optimal line");
    await says(`A win in ${moves.length - 1} moves from here. No line is shorter.`);

    await page.getByLabel("Deals", { exact: true }).fill("50");
    await page.getByLabel("Seed").fill("5");
    await press("Run the study");
    await page.locator(".outcome code").waitFor();
    await page.getByRole("img", { name: "Win rate within each depth" }).waitFor();
    const { won, lost, unknown } = await study({ game: "carril", deals: 50, seed: 5, workers: 1 });
    expect(await texts(".figures dd")).toEqual([won, lost, unknown].map(String));

    await page.goto(await page.evaluate(() => location.href.replace(/\?\d+/, "")));
    expect(await board()).toBe(tiles(play(start, moves[0])));
    await page.getByLabel("Moves played").press("End");
    await says(`Won in ${moves.length} moves`);
  });
});
