// No command destroys what it did not make.

import * as fs from "node:fs";
import { describe, expect, test } from "vitest";
import { checkWritable, readRecord, writeRecord } from "../../../src/apps/cli/benchmark/record.ts";
import { Lock } from "../../../src/node/files/lock.ts";
import { mergeStudyFiles, usingFolder, writeOutput } from "../../../src/node.ts";
import { expectRefusal, until } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";
import { blockOf, saved } from "../studies/support.ts";
import { indicesIn, listing, play, RELEASED, shell, upTo } from "./support.ts";

describe("records", () => {
  test("of an earlier shard survive, and the user is told", async () => {
    const path = scratch();
    const setup = { game: "suma", suits: 4 };
    const shard = (number) =>
      play({
        ...setup,
        deals: blockOf(setup) + 5,
        shard: `${number}/2`,
        out: path(`${number}`),
        each: path("all"),
      });
    expect(await shard(1)).toBe("");
    const first = text(path("all"));
    expect(await shard(2)).toContain("kept beside it, as all.old-1");
    expect(text(path("all.old-1")) === first).toBe(true);
    expect(text(path("all")).split("\n")).toHaveLength(7);
  });

  test("take the place of a user's file, and of no earlier copy of it", async () => {
    const path = scratch();
    fs.writeFileSync(path("a"), "newer", { mode: 0o600 });
    fs.writeFileSync(path("a.old-1"), "older");
    await play({ each: path("a") });
    expect([text(path("a.old-1")), text(path("a.old-2"))]).toEqual(["older", "newer"]);
    expect(indicesIn(text(path("a")))).toEqual(upTo(50));
    expect(fs.statSync(path("a")).mode).toBe(fs.statSync(path("a.old-2")).mode);
  });

  test("of a live run are refused to another, by any name", async () => {
    const path = scratch();
    const stop = new AbortController();
    const live = play({ each: path("a"), deals: 1e12, suits: 4, signal: stop.signal });
    await until(() => fs.existsSync(path("a")));
    fs.symlinkSync("a", path("link"));
    for (const each of [path("a"), path("link")]) {
      await expect(play({ each })).rejects.toMatchObject({
        code: "file-in-use",
        problem: { pid: process.pid },
      });
    }
    stop.abort();
    await live;
    expect(listing(path)).toEqual(["a", "link"]);
  });

  test("past the last save are kept, unless a killed run of that study left them", async () => {
    const path = scratch();
    const files = { out: path("s.json"), each: path("s.csv") };
    await play(files);
    fs.appendFileSync(files.each, "my remark\n");
    expect(await play({ ...files, deals: 60 })).toContain("as s.csv.old-1");
    expect(text(path("s.csv.old-1"))).toBe("my remark\n");
    expect(indicesIn(text(files.each))).toEqual(upTo(60));
  });

  test("leave a hard-linked backup as it was", async () => {
    const path = scratch();
    const files = { out: path("s.json"), each: path("s.csv") };
    await play(files);
    fs.linkSync(files.each, path("backup"));
    await play({ ...files, deals: 60 });
    expect([path("backup"), files.each].map((name) => indicesIn(text(name)))).toEqual([upTo(50), upTo(60)]);
  });
});

describe.skipIf(process.platform === "win32")("redirected output", () => {
  test.each(["/dev/stdout >> log", "log >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"])(
    "--each %s appends",
    (tail) => {
      const path = scratch();
      fs.writeFileSync(path("log"), "earlier\n");
      expect(shell(path, `S --deals 50 --each ${tail}`).status).toBe(0);
      expect(text(path("log"))).toMatch(/^earlier\nindex,/);
      expect([indicesIn(text(path("log"))), listing(path)]).toEqual([upTo(50), ["log"]]);
    },
  );

  test.each(["> out.csv", "--out s.json | cat > out.csv"])(
    "--each /dev/stdout %s has the summary last",
    (tail) => {
      const path = scratch();
      expect(shell(path, `S --deals 20k --json --each /dev/stdout ${tail}`).status).toBe(0);
      const written = text(path("out.csv"));
      expect(indicesIn(written)).toEqual(upTo(20_000));
      expect(JSON.parse(written.trimEnd().split("\n").at(-1)).deals).toBe(20_000);
    },
  );

  test.each(["--out s.json", "--each /dev/stdout"])(
    "%s >> s.json leaves a study file whole",
    async (flag) => {
      const path = scratch();
      await play({ out: path("s.json") });
      const before = text(path("s.json"));
      expectRefusal(shell(path, `S ${flag} >> s.json`), /output goes there too|is a study file/);
      expect(text(path("s.json"))).toBe(before);
    },
  );
});

