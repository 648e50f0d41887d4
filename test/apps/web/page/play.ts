import { expect, test } from "vitest";
import { describeMove, parseDeal, play } from "../../../../dist/index.js";
import { EXAMPLE, linkTo, open, tiles, winnable } from "../support.ts";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const carril = await winnable({ game: "carril", suits: 10, rows: 2, cols: 3 });
const suma = await winnable({ game: "suma", suits: 4 });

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

test("refusals and help follow the rules in force", async () => {
  const { page, tile, press, says, follow } = await open();
  for (const [columnSum, refusal] of [
    [true, "just above a foot may leave"],
    [false, "only feet may leave"],
  ]) {
    await follow(linkTo(parseDeal("suma", "0|0 2|2 2|0 / 1|0 1|1 2|1", { columnSum })));
    await tile("2|2").click();
    await says(refusal);
    await press("How to play");
    const help = await page.getByRole("dialog").textContent();
    expect(help).toMatch(/total 4,.*Keys.*By touch/);
    expect(help.includes("column sum")).toBe(columnSum);
  }
});

test("a drag slides a tile, but only its way", async () => {
  const { page, tile, says, board } = await open(linkTo(EXAMPLE));
  async function drag(down) {
    const { x, y } = await tile("5|0").boundingBox();
    await page.mouse.move(x + 40, y + 40);
    await page.mouse.down();
    await page.mouse.move(x + 40, y + 40 + down);
    await page.mouse.up();
  }
  await drag(25);
  await says("5|0 can only slide towards the hole.");
  expect(await board()).toBe(tiles(EXAMPLE));
  await drag(-25);
  expect(await board()).toBe(tiles(play(EXAMPLE, "5|0")));
});

test("a long list of moves scrolls to both its ends, and the keys work after the slider", async () => {
  const { page, texts } = await open(linkTo(EXAMPLE, new Array(2000).fill("5|0"), 0));
  const played = async () => (await texts(".timeline > span"))[0];
  const entry = (number) => page.getByRole("button", { name: new RegExp(`^${number} 5`) });
  for (const number of [2000, 1]) {
    await page.locator(".moves .list").evaluate((list, top) => list.scrollTo({ top }), (number - 1) * 100);
    await entry(number).click();
    expect(await played()).toBe(`${number} / 2000`);
  }

  const slider = page.getByLabel("Moves played");
  await slider.press("ArrowRight");
  await slider.press("y");
  expect(await played()).toBe("3 / 2000");
  // On its thumb, which stays where it is.
  await slider.click({ position: { x: 5, y: 8 } });
  await page.waitForFunction(() => !document.activeElement.matches("input"));
  await page.keyboard.press("ArrowDown");
  expect(await played()).toBe("4 / 2000");
});
