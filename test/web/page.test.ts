import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  deal,
  describeMove,
  formatDeal,
  legalMoves,
  parseDeal,
  play,
  solve,
  studiesToCsv,
  winnableDeals,
} from "../../dist/index.js";
import { fichas } from "../cli/support.ts";
import { lacksChromium, linkTo, usePage } from "./support.ts";

const EXAMPLE = parseDeal("carril", "1|0 6|5 2|0 / 3|6 . 2|5 / 6|6 5|0 4|1");
const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const tiles = (position) => formatDeal(position).replaceAll(" /", "");

const firstWinnable = async (options) =>
  (await winnableDeals({ seed: 1, workers: 1, ...options }).next()).value.position;

async function winnable(setup) {
  const position = await firstWinnable(setup);
  return { position, moves: (await solve(position, { optimal: true })).moves };
}

const carril = await winnable({ game: "carril", suits: 10, rows: 2, cols: 3 });
const suma = await winnable({ game: "suma", suits: 4 });

/** A game whose second move throws away a win, and which then goes on. */
async function spoiltGame() {
  for await (const { position } of winnableDeals({ game: "suma", seed: 1, count: 50, workers: 1 })) {
    const [first] = (await solve(position)).moves;
    for (const second of legalMoves(play(position, first))) {
      const after = play(play(position, first), second);
      const [third] = legalMoves(after);
      if (third && (await solve(after)).verdict === "lost")
        return { position, moves: [first, second, third] };
    }
  }
}

