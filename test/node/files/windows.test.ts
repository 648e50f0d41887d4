// Windows, as far as Node's documentation describes it: a file that is open for appending cannot be truncated,
// and a rename fails while another program has the file open.

import { writeFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KeptFile } from "../../../src/node/files/kept-file.ts";
import { writeOutput } from "../../../src/node.ts";
import { scratch, text } from "../../support/files.ts";
import { indicesIn, listing, play, upTo } from "./support.ts";

const system = vi.hoisted(() => ({
  /** How many more renames fail. */
  refusals: 0,
  denied: () => Object.assign(new Error("operation not permitted"), { code: "EPERM" }),
}));

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const appends = new Map();
  return {
    ...fs,
    openSync(path, flags, mode) {
      const fd = fs.openSync(path, flags, mode);
      appends.set(fd, typeof flags === "number" ? flags & fs.constants.O_APPEND : flags.includes("a"));
      return fd;
    },
    ftruncateSync(fd, length) {
      if (appends.get(fd)) throw system.denied();
      fs.ftruncateSync(fd, length);
    },
  };
});
vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  return {
    ...fs,
    rename: (from, to) => (system.refusals-- > 0 ? Promise.reject(system.denied()) : fs.rename(from, to)),
  };
});
vi.mock("node:timers/promises", async (original) => ({ ...(await original()), setTimeout: async () => {} }));

const { platform } = process;
beforeEach(() => {
  system.refusals = 0;
  Object.defineProperty(process, "platform", { value: "win32" });
});
afterEach(() => {
  Object.defineProperty(process, "platform", { value: platform });
  vi.useRealTimers();
});

const TEXT = { opensLike: () => true, decode: String, encode: String };

test("records are begun, cut back and resumed, while a scanner holds up a rename", async () => {
  const path = scratch();
  const files = { out: path("s.json"), each: path("s.csv") };
  await play(files);
  writeFileSync(files.each, `${text(files.each)}${"50,won,14,1,true,7,4,7\n".repeat(99)}`);
  system.refusals = 3;
  await play({ ...files, deals: 60 });
  expect([indicesIn(text(files.each)), system.refusals < 0]).toEqual([upTo(60), true]);
});

test("work goes on while its file is held open, and its last save is never lost", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const path = scratch();
  const file = await KeptFile.open(path("s"), TEXT);
  let state = "begun";
  const noted = {};
  noted.promise = new Promise((resolve) => Object.assign(noted, { resolve }));
  const onFailure = vi.fn();
  const run = file.keepWhile({ snapshot: () => state, onFailure, onNote: noted.resolve }, async () => {
    system.refusals = Infinity;
    vi.runOnlyPendingTimers();
    expect(await noted.promise).toContain("another program has it open. The run goes on");
    state = "finished";
  });
  await expect(run).rejects.toMatchObject({
    code: "run-failed",
    message: expect.stringContaining("as s.new-1"),
  });
  await file.close();
  expect(onFailure).not.toHaveBeenCalled();
  expect(listing(path).map((name) => [name, text(path(name))])).toEqual([
    ["s", "begun"],
    ["s.new-1", "finished"],
  ]);
});

test("a file that is held open is named as such, and nothing is left beside it", async () => {
  const path = scratch();
  writeFileSync(path("page"), "mine");
  system.refusals = Infinity;
  await expect(writeOutput(path("page"), "new", {})).rejects.toThrow("another program has it open");
  expect([listing(path), text(path("page"))]).toEqual([["page"], "mine"]);
});
