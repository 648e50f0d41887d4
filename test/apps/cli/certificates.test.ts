import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { deal, deals, formatDeal } from "../../../src/index.ts";
import { check, solve } from "../../../src/node.ts";
import { fichas } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";

const HARD = deal({ game: "carril", seed: 1 });

test("the first line is what solve prints, and check's status is that of its worst file", () => {
  const path = scratch();
  const [printed] = fichas([
    ..."solve carril --seed 1 --depth 30 --json --certificate".split(" "),
    path("a.gz"),
  ]).records();
  const text = gunzipSync(readFileSync(path("a.gz"))).toString();
  expect(JSON.parse(text.slice(0, text.indexOf("\n")))).toEqual({ ...printed, certificate: 2 });
  expect(fichas(["check", "-"], text)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("accepted: no win within 30 moves"),
  });

  writeFileSync(path("deeper"), text.replace('"depth":30', '"depth":60'));
  expect(fichas(["check", path("deeper"), path("a.gz")]).status).toBe(1);
  const all = fichas(["check", "--json", path("missing"), path("deeper"), path("a.gz")]);
  expect(all.status).toBe(2);
  expect(all.records()).toMatchObject([
    { file: path("missing"), accepted: false, error: { code: "file" } },
    { file: path("deeper"), accepted: false, reason: expect.stringContaining("is for fewer moves") },
    { file: path("a.gz"), accepted: true, reason: null, claim: printed },
  ]);
});

test("several deals fill a folder, but for those whose budget runs out", async () => {
  const path = scratch();
  const lines = [...deals({ game: "carril", seed: 1, count: 8 })].map(({ position }) => formatDeal(position));
  const args = [..."solve carril - --optimal --max-nodes 2000 --json --certificate".split(" "), path("all")];
  const run = fichas(args, lines.join("\n"));
  const results = run.records();
  const certified = [...results.keys()].filter((place) => results[place].certificate === 2);
  expect(results[0]).toMatchObject({ verdict: "won", certificate: null, certificateReason: "nodes" });
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("There is no certificate") });
  expect(certified.length).toBeGreaterThan(0);
  expect(readdirSync(path("all")).sort()).toEqual(certified.map((place) => `${place}.cert`));
  for (const place of certified)
    expect(await check(path(`all/${place}.cert`))).toMatchObject({
      accepted: true,
      claim: { deal: lines[place] },
    });
});

test("a certificate replaces an earlier one, which never passes for one that is missing", async () => {
  const path = scratch();
  const certificate = path("proof.gz");
  for (const depth of [25, 30])
    expect(await solve(HARD, { depth, certificate })).toMatchObject({ certificate: 2 });
  expect(readdirSync(path(""))).toEqual(["proof.gz"]);
  expect(await solve(HARD, { optimal: true, maxNodes: 100, certificate })).toMatchObject({
    certificate: null,
  });
  expect(readdirSync(path(""))).toEqual(["proof.gz.old-1"]);
  await expect(solve(HARD, { certificate: path("no/such/folder") })).rejects.toMatchObject({ code: "file" });
});

test("a compressed file is rejected when it is cut, and refused when it is a bomb", async () => {
  const path = scratch();
  await solve(HARD, { depth: 34, certificate: path("whole.gz") });
  writeFileSync(path("cut.gz"), readFileSync(path("whole.gz")).subarray(0, -3));
  expect(await check(path("cut.gz"))).toMatchObject({
    accepted: false,
    reason: expect.stringContaining("damaged"),
  });
  writeFileSync(path("bomb.gz"), Buffer.concat(Array(5000).fill(gzipSync(Buffer.alloc(2 ** 20)))));
  await expect(check(path("bomb.gz"))).rejects.toMatchObject({
    code: "limit",
    message: expect.stringContaining("200 times"),
  });
});
