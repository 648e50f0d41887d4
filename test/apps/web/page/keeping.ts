import { expect, test } from "vitest";
import { deal, formatDeal, legalMoves, parseDeal, parseLink, play, solve } from "../../../../dist/index.js";
import { readLink } from "../../../../src/apps/web/model/link.ts";
import { EXAMPLE, firstWinnable, linkTo, open, PATIENT, tiles } from "../support.ts";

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
  await expect.poll(board, PATIENT).toBe(tiles(play(next, second)));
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
  await expect.poll(board, PATIENT).toBe(tiles(next));
});

test("the other game outlasts a reload, and Back never shows an older copy of a game", async () => {
  const { page, tile, press, board, go, texts } = await open(linkTo(EXAMPLE));
  await tile("5|0").click();
  await press("Suma");
  const suma = await board();
  await page.reload();
  await press("Carril");
  await tile("6|6").click();
  const latest = tiles(play(play(EXAMPLE, "5|0"), "6|6"));
  expect(await board()).toBe(latest);
  await go(-1);
  expect(await board()).toBe(suma);
  await page.reload();
  await go(-1);
  expect(await board()).toBe(latest);
  await press("Undo");
  await go(2);
  expect(await texts(".timeline > span")).toEqual(["1 / 2"]);
});

test("Back still reaches the moves of a deal that lay ahead, and of one whose link was opened afresh", async () => {
  const { tile, press, board, go, follow } = await open(linkTo(deal({ game: "carril", seed: 1 })));
  const [first, played] = [await board(), tiles(play(EXAMPLE, "5|0"))];
  await follow(linkTo(EXAMPLE));
  await tile("5|0").click();
  await go(-1);
  await press("Suma");
  await go(-1);
  expect(await board()).toBe(first);
  await go(-1);
  expect(await board()).toBe(played);

  await follow(linkTo(EXAMPLE));
  expect(await board()).toBe(tiles(EXAMPLE));
  await go(-1);
  expect(await board()).toBe(played);
});

test("Back closes a dialog and leaves the deal, and a closed dialog costs no step back", async () => {
  const { page, press, board, go } = await open(linkTo(EXAMPLE));
  await press("New deal");
  const second = await board();
  for (const name of ["Parameters", "How to play"]) {
    await press(name);
    await go(-1);
    expect([await page.getByRole("dialog").count(), await board()]).toEqual([0, second]);
    expect(await page.locator(":focus").textContent()).toBe(name);
  }
  await press("How to play");
  await page.keyboard.press("Escape");
  await press("Parameters");
  await press("Deal");
  for (const before of [second, tiles(EXAMPLE)]) {
    await go(-1);
    expect([await page.getByRole("dialog").count(), await board()]).toEqual([0, before]);
  }
});

test("what is copied, or pasted from the library, is the same game under every rule", async () => {
  const { page, press, follow } = await open("", {}, () => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  for (const setup of [
    { game: "carril", upright: true },
    { game: "suma", columnSum: false },
    { game: "suma", suits: 5, leaveOne: true },
  ]) {
    const position = deal({ ...setup, seed: 1 });
    await follow(linkTo(deal({ game: setup.game, seed: 2 })));
    await press("Parameters");
    await press("Paste a deal");
    await page.getByLabel("Deal text").fill(formatDeal(position));
    await press("Deal");
    await page.getByRole("button", { name: /^Cop/ }).click();
    expect(parseLink(await page.evaluate(() => window.copied)).position).toEqual(position);
  }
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
  await expect.poll(board, PATIENT).toBe(tiles(deal({ game: "suma", seed: 1, index: 6 })));
  await page.reload();
  await press("How hard is this deal?");
  await says(/This is a hard deal.* 85 of 1,000/);

  await press("Parameters");
  expect(await button("Hard").getAttribute("aria-pressed")).toBe("true");
  await page.locator("[name=rows]").selectOption("1");
  await press("Deal");
  await page.getByRole("alert").getByText("no move can lose it").waitFor();
});
