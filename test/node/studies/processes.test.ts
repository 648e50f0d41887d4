import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { study } from "../../../src/index.ts";
import { background, CLI, expectRefusal, fichas, until, words } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";
import { blockOf, counts, saved } from "./support.ts";

const STUDY = "study carril --rows 3 --cols 4 --max-nodes 100 --json";
const OPTIONS = { game: "carril", rows: 3, cols: 4, maxNodes: 100 };

test("a study killed with SIGKILL resumes to the counts and records of one run", async () => {
  const path = scratch();
  const files = ["--out", path("s.json"), "--each", path("s.csv")];
  const run = background(words(`${STUDY} --deals 1e12 --workers 1`, ...files));
  await until(() => existsSync(path("s.json")));
  expectRefusal(fichas(words(STUDY, ...files)), `is in use by process ${run.child.pid}`);
  await until(async () => (await saved(path("s.json"))).deals > 0);
  // Records that no save has marked.
  await until(() => statSync(path("s.csv")).size > JSON.parse(text(path("s.json"))).each.bytes);
  run.child.kill("SIGKILL");
  await run.ended;
  expect(existsSync(path("s.json.lock"))).toBe(true);

  const { seed, deals: done } = await saved(path("s.json"));
  const deals = `--deals ${done + 5001} --workers 2`;
  const resumed = fichas(words(`${STUDY} ${deals}`, ...files));
  const whole = fichas(words(`${STUDY} ${deals} --seed ${seed} --each`, path("whole.csv")));
  expect(resumed.records().map(counts)).toEqual(whole.records().map(counts));
  expect(whole.records()[0]).toMatchObject({ complete: true, deals: done + 5001 });
  expect(text(path("s.csv")) === text(path("whole.csv"))).toBe(true);
  expect(readdirSync(path("")).sort()).toEqual(["s.csv", "s.json", "whole.csv"]);
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s saves the deals so far", async (signal, status) => {
  const path = scratch();
  const [out, each] = [path("s.json"), path("s.csv")];
  const run = background(words(`${STUDY} --deals 1e12 --seed 1 --workers 2`, "--out", out, "--each", each));
  await until(() => existsSync(each) && statSync(each).size > 1000);
  run.child.kill(signal);
  const ended = await run.ended;
  const [{ deals, won, stopped }] = ended.records();
  expect([ended.status, stopped]).toEqual([status, "cancelled"]);
  expect(ended.stderr).toContain("The same command resumes it");
  expect(await saved(out)).toMatchObject({ deals, won });
  expect(text(each).split("\n")).toHaveLength(deals + 2);

  const more = JSON.parse(text(out)).studies[0].parts.at(-1).end + 777;
  const [resumed] = fichas(words(`${STUDY} --deals ${more} --out`, out)).records();
  expect(counts(resumed)).toEqual(counts(await study({ ...OPTIONS, seed: 1, deals: more })));
});

test("an extended sweep ends with the counts of one run", () => {
  const out = scratch()("s.json");
  const sweep = "study carril --rows 3 --cols 3..4 --depth 2x,none --optimal --max-nodes 200 --json";
  const [{ seed }] = fichas(words(`${sweep} --deals 333 --out`, out)).records();
  const extended = fichas(words(`${sweep} --deals 1500 --out`, out)).records();
  expect(extended.map(counts)).toEqual(fichas(`${sweep} --deals 1500 --seed ${seed}`).records().map(counts));
  expect(extended.map(({ cols, deals }) => [cols, deals]).join(" ")).toBe("3,1500 4,1500");
});

test("merged shards end with the counts of one run, and what is missing is named", async () => {
  const path = scratch();
  const all = 7 * blockOf(OPTIONS) + 1;
  const whole = counts(await study({ ...OPTIONS, seed: 5, deals: all }));
  const [one, two, three] = [1, 2, 3].map((shard) => {
    fichas(words(`${STUDY} --seed 5 --deals ${all} --shard ${shard}/3 --out`, path(`${shard}.json`)));
    return path(`${shard}.json`);
  });
  expect(fichas(["merge", three, one, two, one, "--json"]).records().map(counts)).toEqual([whole]);

  const partial = fichas(["merge", one, three, "--json", "--out", path("all.json")]);
  const { deals } = await saved(two);
  expect(partial.records()).toMatchObject([
    { complete: false, deals: all - deals, missing: [{ shard: "2/3", deals }] },
  ]);
  expect(partial.stderr).toMatch(/Missing: [\d,]+ deals of shard 2\/3/);
  expect(
    fichas(words(`${STUDY} --out`, path("all.json")))
      .records()
      .map(counts),
  ).toEqual([whole]);
});

