import { expect, test } from "vitest";
import { analyse, parseDeal, parseLink, solve, verify, winnableDeals } from "../../../../dist/index.js";
import { firstWinnable, LARGEST, linkTo, open, PATIENT, PHONE, SPOILT, winnable } from "../support.ts";

const carril = await winnable({ game: "carril", suits: 10, rows: 2, cols: 3 });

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
  await says(`There is no win within ${length - 1} moves from here. It can still be won in more.`);
  expect(await page.locator(".status.bad").count()).toBe(0);
  await page.getByLabel("Most moves from here").fill(String(length));
  await press("Optimal line");
  await says(`A win in ${length} moves from here. No line is shorter.`);
  await page.getByLabel("Moves played").fill(String(length - 2));
  await press("Play back");
  await says(`Won in ${length} moves`);
});

test("an answer, a hint or a search goes when its depth does, and a grade stays", async () => {
  const { page, press, says, marked, follow } = await open(linkTo(carril.position));
  const depth = page.getByLabel("Most moves from here");
  for (const [from, question, answer, to] of [
    ["2", "Can this still be won?", "no win within 2", "200"],
    ["200", "Can this still be won?", "within 200", ""],
    ["", "Hint", "Hint:", "2"],
  ]) {
    await depth.fill(from);
    await press(question);
    await says(answer);
    await depth.fill(to);
    await says("Slide tiles");
  }
  expect(await marked("hint")).toEqual([]);

  await press("How hard is this deal?");
  await says("This is");
  await depth.fill("");
  expect(await page.getByRole("status").textContent()).toContain("This is");

  await follow(linkTo(await firstWinnable(LARGEST)));
  await press("Optimal line");
  await says("Searching");
  await depth.fill("500");
  await says("Slide tiles");
});

test("a long search uses the cores, is stopped with the best line so far, and leaves no worker", async () => {
  const { page, press, says } = await open(linkTo(await firstWinnable(LARGEST)));
  await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await press("Optimal line");
  await page.getByText("best line").waitFor();
  await expect.poll(() => page.workers(), PATIENT).toHaveLength(2);
  await press("Stop");
  await says("Not proved shortest");
  await expect.poll(() => page.workers(), PATIENT).toHaveLength(0);

  // A browser that grants one worker at a time.
  await page.evaluate(() => {
    let running = 0;
    window.Worker = class extends Worker {
      constructor(...given) {
        if (running > 0) {
          document.body.dataset.refused = "";
          throw new Error("No more workers");
        }
        super(...given);
        running++;
      }
      terminate() {
        running--;
        super.terminate();
      }
    };
  });
  await press("Optimal line");
  await page.locator("[data-refused]").getByText("best line").waitFor();
  await press("Stop");
  await says("Not proved shortest");
});

test("the move that lost the game is named whatever the depth, and a hint offers the way back", async () => {
  const { page, press, says, texts, follow } = await open(SPOILT);
  for (const [depth, question] of [
    ["42", "Can this still be won?"],
    ["30", "Hint"],
  ]) {
    await page.getByLabel("Most moves from here").fill(depth);
    await press(question);
    await says("This position cannot be won. Move 13 (2|4 right) lost it.");
  }
  await press("Back to the last winnable position");
  expect(await texts(".timeline > span")).toEqual(["12 / 14"]);

  await follow(linkTo(parseDeal("suma", "1|0 / 2|0 / 2|1 / 1|1 / 0|0 / 2|2")));
  await press("Hint");
  await press("Deal a winnable one");
  await page.locator(".caption").getByText("seed").waitFor();
  await press("Can this still be won?");
  await says("Yes");
});

test.each([
  ["English", "Value of each move", (length) => `wins in ${length} moves`, "loses"],
  ["Spanish, on a phone", "Valor de cada jugada", (length) => `gana en ${length} jugadas`, "pierde"],
])(
  "the value of each move is on its tile, as a sign and in words: %s",
  async (setting, button, wins, loses) => {
    const { page, press, says, tile, texts, follow } = await open(SPOILT, setting === "English" ? {} : PHONE);
    await page.keyboard.press("z");
    await page.keyboard.press("z");
    await press(button);
    await says(loses);
    await expect.poll(async () => (await page.locator(".felt").boundingBox()).y, PATIENT).toBeGreaterThan(-1);
    const { position, moves } = parseLink(SPOILT);
    const { choices } = await analyse(position, { moves: moves.slice(0, 12), optimal: true });
    expect(new Set(choices.map(({ verdict }) => verdict))).toEqual(new Set(["won", "lost"]));
    for (const { move, length } of choices) {
      expect(await tile(move).locator(".values").textContent()).toBe(length ? `✓ ${length}` : "✗");
      expect(await tile(move).getAttribute("aria-label")).toContain(length ? wins(length) : loses);
    }
    await tile(choices[0].move).click();
    expect(await texts(".values")).toEqual([]);

    // 2|0 wins with one partner, and loses with the other.
    await follow(linkTo(parseDeal("suma", "1|1 3|1 0|0 1|0 2|1 / 3|0 2|0 2|2 3|3 3|2")));
    await press(button);
    await says(loses);
    expect([...(await tile("2|0").locator(".values").textContent())].sort()).toEqual(["✓", "✗"]);
    await tile("2|0").click();
    expect(await tile("3|1").locator(".values").textContent()).toBe("✗");
  },
);

/** A deal whose first line is longer than its shortest one with a step there and back. */
async function roundaboutDeal() {
  for await (const { position } of winnableDeals({ game: "carril", seed: 266, count: 50, workers: 1 })) {
    const { moves } = await solve(position, { optimal: true });
    const detour = moves
      .map((move, at) => moves.toSpliced(at, 0, move, move))
      .findLast((line) => verify(position, line).status === "won");
    if ((await solve(position)).length > detour.length) return { position, moves, detour };
  }
}

test("a known line is only replaced by a shorter one", async () => {
  const { position, moves, detour } = await roundaboutDeal();
  const { press, says, texts } = await open(linkTo(position, detour, 0));
  for (const [question, length] of [
    ["Solution", detour.length],
    ["Optimal line", moves.length],
    ["Solution", moves.length],
  ]) {
    await press(question);
    await says(`A win in ${length} moves`);
    expect(await texts(".timeline > span")).toEqual([`0 / ${length}`]);
  }
});

test("the focus stays at hand when a button goes away", async () => {
  // Time stands still, or the playback might end before it is paused.
  const { page, button, says } = await open(linkTo(carril.position), {}, () => {
    const schedule = setTimeout;
    window.setTimeout = (act, delay, ...rest) => (delay > 500 ? 0 : schedule(act, delay, ...rest));
  });
  const focused = () => page.evaluate(() => document.activeElement.closest(".status")?.textContent);
  await button("Solution").press("Enter");
  await page.locator(".status").getByRole("button", { name: "Play back" }).press("Enter");
  await expect.poll(() => page.locator(":focus").textContent(), PATIENT).toBe("Pause");
  await page.keyboard.press("Enter");
  await says("Slide tiles");
  expect(await focused()).toContain("Slide tiles");
});
