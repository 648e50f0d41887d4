import { expect, onTestFinished, test, vi } from "vitest";
import { runProgram } from "../../bench/peers/program.ts";
import { racePeers } from "../../bench/peers/race.ts";
import { summaryOf } from "../../bench/peers/summary.ts";
import { scratch, text } from "../support/files.ts";
import { LIMIT, lacksCadical } from "./support.ts";

test("the summary charges the limit for what is unsolved, and names what a peer wins", () => {
  const standing = (name, times) => ({
    name,
    game: "suma",
    seconds: Object.fromEntries(times.map((each, at) => [`suma-00${at + 1}`, each])),
  });
  const summary = summaryOf(
    [standing("fichas", [1, 2, 1, null, 1]), standing("peer", [0.5, 1, 3, 4, null])],
    5,
  );
  expect(summary).toContain(
    "| Suma | fichas | 4 of 5 | 1 s | 10 s | 2 | 1 |\n| Suma | peer | 4 of 5 | 3 s | 14 s | 3 | 1 |",
  );
  expect(summary).toContain(
    "first on Suma 1–2, 4. It alone solves 4. Where both finish, it leads by at most 1 s.",
  );
});

test.skipIf(process.platform === "win32")("the limit stops a program and those that it started", async () => {
  // The output stays open for as long as any of them lives.
  const run = await runProgram(["sh", "-c", "sleep 100 & wait"], ".", 0.1);
  expect(run.status).toBeNull();
});

test.skipIf(lacksCadical())("a race writes its table and its plot", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const path = scratch();
  await racePeers({ limit: LIMIT, jobs: 2, picks: (id) => /suma-00[12]/.test(id) }, path("out"));
  expect(text(path("out/peers.md"))).toMatch(/fichas \| 2 of 2 .*\n.*CaDiCaL \| 2 of 2 /);
  expect(text(path("out/peers.svg"))).toMatch(/^<svg.*CaDiCaL: 2/s);
});
