import { expect, test } from "vitest";
import { deal, play, study } from "../../../../dist/index.js";
import { renderReport } from "../../../../src/apps/report/page.ts";
import { brokenWords, EXAMPLE, LARGEST, linkTo, open, PATIENT, PHONE, tiles } from "../support.ts";

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Whether all of each is on the screen, and not scrolled out of its panel. */
const inView = (locator) =>
  locator.evaluateAll(
    (all) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver((seen) => {
          observer.disconnect();
          resolve(seen.every(({ intersectionRatio }) => intersectionRatio > 0.99));
        });
        for (const each of all) observer.observe(each);
      }),
  );

test("a refused slide shows the two faces that clash, by touch and in Spanish", async () => {
  const { page, tile, says, board, marked } = await open(linkTo(EXAMPLE), PHONE);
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

test("bad links and bad pastes get a message, in which markup stays text", async () => {
  const { page, press, board } = await open("#v=1&<b>bold</b>=1", PHONE);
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

test("a swipe slides a tile without scrolling, and help speaks of touch first", async () => {
  const { page, tile, press, board } = await open(linkTo(EXAMPLE), PHONE);
  await press("Cómo se juega");
  expect(await page.getByRole("dialog").textContent()).toMatch(/deslízala.*Teclas/);
  await page.keyboard.press("Escape");
  const { x, y } = await middleOf(tile("5|0"));
  const session = await page.context().newCDPSession(page);
  for (const [type, up] of [["touchStart", 0], ["touchMove", 20], ["touchMove", 50], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: up === undefined ? [] : [{ x, y: y - up }],
    });
  }
  await expect.poll(board, PATIENT).toBe(tiles(play(EXAMPLE, "5|0")));
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the second half of a double tap does not fall through a closing panel", async () => {
  const { page, press, button, board } = await open(linkTo(EXAMPLE), PHONE);
  await press("Parámetros");
  const { x, y } = await middleOf(button("Repartir"));
  // Wherever the fonts put the two buttons, one is now under the other.
  await button("Nuevo reparto").evaluate((under) =>
    Object.assign(under.style, { position: "fixed", inset: 0, zIndex: 9 }),
  );
  const session = await page.context().newCDPSession(page);
  // The taps carry their times, which a busy machine then cannot stretch.
  const began = Date.now() / 1000;
  for (const [order, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x, y }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + order * 0.06 });
    if (order === 1) await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.goBack();
  await expect.poll(board, PATIENT).toBe(tiles(EXAMPLE));
});

test("on its side, the board, a refusal and the toolbar are all in view", async () => {
  const { page, tile, says } = await open(linkTo(EXAMPLE), PHONE);
  for (const [width, height] of [
    [568, 320],
    [932, 400],
  ]) {
    await page.setViewportSize({ width, height });
    await tile("6|5").tap();
    await says("no puede ir ahí");
    // The board is fitted, and the refusal scrolled to, some frames later.
    await expect
      .poll(() => inView(page.locator(".square, .status, .toolbar, .masthead")), PATIENT)
      .toBe(true);
  }
});

test("on the largest boards, cues lead to the double and to a partner, and numbers keep the tiles' size", async () => {
  const { tile, press, follow, marked } = await open(linkTo(deal({ ...LARGEST, seed: 2 })), PHONE);
  async function visit(name) {
    expect(await inView(tile(name))).toBe(false);
    await press(`Mostrar ${name}`);
    expect(await inView(tile(name))).toBe(true);
  }
  await visit("18|18");
  await follow(linkTo(deal({ game: "suma", suits: 19, seed: 1 })));
  await tile("11|1").tap();
  expect(await marked("jugable")).toContain("14|10");
  await visit("14|10");
  const { width } = await tile("14|10").boundingBox();
  await press("Números");
  expect((await tile("14|10").boundingBox()).width).toBe(width);
  expect(width).toBeGreaterThanOrEqual(24);
});

test("a report's rates and charts fit the screen, and its commands wrap only at spaces", async () => {
  const options = { game: "carril", rows: 3, cols: 3, deals: 50, depth: [20, "none"], workers: 1 };
  const studies = [
    await study({ ...options, seed: 1 }),
    await study({ ...options, seed: 2 ** 53 - 1, upright: true }),
  ];
  const { page } = await open("", PHONE);
  await page.setContent(renderReport(studies));
  const rights = await page
    .locator("td:visible, svg:visible text")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(rights.length).toBeGreaterThan(50);
  expect(Math.max(...rights)).toBeLessThanOrEqual(PHONE.viewport.width);
  expect(await brokenWords(page.locator("pre"))).toEqual([]);
});
