import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { deal } from "../../../src/index.ts";
import { mergeStudyFiles, readBytes, solve, writeOutput } from "../../../src/node.ts";
import { scratch, text } from "../../support/files.ts";
import { saved } from "../studies/support.ts";
import { indicesIn, listing, play, shell, upTo } from "./support.ts";

const expanded = (path) => `${gunzipSync(readFileSync(path))}`;

test("a study and its records are compressed, resumed, merged and guarded", async () => {
  const path = scratch();
  const files = { out: path("s.json.gz"), each: path("r.csv.gz") };
  await play(files);
  expect(await play({ ...files, deals: 60 })).toMatch(/^Resuming .* 50 deals done\.$/);
  expect(indicesIn(expanded(files.each))).toEqual(upTo(60));
  await mergeStudyFiles([files.out], { out: path("m.gz") });
  expect(JSON.parse(expanded(path("m.gz"))).studies[0].requested).toBe(60);
  for (const name of Object.values(files))
    await expect(writeOutput(name, "a page")).rejects.toThrow("was left as it is");
  await play({ each: path("r.jsonl.gz") });
  expect(expanded(path("r.jsonl.gz"))).toMatch(/^\{"index":0,/);
});

test("plain files with such names, as earlier releases wrote them, are resumed", async () => {
  const path = scratch();
  await play({ out: path("s"), each: path("r") });
  renameSync(path("s"), path("s.gz"));
  renameSync(path("r"), path("r.jsonl.gz"));
  await play({ out: path("s.gz"), each: path("r.jsonl.gz"), deals: 60 });
  expect([indicesIn(text(path("r.jsonl.gz"))), (await saved(path("s.gz"))).deals]).toEqual([upTo(60), 60]);
});

test("a saved search is compressed and resumed", async () => {
  const out = scratch()("search.gz");
  const run = () => solve(deal({ game: "carril", seed: 1 }), { optimal: true, out });
  const first = await run();
  expect(JSON.parse(expanded(out)).moves).toEqual(first.moves);
  expect(await run()).toEqual({ ...first, nodes: 0 });
});

test("a damaged one is refused, and left as it is", async () => {
  const path = scratch();
  await play({ out: path("s.gz") });
  writeFileSync(path("s.gz"), readFileSync(path("s.gz")).subarray(0, -20));
  copyFileSync(path("s.gz"), path("copy"));
  await expect(play({ out: path("s.gz") })).rejects.toThrow("cut short");
  await expect(buffer(readBytes(path("s.gz")))).rejects.toMatchObject({ code: "file" });
  expect(readFileSync(path("s.gz"))).toEqual(readFileSync(path("copy")));
});

test.skipIf(process.platform === "win32")(
  "a page and an export are compressed, and replace their like",
  async () => {
    const path = scratch();
    await play({ out: path("s") });
    const cnf = "fichas export suma --seed 1 --format cnf --out c.gz";
    const pddl = "fichas export carril --seed 1 --format pddl --out task.gz";
    expect(shell(path, `fichas report s --out r.html.gz && ${cnf} && ${cnf} && ${pddl}`).status).toBe(0);
    expect(listing(path)).toEqual(["c.gz", "r.html.gz", "s", "task.gz"]);
    const openings = ["r.html.gz", "c.gz", "task.gz/domain.pddl.gz"].map((name) => expanded(path(name))[0]);
    expect(openings).toEqual(["<", "c", ";"]);
  },
);