test.skipIf(process.platform === "win32").each(["the study file", "the records"])(
  "no room for %s gives a message, and leaves the last good study file",
  async (victim) => {
    const path = scratch();
    const files = ["--out", path("s.json"), ...(victim === "the records" ? ["--each", path("s.csv")] : [])];
    const study = "study suma --seed 1 --max-nodes 1 --json --deals";
    fichas(words(study, 100, ...files));
    const before = await saved(path("s.json"));
    const args = words(study, 30_000, ...files);
    const limited = spawnSync(
      "sh",
      ["-c", 'ulimit -f 32 && exec "$@"', "sh", process.execPath, CLI, ...args],
      {
        encoding: "utf8",
      },
    );
    expect(limited.status).toBe(1);
    expect(limited.stderr).toMatch(/fichas: Cannot write .*size limit.*last good save/);
    expect(await saved(path("s.json"))).toMatchObject({ deals: 100, unknownIndices: before.unknownIndices });
    expect(readdirSync(path("")).filter((name) => /draft|lock/.test(name))).toEqual([]);

    const whole = fichas(words(study, 30_000, "--each", path("whole.csv")));
    expect(fichas(args).records().map(counts)).toEqual(whole.records().map(counts));
    if (victim === "the records") expect(text(path("s.csv")) === text(path("whole.csv"))).toBe(true);
  },
);

test("another machine's lock blocks while it beats, and not once it is dead", async () => {
  const out = scratch()("s.json");
  const lock = `${out}.lock`;
  writeFileSync(lock, JSON.stringify({ pid: 1, host: "elsewhere", place: "elsewhere" }));
  const heart = setInterval(() => utimesSync(lock, new Date(), new Date()), 50);
  const refused = await background(words("study suma --out", out)).ended.finally(() => clearInterval(heart));
  expectRefusal(refused, "in use by process 1 on elsewhere");
  utimesSync(lock, 0, 0);
  expect(fichas(words("study suma --out", out)).status).toBe(0);
});

test("a sweep prints a table or rows, and names what it skips", () => {
  const { stdout, stderr } = fichas(
    "study suma --suits 4..5,7 --rows 2 --seed 1 --precision 2% --max-nodes 5",
  );
  expect(stderr).toContain("the set does not fit the grid: 5 suits 2 rows");
  expect(stdout).toMatch(/\n +4 +2×5 +2,401 .*\n +7 +2×14 +2,401 /);
  expect(stdout).toMatch(/unknown deals, the interval is ±[\d.]+%, wider\s+than\s+the\s+±2%/);

  expect(fichas("study suma --suits 4..6 --deals 1").stderr).toContain("--leave-one: 5 suits, 6 suits.");

  const sweep = "study carril --rows 3 --cols 3,4 --depth 20,none --seed 1 --deals 50";
  const [header, ...rows] = fichas(`${sweep} --csv`)
    .stdout.trimEnd()
    .split("\n")
    .map((row) => row.split(","));
  const won = fichas(`${sweep} --json`)
    .records()
    .flatMap(({ depths }) => depths.map((each) => `${each.won}`));
  expect(rows.map((row) => row[header.indexOf("won")])).toEqual(won);
});

test.each([
  ["study suma --suits 9..7", "rising range"],
  ["study suma --suits 7..1000000000", "at most 19"],
  ["study suma --precision 0.05", "like 0.05%"],
  ["study suma --deals 1e12 --out no-such-folder/s.json", "Cannot write no-such-folder/s.json"],
  ["merge carril-plain.txt", "is not a study file"],
])("%s is refused", (args, message) => expectRefusal(fichas(args), message));

test("a study file may come on standard input, and no benchmark is written over one", () => {
  const out = scratch()("s.json");
  const made = fichas(words("study suma --json --out", out)).records();
  const before = text(out);
  expect(fichas("merge - --json", before).records()).toEqual(made);
  expectRefusal(fichas("merge -", "oops"), "standard input is not a study file");
  expectRefusal(fichas(words("bench --out", out)), "is a study file");
  expect(text(out)).toBe(before);
});

test.skipIf(process.platform === "win32")("records into a closed pipe end quietly", () => {
  const script = '"$@" study suma --deals 1e12 --workers 1 --each /dev/stdout | head -1';
  const piped = spawnSync("bash", ["-o", "pipefail", "-c", script, "bash", process.execPath, CLI], {
    encoding: "utf8",
  });
  expect(piped).toMatchObject({ status: 0, stderr: "", stdout: expect.stringMatching(/^index,/) });
});

test("a wide sweep counts what it skips, a line for each set", () => {
  const { stderr } = fichas("study carril --suits 6..7 --rows 4..9 --cols 4..9 --deals 1 --max-nodes 1");
  expect(stderr).toMatch(/\n {2}35 grids of 6 suits \(4×5 … 9×9\)\n {2}33 grids of 7 suits/);
});