describe("locks and drafts", () => {
  test.each(["GEM\n  specs:\n", "", '{"pid":1}'])(
    "a user's own, holding %j, are left alone",
    async (content) => {
      const path = scratch();
      for (const name of ["Gemfile.lock", "Gemfile.draft"]) fs.writeFileSync(path(name), content);
      fs.utimesSync(path("Gemfile.lock"), 0, 0);
      const out = path("Gemfile");
      const lock = await Lock.take(out, "Gemfile");
      await expect(play({ out })).rejects.toMatchObject({ code: "file-in-use" });
      await lock.release();
      await play({ out });
      await mergeStudyFiles([out], { out });
      expect(listing(path)).toEqual(["Gemfile", "Gemfile.draft", "Gemfile.lock"]);
      expect([text(path("Gemfile.lock")), text(path("Gemfile.draft"))]).toEqual([content, content]);
    },
  );

  test("a dead run's lock is cleared, with its draft", async () => {
    const path = scratch();
    // As the first release wrote it.
    fs.writeFileSync(path("s.lock"), '{"pid":7,"host":"far","place":"far","born":"1","run":"0a-1b"}');
    fs.utimesSync(path("s.lock"), 0, 0);
    fs.writeFileSync(path(".fichas-0a-1b.draft"), "half a save");
    await play({ out: path("s") });
    expect(listing(path)).toEqual(["s"]);
  });
});

describe("links", () => {
  test.each([
    ["a symbolic link", fs.symlinkSync, true],
    ["a dangling link", fs.symlinkSync, false],
    ["a hard link", fs.linkSync, true],
  ])("--out and --each as one file, through %s, are refused", async (_, link, exists) => {
    const path = scratch();
    if (exists) await play({ out: path("a") });
    link(path("a"), path("b"));
    const before = [listing(path), exists && text(path("a"))];
    for (const [out, each] of [
      ["a", "b"],
      ["b", "a"],
    ]) {
      await expect(play({ out: path(out), each: path(each) })).rejects.toMatchObject({
        code: "bad-option",
        problem: { kind: "same-file" },
      });
    }
    expect([listing(path), exists && text(path("a"))]).toEqual(before);
  });

  test("dangling ones are followed", async () => {
    const path = scratch();
    fs.mkdirSync(path("far/deep"), { recursive: true });
    fs.symlinkSync("far/deep", path("near"));
    for (const name of ["study", "records", "page"]) fs.symlinkSync(`../${name}`, path(`near/${name}`));
    await play({ out: path("near/study"), each: path("near/records") });
    await writeOutput(path("near/page"), "text", {});
    expect(fs.readdirSync(path("far")).sort()).toEqual(["deep", "page", "records", "study"]);
    expect(fs.lstatSync(path("near/study")).isSymbolicLink()).toBe(true);
    expect(await saved(path("far/study"))).toMatchObject({ deals: 50 });
  });
});

describe("a page or a benchmark", () => {
  test.skipIf(process.platform === "win32")(
    "a page keeps a user's file, and replaces an earlier page",
    () => {
      const path = scratch();
      fs.writeFileSync(path("r.html"), "<!doctype html><title>Mine</title>");
      const report = 'fichas report "$RELEASED/suma.json" --out r.html';
      const { status, stderr } = shell(path, `${report} && ${report}`);
      expect([status, stderr.match(/r\.html\.old-\d/g)]).toEqual([0, ["r.html.old-1"]]);
      expect(listing(path)).toEqual(["r.html", "r.html.old-1"]);
      expect(text(path("r.html.old-1"))).toContain("Mine");
    },
  );

  test.skipIf(process.platform === "win32").each([
    ["records", "it is a file of records"],
    ["input", "already uses that file, as s"],
    ["x.SVG", "promises SVG"],
  ])("report --out %s is refused", async (name, why) => {
    const path = scratch();
    await play({ out: path("s"), each: path("records") });
    fs.linkSync(path("s"), path("input"));
    const held = () => listing(path).map((each) => [each, text(path(each))]);
    const before = held();
    expectRefusal(shell(path, `fichas report s --out ${name}`), why);
    expect(held()).toEqual(before);
  });

  test("a benchmark replaces only a benchmark, and its check makes no file", async () => {
    const path = scratch();
    const record = { ...(await readRecord(`${RELEASED}bench.json`)), signature: 1 };
    fs.writeFileSync(path("earlier"), text(`${RELEASED}bench.json`));
    fs.writeFileSync(path("mine"), "{}");
    const notes = [];
    for (const name of ["earlier", "mine", "mine"])
      await writeRecord(path(name), record, (note) => notes.push(note));
    await checkWritable(path("new"));
    expect(listing(path)).toEqual(["earlier", "mine", "mine.old-1"]);
    expect([await readRecord(path("earlier")), text(path("mine.old-1")), notes.length]).toEqual([
      record,
      "{}",
      1,
    ]);
    await play({ each: path("r.jsonl") });
    await expect(checkWritable(path("r.jsonl"))).rejects.toMatchObject({
      problem: { reason: "holds-records" },
    });
  });
});

test("an output that fails midway leaves nothing, not even the folder made for it", async () => {
  const path = scratch();
  function* pieces() {
    yield "a start";
    throw new Error("no more");
  }
  const write = (content) => usingFolder(path("folder"), () => writeOutput(path("folder/0"), content, {}));
  await expect(write(pieces())).rejects.toThrow("no more");
  expect(listing(path)).toEqual([]);
  await write(["a", Buffer.from("b")]);
  await expect(write(pieces())).rejects.toThrow("no more");
  expect([fs.readdirSync(path("folder")), text(path("folder/0"))]).toEqual([["0"], "ab"]);
});
