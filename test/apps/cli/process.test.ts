import { expect, test } from "vitest";
import { deal, formatDeal, parseDeal, verify } from "../../../src/index.ts";
import { isAsleep, start, until } from "../../support/command.ts";

const SUMA = `${formatDeal(deal({ game: "suma", seed: 1 }))}\n`;

test("a closed pipe ends quietly", async () => {
  const { child, ended, output } = start("deal suma --seed 1 --count 1e15");
  await output();
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("Ctrl-C ends a stream of deals after a whole line", async () => {
  const { child, ended, output } = start("deal suma --seed 1 --count 1e15");
  await output();
  child.kill("SIGINT");
  const { status, stdout } = await ended;
  expect([status, stdout.length % SUMA.length]).toEqual([130, 0]);
});

test("results come while standard input is still open, and Ctrl-C ends the wait", async () => {
  const { child, ended, output } = start("solve suma - --json");
  for (const line of [SUMA, "oops\n", SUMA]) {
    child.stdin.write(line);
    await output();
  }
  child.kill("SIGINT");
  const { status, records } = await ended;
  expect([status, records().map(({ line }) => line)]).toEqual([130, [1, 2, 3]]);
});

test("Ctrl-C gives the best line so far", async () => {
  const huge = formatDeal(deal({ game: "carril", suits: 19, rows: 13, cols: 13, seed: 1 }));
  const showsProgress = {
    NODE_OPTIONS: "--import=data:text/javascript,process.stderr.isTTY=true",
    TERM: "xterm",
  };
  const { child, ended, text } = start("solve carril - --optimal --timeout 1000 --json", showsProgress);
  child.stdin.write(`${huge}\n`);
  await until(() => /won/i.test(text.stderr));
  child.kill("SIGINT");
  const { status, records } = await ended;
  const [best] = records();
  expect(best).toMatchObject({ verdict: "won", optimal: false, reason: "cancelled" });
  expect(verify(parseDeal("carril", huge), best.moves).status).toBe("won");
  expect(status).toBe(130);
});

test.runIf(process.platform === "linux").each([
  ["deals", SUMA],
  ["bad lines", `${"6|6 ".repeat(27)}?\n`],
])("a reader that stalls stops the reading of %s", async (_, line) => {
  const { child, ended, output } = start("solve suma - --json --workers 1");
  child.stdin.write(SUMA);
  await output();
  child.stdout.pause();
  const most = 100;
  let accepted = 0;
  for (let isStalled = false; !isStalled && accepted < most; accepted++) {
    if (child.stdin.write(line.repeat(1000))) continue;
    await until(async () => !child.stdin.writableNeedDrain || (await isAsleep(child)));
    isStalled = child.stdin.writableNeedDrain;
  }
  child.stdout.destroy();
  await ended;
  expect(accepted).toBeLessThan(most / 5);
});

test("a plain solve does without Intl, which takes longer to load than the rest of its start", async () => {
  const trap = "Number.prototype.toLocaleString=String.prototype.localeCompare=globalThis.Intl=null";
  const { ended } = start("solve suma --seed 1", { NODE_OPTIONS: `--import=data:text/javascript,${trap}` });
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});
