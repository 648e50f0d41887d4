import { writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { scratch } from "../../support/files.ts";
import { listing, play } from "./support.ts";

vi.mock("node:timers/promises", async (original) => ({ ...(await original()), setTimeout: async () => {} }));

test("a run that died on another machine is watched once, for both of its files", async () => {
  const path = scratch();
  for (const run of ["out", "each"]) {
    writeFileSync(path(`${run}.lock`), JSON.stringify({ pid: 7, host: "far", place: "far", born: "1", run }));
  }
  const notes = await play({ out: path("out"), each: path("each") });
  expect([notes.match(/Watching/g), listing(path)]).toEqual([["Watching"], ["each", "out"]]);
});
