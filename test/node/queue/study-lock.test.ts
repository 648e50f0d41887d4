// A study file on a disk that several machines share.

import { existsSync, utimesSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { study } from "../../../src/index.ts";
import { sweep } from "../../../src/node.ts";
import { scratch, text } from "../../support/files.ts";
import { counts } from "../studies/support.ts";

// Ten seconds of watching a lock pass in a fifth of one.
vi.mock("node:timers/promises", async (original) => {
  const timers = await original();
  return { ...timers, setTimeout: (ms, ...rest) => timers.setTimeout(ms / 50, ...rest) };
});

const OPTIONS = { game: "suma", seed: 1, workers: 1 };

/** Rewrites the lock of a run in this process as that of a run on another machine. */
const fromElsewhere = (lock) => JSON.stringify({ ...JSON.parse(text(lock)), host: "far", place: "far" });

/** A study of 100 deals, with the lock that a run on another machine has just touched. */
async function lockedStudy() {
  const out = scratch()("s.json");
  const lock = `${out}.lock`;
  let foreign = "";
  await sweep({ ...OPTIONS, deals: 100, out, onResult: () => (foreign = fromElsewhere(lock)) });
  writeFileSync(lock, foreign);
  return { out, lock };
}

test("another machine's lock is taken over once it has been silent", async () => {
  const { out, lock } = await lockedStudy();
  const onNote = vi.fn();
  const results = await sweep({ ...OPTIONS, deals: 200, out, onNote });
  expect(onNote.mock.calls.flat()).toEqual([
    expect.stringContaining("Watching for 10 s"),
    expect.stringContaining("100 deals done"),
  ]);
  expect(results.map(counts)).toEqual([counts(await study({ ...OPTIONS, deals: 200 }))]);
  expect(existsSync(lock)).toBe(false);
});

test("another machine's lock holds while its run touches it", async () => {
  const { out, lock } = await lockedStudy();
  const before = [text(out), text(lock)];
  const heart = setInterval(() => utimesSync(lock, new Date(), new Date()), 20);
  onTestFinished(() => clearInterval(heart));
  await expect(sweep({ ...OPTIONS, deals: 200, out })).rejects.toMatchObject({
    code: "file-in-use",
    message: expect.stringContaining("on far"),
  });
  expect([text(out), text(lock)]).toEqual(before);
});

test("a run whose lock was taken over stops, and leaves both files to the new run", async () => {
  const out = scratch()("s.json");
  const lock = `${out}.lock`;
  const stop = new AbortController();
  let theirs = [];
  const onProgress = () => {
    writeFileSync(lock, fromElsewhere(lock));
    theirs = [text(out), text(lock)];
    stop.abort();
  };
  await expect(
    sweep({ ...OPTIONS, deals: 1e12, out, signal: stop.signal, onProgress }),
  ).rejects.toMatchObject({
    code: "run-failed",
    message: expect.stringContaining("Another run has taken over"),
  });
  expect([text(out), text(lock)]).toEqual(theirs);
});
