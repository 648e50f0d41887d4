import { describe, expect, test } from "vitest";
import { deal, formatDeal, parseDeal, solve, study, verify } from "../../../src/index.ts";
import { fichas } from "../../support/command.ts";

const EXAMPLE = "1|0 6|5 2|0\n3|6 . 2|5\n6|6 5|0 4|1\n";

async function firstIndex(setup, isWanted, options = {}) {
  for (let index = 0; index < 5000; index++) {
    const result = await solve(deal({ ...setup, seed: 1, index }), options);
    if (isWanted(result)) return { index, result };
  }
  throw new Error("no such deal");
}

describe("deal", () => {
  test("prints the library's deals, and shows the seed that it draws", () => {
    const { stdout, stderr } = fichas("deal suma --index 1e3 --count 3");
    const seed = Number(/--seed (\d+)/.exec(stderr)[1]);
    const expected = [1000, 1001, 1002].map(
      (index) => `${formatDeal(deal({ game: "suma", seed, index }))}\n`,
    );
    expect(stdout).toBe(expected.join(""));
  });

  test("--winnable keeps the indices, and its JSON can be solved", async () => {
    const printed = fichas("deal suma --no-column-sum --seed 1 --count 3 --winnable --json");
    const { index } = await firstIndex(
      { game: "suma", columnSum: false },
      ({ verdict }) => verdict === "won",
    );
    expect(printed.records()[0]).toMatchObject({ suits: 7, rows: 4, cols: 7, seed: 1, index });
    const solved = fichas("solve suma - --json", printed.stdout).records();
    expect(solved).toMatchObject([1, 2, 3].map((line) => ({ line, verdict: "won", columnSum: false })));
  });

  test("--difficulty prints the deals of that grade, and refuses one that cannot be", () => {
    const records = fichas("deal suma --seed 1 --count 2 --difficulty hard --json").records();
    expect(records).toMatchObject([6, 8].map((index) => ({ index, difficulty: "hard" })));
    const { status, stderr } = fichas("deal suma --rows 1 --difficulty hard");
    expect([status, stderr]).toEqual([2, expect.stringContaining("is easy")]);
  });

  test("--winnable says when it finds nothing, and gives up at its timeout", () => {
    const { status, stdout, stderr } = fichas("deal suma --cols 1 --winnable --workers 1 --timeout 0.2");
    expect(stderr).toMatch(/The time ran out with 0 of 1 winnable deal found, in [\d,]+ tried/);
    expect([status, stdout]).toEqual([1, ""]);
  });

  test.each(["carril", "carril --upright", "suma --suits 16"])("--pretty boards read back: %s", (setup) => {
    const boards = fichas(`deal ${setup} --seed 5 --count 2 --pretty`).stdout;
    const read = fichas(`solve ${setup} - --json --max-nodes 1`, boards).records();
    expect(read.map((each) => `${each.upright ? "upright: " : ""}${each.deal}\n`).join("")).toBe(
      fichas(`deal ${setup} --seed 5 --count 2`).stdout,
    );
  });
});

describe("solve", () => {
  test.each(["carril", "suma"])("all that it prints for %s can be given to verify", async (game) => {
    const { index, result } = await firstIndex({ game }, ({ verdict }) => verdict === "won");
    const { stdout, stderr, status } = fichas(`solve ${game} --seed 1 --index ${index} --steps`);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toContain(`Won in ${result.length} moves.`);
    expect(stdout.match(/^\d+\. /gm)).toHaveLength(result.length);
    const check = fichas(["verify", game, "-", "--json", "--moves", stdout], stdout);
    expect(check.records()).toMatchObject([{ status: "won", length: result.length, deal: result.deal }]);
    expect(check.status).toBe(0);
  });

  test.each([
    ["solve carril --upright", { upright: true }],
    ["solve suma --suits 5 --leave-one --no-column-sum", { leaveOne: true, columnSum: false }],
    ["deal suma --pretty --no-column-sum", { leaveOne: false, columnSum: false }],
  ])("what %s prints is read back under its rules", (command, rules) => {
    const printed = fichas(`${command} --seed 1`).stdout;
    expect(fichas(`solve ${command.split(" ")[1]} - --json`, printed).records()).toMatchObject([rules]);
  });

  test("--json is the library's result, with the deal's origin", async () => {
    const expected = await solve(deal({ game: "carril", upright: true, seed: 3, index: 2 }), {
      optimal: true,
    });
    const [record] = fichas("solve carril --upright --seed 3 --index 2 --optimal --json").records();
    expect(record).toEqual({ ...expected, seed: 3, index: 2 });
  });

  test("names and marks the tiles that jam a board", async () => {
    const { index, result } = await firstIndex({ game: "carril" }, ({ jam }) => jam?.length > 1);
    const { stdout } = fichas(`solve carril --seed 1 --index ${index}`);
    const marked = [...stdout.matchAll(/┃ (\d) │ (\d) ┃/g)].map(([, a, b]) => `${a}|${b}`);
    expect(marked.sort()).toEqual([...result.jam].sort());
    for (const tile of result.jam) expect(stdout.split("Proof by projection")[1]).toContain(tile);
  });

  test("claims no more than it has proved", () => {
    const shallow = fichas("solve carril carril-plain.txt --depth 1.2x").stdout;
    expect(shallow).toContain("No winning line of at most 18 moves exists.");
    const hasty = fichas("solve carril --seed 1 --max-nodes 5");
    expect(hasty.stdout).toMatch(/Unknown.*--max-nodes 50/s);
    expect(shallow + hasty.stdout).not.toMatch(/lost/i);
    expect(hasty.status).toBe(0);
  });

  test("keeps a file's order, with its bad lines in place", () => {
    const lines = Array.from({ length: 3000 }, (_, index) =>
      index % 7 === 3 || (index > 900 && index < 2100)
        ? "6|6 oops"
        : formatDeal(deal({ game: "suma", seed: 1, index })),
    );
    const { records, status, stderr } = fichas("solve suma - --json --workers 2", lines.join("\n"));
    expect(records().map((each) => [each.line, each.deal ?? each.error.code])).toEqual(
      lines.map((line, at) => [at + 1, line.includes("oops") ? "bad-deal" : line]),
    );
    expect(stderr).toContain('standard input: line 4, cell 2: "oops" is not a tile');
    expect(status).toBe(2);
  });
});

