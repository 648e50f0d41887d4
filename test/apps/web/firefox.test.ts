import { describe, expect, test } from "vitest";
import { deal, play, solve, study } from "../../../dist/index.js";
import { lacksFirefox, openFirefox } from "../../support/firefox.ts";
import { PATIENT, tiles, tilesIn, useServer } from "./support.ts";

/** WebDriver's codes. */
const [BACKSPACE, TAB, ENTER, END] = ["\uE003", "\uE004", "\uE007", "\uE010"];
const ERASE = END + BACKSPACE.repeat(16);

describe.skipIf(lacksFirefox)("in Firefox", () => {
  const server = useServer();

  test("a deal is dealt, played, solved, studied and opened from its link", {
    timeout: 120_000,
  }, async () => {
    const { visit, click, type, read, errors } = await openFirefox();
    const all = (selector, field = "textContent") =>
      read(`[...document.querySelectorAll("${selector}")].map((each) => each.${field})`);
    const board = async () => tilesIn(await all(".square", "ariaLabel"));
    const says = (text) => expect.poll(() => all("[role=status]"), PATIENT).toEqual([text]);
    const start = deal({ game: "carril", seed: 3 });
    const { moves } = await solve(start, { optimal: true });

    await visit(server.address);
    await click("button", "Parameters");
    await click("button", "By seed");
    await click("dialog .field input");
    await type(`${ERASE}3`);
    await click("button", "Deal");
    await expect.poll(board, PATIENT).toBe(tiles(start));

    await click(`.square[aria-label^="${moves[0]},"]`);
    await click("button", "Optimal line");
    await says(`A win in ${moves.length - 1} moves from here. No line is shorter.`);

    await click(".study label", "Deals");
    await type(`${ERASE}50${TAB}5${ENTER}`);
    const { won, lost, unknown } = await study({ game: "carril", deals: 50, seed: 5, workers: 1 });
    await expect.poll(() => all(".figures dd"), PATIENT).toEqual([won, lost, unknown].map(String));
    await expect.poll(() => all(".chart svg", "ariaLabel"), PATIENT).toContain("Win rate within each depth");

    const link = await read("location.href");
    await read("[sessionStorage.clear()]");
    await visit("about:blank");
    await visit(link);
    expect(await board()).toBe(tiles(play(start, moves[0])));
    await type("y".repeat(moves.length));
    await says(`Won in ${moves.length} moves.`);
    expect([await all("[role=alert]"), errors]).toEqual([[], []]);
  });
});