describe.skipIf(lacksChromium)("the page", () => {
  const open = usePage();

  test("Carril is won by clicks, and again by keys", async () => {
    const { page, tile, press, says, board } = await open(linkTo(carril.position));
    for (const move of carril.moves) await tile(move).click();
    await says(`Won in ${carril.moves.length} moves`);

    await press("Restart");
    expect(await board()).toBe(tiles(carril.position));
    let position = carril.position;
    for (const move of carril.moves) {
      await page.keyboard.press(ARROWS[describeMove(position, move).split(" ")[1]]);
      position = play(position, move);
    }
    await page.getByText("You won!").waitFor();
    expect(await board()).toBe(tiles(position));
  });

  test("Suma is won by clicks, and again by keys", async () => {
    const { page, tile, press, says, board } = await open(linkTo(suma.position));
    const names = suma.moves.flatMap((move) => move.split("+"));
    for (const name of names) await tile(name).click();
    await says("Won in 5 moves");

    await press("Restart");
    expect(await board()).toBe(tiles(suma.position));
    const { cols } = suma.position;
    const focused = () => page.evaluate(() => Number(document.activeElement.dataset.cell));
    await page.keyboard.press("ArrowRight");
    for (const name of names) {
      const cell = tiles(suma.position).split(" ").indexOf(name);
      for (let at = await focused(), keys = 0; at !== cell && keys < 10; at = await focused(), keys++) {
        const across = (cell % cols) - (at % cols);
        await page.keyboard.press(across ? (across > 0 ? ARROWS.right : ARROWS.left) : ARROWS.up);
      }
      await page.keyboard.press("Enter");
    }
    await page.getByText("You won!").waitFor();
  });

  test("a refused slide shows the two faces that clash, by touch and in Spanish", async () => {
    const phone = { locale: "es-MX", hasTouch: true, viewport: { width: 360, height: 640 } };
    const { page, tile, says, board, marked } = await open(linkTo(EXAMPLE), phone);
    expect(await marked("jugable")).toEqual(["3|6", "5|0"]);
    await tile("6|5").tap();
    await says("6|5 no puede ir ahí: su 6 tocaría el 6 de 3|6.");
    const clashes = (name) =>
      tile(name)
        .locator(".face")
        .evaluateAll((faces) => faces.map((face) => face.matches(".clash")));
    expect([await clashes("6|5"), await clashes("3|6"), await clashes("6|6")]).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
    expect(await board()).toBe(tiles(EXAMPLE));
    expect(
      await page.evaluate(() => [document.documentElement.lang, document.documentElement.scrollWidth]),
    ).toEqual(["es", 360]);
  });

  test("Suma says what a chosen tile needs, why a pair is refused, and when it is stuck", async () => {
    const position = parseDeal("suma", "0|0 2|2 2|0 / 1|0 1|1 2|1");
    const { tile, says, marked, page } = await open(linkTo(position));
    expect(await marked("playable")).toEqual(["1|0", "2|1"]);
    await tile("2|2").click();
    await says("2|2 is not the foot");
    await tile("1|0").click();
    await says("1|0 totals 1. It needs 3 to make 4.");
    await tile("1|1").click();
    await says("1|0 and 1|1 total 3, not 4.");
    await page.evaluate(
      (link) => location.assign(link),
      linkTo(parseDeal("suma", "1|0 / 2|0 / 2|1 / 1|1 / 0|0 / 2|2")),
    );
    await tile("2|2").click();
    await tile("0|0").click();
    await says("Stuck");
  });

  test("hints lead to a win", async () => {
    const { page, tile, says, marked } = await open(linkTo(carril.position));
    for (let hints = 0; hints < 40 && !(await page.getByText("You won!").isVisible()); hints++) {
      await page.keyboard.press("h");
      await says("Hint:");
      await tile((await marked("hint"))[0]).click();
    }
    await says("Won in");
  });

  test("the optimal line respects the depth, and plays back", async () => {
    const { page, press, says } = await open(linkTo(carril.position));
    const { length } = carril.moves;
    await page.getByLabel("Most moves from here").fill(String(length - 1));
    await press("Solution");
    await says(`There is no win within ${length - 1} moves`);
    await page.getByLabel("Most moves from here").fill(String(length));
    await press("Optimal line");
    await says(`A win in ${length} moves from here. No line is shorter.`);
    await page.getByLabel("Moves played").fill(String(length - 2));
    await press("Play back");
    await says(`Won in ${length} moves`);
  });

  test("the move that lost the game is named", async () => {
    const { position, moves } = await spoiltGame();
    const { press, says, board } = await open(linkTo(position, moves));
    await press("Can this still be won?");
    await says(`Move 2 (${moves[1].replace("+", " + ")}) lost it.`);
    await press("Go back there");
    expect(await board()).toBe(tiles(play(position, moves[0])));
    await press("Can this still be won?");
    await says("Yes");
  });

  test("a long search is stopped with the best line so far, and leaves no worker", async () => {
    const position = await firstWinnable({ game: "carril", suits: 19, rows: 13, cols: 13 });
    const { page, press, says } = await open(linkTo(position));
    await press("Optimal line");
    await page.getByText("best line").waitFor();
    expect(page.workers()).toHaveLength(1);
    await press("Stop");
    await says("Not proved shortest");
    await expect.poll(() => page.workers(), { timeout: 10_000 }).toHaveLength(0);
  });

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

  test("bad links and bad pastes get a message, in which markup stays text", async () => {
    const { page, press, board } = await open("#v=1&<b>bold</b>=1", { locale: "es" });
    const alert = page.getByRole("alert");
    expect(await alert.textContent()).toMatch(/enlace está dañado.*<b>bold<\/b>/);
    await press("Parámetros");
    await press("Pegar uno");
    await page.getByLabel("Texto del reparto").fill("1|0 <b> .\n6|6 5|0 4|1");
    await press("Repartir");
    expect(await alert.last().textContent()).toMatch(/No se puede leer.*<b>/);
    expect(await page.locator("b").count()).toBe(0);

    await page
      .getByLabel("Texto del reparto")
      .fill("Mesa\n[1-0] [6-5] [2-0]\n[3-6] . [2-5]\n[6-6] [5-0] [4-1]");
    await press("Repartir");
    expect(await board()).toBe(tiles(EXAMPLE));
    expect(await alert.count()).toBe(0);
  });

  test("parameters offer the sizes that fit, and deal by seed, winnable or not", async () => {
    const { page, press, board } = await open(linkTo(suma.position));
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

  test("a study's counts and CSV are the command's, and only then are the charts loaded", async () => {
    const { page, press, requested } = await open(linkTo(EXAMPLE));
    await page.getByLabel("Deals", { exact: true }).fill("300");
    await page.getByLabel("Seed").fill("5");
    await page.getByLabel("Depths").fill("17, 2.5x, none");
    expect(requested.join()).not.toContain("charts");
    await press("Run the study");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Download CSV")]);
    await page.getByRole("img", { name: "Win rate within each depth" }).waitFor();

    const [expected] = fichas(
      "study carril --rows 3 --cols 3 --deals 300 --seed 5 --depth 17,2.5x,none --optimal --json",
    ).records();
    const counts = await page.locator(".figures dd").allTextContents();
    expect(counts.map(Number)).toEqual([expected.won, expected.lost, expected.unknown]);
    const withoutTime = (csv) => {
      const rows = csv.split("\n").map((row) => row.split(","));
      return rows.map((row) => row.toSpliced(rows[0].indexOf("seconds"), 1));
    };
    expect(withoutTime(readFileSync(await download.path(), "utf8"))).toEqual(
      withoutTime(studiesToCsv([expected])),
    );
  });

  test("a study converges live, and when stopped gives the command for the deals that it played", async () => {
    const { page, press } = await open(linkTo(deal({ game: "suma", seed: 1 })));
    await page.getByLabel("Deals", { exact: true }).fill("1000000000");
    await press("Run the study");
    await page.getByRole("img", { name: "The estimate and its interval" }).waitFor();
    await press("Stop");
    const command = await page.locator(".outcome code").textContent();
    const [{ won, lost, deals }] = fichas(`${command.replace("fichas ", "")} --json`).records();
    expect(deals).toBeLessThan(1e9);
    const counts = await page.locator(".figures dd").allTextContents();
    expect(counts.slice(0, 2)).toEqual([won, lost].map((count) => count.toLocaleString("en")));
  });

  test("all that is needed to play and solve weighs under 150 KB gzipped, and works from a subfolder", async () => {
    const folder = new URL("../../dist/web/", import.meta.url);
    const needed = readdirSync(folder).filter((name) => !/^charts-|\.txt$/.test(name));
    const weight = needed.reduce(
      (sum, name) => sum + gzipSync(readFileSync(new URL(name, folder))).length,
      0,
    );
    expect(weight).toBeLessThanOrEqual(150_000);

    const { page, address, press, says } = await open(null);
    await page.context().route("**/*", (route) => {
      const name = new URL(route.request().url()).pathname.replace("/some/folder/", "") || "index.html";
      return needed.includes(name)
        ? route.fulfill({ path: fileURLToPath(new URL(name, folder)) })
        : route.abort();
    });
    await page.goto(`${address}some/folder/${linkTo(carril.position)}`);
    await press("Can this still be won?");
    await says("Yes");
  });
});
