import { expect, test } from "vitest";
import { deal, formatDeal, legalMoves, parseDeal, play, solve } from "../../../dist/index.js";
import { readLink } from "../../../src/web/model/link.ts";
import { EXAMPLE, firstWinnable, linkTo, open, tiles } from "../support.ts";

const SUMA = deal({ game: "suma", suits: 4, seed: 1 });

test("a reload keeps the rules, the moves and what can be redone, and Back returns from a new deal", async () => {
  const position = parseDeal("carril", formatDeal(EXAMPLE), { upright: true });
  const [first] = legalMoves(position);
  const next = play(position, first);
  const [second] = legalMoves(next);
  const { page, tile, press, board } = await open(linkTo(position));
  await tile(first).click();
  await tile(second).click();
  await press("Undo");
  await page.reload();
  await page.getByText("7 suits · 3×3 · upright").waitFor();
  expect(await board()).toBe(tiles(next));
  await press("Redo");
  await press("New deal");
  await page.goBack();
  await expect.poll(board).toBe(tiles(play(next, second)));
});

test("parameters offer the sizes that fit, and deal by seed, winnable or not", async () => {
  const { page, press, board } = await open(linkTo(SUMA));
  const setup = { game: "suma", suits: 5, rows: 3, cols: 5, leaveOne: true, columnSum: false, seed: 7 };
  let index = 1;
  while ((await solve(deal({ ...setup, index }))).verdict === "won") index++;
  const next = await firstWinnable({ ...setup, index });

  await press("Parameters");
  await press("By seed");
  await page.locator("[name=suits]").selectOption("5");
  expect(await page.locator("[name=rows] option").allTextContents()).toEqual(["1", "3", "5", "15"]);
  await page.locator("[name=cols]").selectOption("5");
  await page.getByLabel("Column sum").uncheck();
  await page.getByRole("dialog").getByLabel("Seed").fill("7");
  await page.getByLabel("Index").fill(String(index));
  await press("Deal");
  expect(await board()).toBe(tiles(deal({ ...setup, index })));

  await press("Parameters");
  await press("By seed");
  await page.getByLabel("Winnable deals only").check();
  await press("Deal");
  await expect.poll(board, { timeout: 30_000 }).toBe(tiles(next));
});

test("the other game outlasts a reload, and Back closes the parameters", async () => {
  const { page, tile, press, board } = await open(linkTo(EXAMPLE));
  await tile("5|0").click();
  await press("Suma");
  const suma = await board();
  await page.reload();
  await press("Carril");
  expect(await board()).toBe(tiles(play(EXAMPLE, "5|0")));
  await press("Parameters");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await board()).toBe(suma);
});

test("winnable deals keep to the depth, also after a reload and on a first visit", async () => {
  const { page, press, board, address } = await open(linkTo(EXAMPLE));
  async function expectDealWithin(depth) {
    await page.locator(".status:not(.busy)").waitFor();
    const [position] = readLink(await page.evaluate(() => location.hash)).positions;
    expect((await solve(position, { depth })).verdict).toBe("won");
  }
  await page.getByLabel("Most moves from here").fill("13");
  await press("Parameters");
  await page.getByLabel("Winnable deals only").check();
  await press("Deal");
  await expectDealWithin(13);
  await page.reload();
  const before = await board();
  await press("New deal");
  await expectDealWithin(13);
  expect(await board()).not.toBe(before);

  await page.getByLabel("Most moves from here").fill("27");
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(address);
  await expectDealWithin(27);
});

test("leave one follows the set, dealt or pasted", async () => {
  const odd = deal({ game: "suma", suits: 5, leaveOne: true, seed: 1 });
  const { page, press, texts, follow } = await open(linkTo({ ...SUMA, leaveOne: true }));
  const hasRule = async () => (await texts(".caption p"))[0].includes("leave one");
  await press("New deal");
  expect(await hasRule()).toBe(false);
  for (const position of [odd, SUMA]) {
    await press("Parameters");
    await press("Paste a deal");
    await page.getByLabel("Deal text").fill(formatDeal(position));
    await press("Deal");
    expect(await hasRule()).toBe(position === odd);
  }
  await follow(linkTo(odd));
  await press("Parameters");
  await page.locator("[name=suits]").selectOption("7");
  await press("Deal");
  expect(await hasRule()).toBe(false);
});

test("a deal is graded on request, and the difficulty chosen stays over a reload", async () => {
  const { page, press, says, board, button } = await open(linkTo(deal({ game: "suma", seed: 1, index: 2 })));
  await press("How hard is this deal?");
  await says("cannot be won, so it has no grade");

  await press("Parameters");
  await press("By seed");
  await page.getByRole("dialog").getByLabel("Seed").fill("1");
  await press("Hard");
  await press("Deal");
  await expect.poll(board, { timeout: 30_000 }).toBe(tiles(deal({ game: "suma", seed: 1, index: 6 })));
  await page.reload();
  await press("How hard is this deal?");
  await says(/This is a hard deal.* 85 of 1,000/);

  await press("Parameters");
  expect(await button("Hard").getAttribute("aria-pressed")).toBe("true");
  await page.locator("[name=rows]").selectOption("1");
  await press("Deal");
  await says(/Looking for a hard deal.*there may be none/);
  await press("Stop");
  await says("The search was stopped.");
});