describe("verify", () => {
  test("names the first illegal move and its reason", () => {
    const { stdout, status } = fichas(["verify", "carril", "-", "--moves", "5-6"], EXAMPLE);
    expect(stdout).toContain("Move 1, 5|6, is illegal: 6|5 may not go down: its 6 would touch the 6 of 3|6.");
    expect(stdout).toContain("Legal moves here: 3|6, 5|0");
    expect(status).toBe(1);
  });

  test("names a move whose direction is wrong", () => {
    const { records, status } = fichas(
      ["verify", "carril", "-", "--json", "--moves", "3|6 right, 6|6 down"],
      EXAMPLE,
    );
    const reason = "6|6 cannot go down: its way into the hole is up";
    expect(records()).toMatchObject([
      { status: "illegal", illegal: { number: 2, code: "wrong-way", reason } },
    ]);
    expect(status).toBe(1);
  });

  test("tells an unfinished line", () => {
    const { records, status } = fichas(["verify", "carril", "-", "--json", "--moves", "5|0 up"], EXAMPLE);
    expect(records()).toEqual([
      { ...verify(parseDeal("carril", EXAMPLE), ["5|0"]), status: "unfinished", line: 1 },
    ]);
    expect(status).toBe(1);
  });
});

describe("study", () => {
  test("--json is the library's result", async () => {
    const { seconds: _, ...expected } = await study({
      game: "carril",
      seed: 2,
      deals: 100,
      depth: [30, "none"],
      confidence: 0.99,
      workers: 1,
    });
    const printed = fichas("study carril --seed 2 --deals 0.1k --depth 30,none --confidence 99% --json");
    expect(printed.records()).toMatchObject([expected]);
    expect(printed.stderr).toBe("");
  });

  test("gives a command that takes up an unknown deal", () => {
    const { stdout } = fichas("study carril --rows 3 --cols 5 --upright --seed 2 --deals 40 --max-nodes 50");
    const index = Number(/indices: (\d+)/.exec(stdout)[1]);
    const [record] = fichas(`${/fichas (solve .*)/.exec(stdout)[1]} --json`).records();
    expect(record).toMatchObject({ rows: 3, cols: 5, upright: true, seed: 2, index, maxNodes: 500 });
  });

  test("--optimal charts the lengths and names the longest deal", async () => {
    const { longest } = await study({
      game: "carril",
      rows: 3,
      cols: 4,
      seed: 1,
      deals: 200,
      optimal: true,
      workers: 1,
    });
    const { stdout } = fichas("study carril --rows 3 --cols 4 --seed 1 --deals 200 --optimal");
    expect(stdout).toMatch(/Shortest winning lines.*█.*Win rate within each depth.*┤.*█/s);
    expect(stdout).toContain(`--seed 1 --index ${longest[0].index} --optimal`);
  });

  test("warns when the time runs out", () => {
    const { stdout, status } = fichas("study suma --deals 1e12 --timeout 0.2 --workers 1");
    expect(stdout).toMatch(/Incomplete: the time ran out after [\d,]+ of 1,000,000,000,000 deals/);
    expect(status).toBe(0);
  });
});

test.each([
  ["", /Usage: fichas/],
  ["slove suma", /Did you mean solve/],
  ["solve chess", /carril or suma/],
  ["solve suma --optimum", /Did you mean --optimal/],
  ["solve suma --upright", /rule of Carril/],
  ["solve suma --depth 30", /depth/i],
  ["solve suma nowhere.txt", /Cannot read nowhere.txt: there is no such file/],
  ["solve suma .", /it is a folder/],
  ["solve carril carril-dates.csv", /carril-dates.csv: line 2, cell 2: .*date/],
  ["solve carril carril-plain.txt --suits 8", /has 7 suits, not 8/],
  ["solve carril carril-plain.txt --seed 1", /either a file or --seed/],
  ["verify carril --moves 5|0", /Name the deal/],
  ["verify carril carril-plain.txt --moves oops", /"oops" is not a tile/],
  ["deal suma --count 1,000", /like 7, 1000000/],
  ["study suma --deals 1.000", /like 7, 1000000/],
  ["deal carril --depth 30", /need --winnable/],
  ["deal carril --winnable --depth 20", /at least 21 moves/],
  ["study suma --suits 9", /leave.one/i],
])("fichas %s is refused with its cause", (args, cause) => {
  const { status, stdout, stderr } = fichas(args);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n +at /);
  expect([status, stdout]).toEqual([2, ""]);
});

test.each(["--help", "help deal", "solve --help", "verify -h", "study --help"])(
  "fichas %s has examples",
  (args) => {
    const { status, stdout } = fichas(args);
    expect(stdout).toMatch(/Examples:\n.*\n {2}fichas /);
    expect(status).toBe(0);
  },
);
