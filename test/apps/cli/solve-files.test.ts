import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deals, formatDeal, parseDeal, solve } from "../../../src/index.ts";
import { expectRefusal, fichas } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";

const linesOf = (setup, count) =>
  [...deals({ seed: 2, ...setup, count })].map(({ position }) => formatDeal(position));

function twoFiles(first, second) {
  const path = scratch();
  return [first, second].map((lines, at) => {
    writeFileSync(path(`${at}.txt`), `${lines.join("\n")}\n`);
    return path(`${at}.txt`);
  });
}

test.each([
  ["suma", { rows: 7 }, { columnSum: false }],
  ["carril", { suits: 12, rows: 3 }, { upright: true }],
])(
  "--json on several files of %s is the library's results, each with its place and id",
  async (game, size, rules) => {
    const plain = [...linesOf({ game }, 30), ...linesOf({ game, ...size }, 5)];
    const ids = ['a"\\\n\u009b', 0];
    const named = ids.map((id) => JSON.stringify({ id, deal: plain.at(-1), ...rules }));
    const files = twoFiles(plain, [named[0], '{"id": "broken", "deal": "1|1 / 1|1"}', named[1]]);
    const { status, stdout, records } = fichas(["solve", game, ...files, "--json"]);
    const expected = async (line, origin) => ({ ...(await solve(parseDeal(game, line))), ...origin });
    expect(records()).toEqual([
      ...(await Promise.all(plain.map((line, at) => expected(line, { file: files[0], line: at + 1 })))),
      await expected(named[0], { file: files[1], line: 1, id: ids[0] }),
      {
        file: files[1],
        line: 2,
        id: "broken",
        error: { code: "bad-deal", message: expect.stringContaining("1.txt") },
      },
      await expected(named[1], { file: files[1], line: 3, id: 0 }),
    ]);
    expect(stdout).not.toContain("\u009b");
    expect(status).toBe(2);
  },
);

test("--csv has a row for each deal and bad line, and ids stay text there and in a terminal", async () => {
  const [deal] = linesOf({ game: "suma", suits: 3, rows: 1 }, 1);
  const input = [JSON.stringify({ id: "=1+1,\x1b[31m", deal }), "1|1 / 1|1"].join("\n");
  const { moves, nodes } = await solve(parseDeal("suma", deal));
  const [header, row, bad, end] = fichas("solve suma - --csv", input).stdout.split("\n");
  expect(header).toMatch(
    /^file,line,id,seed,index,verdict,length,optimal,lowerBound,nodes,proof,reason,deal,moves,error,/,
  );
  expect(row).toContain(`,1,"'=1+1,\\u001b[31m",,,won,3,true,,${nodes},,,${deal},${moves.join(" ")},,`);
  expect(bad).toMatch(/^,2,{13}"standard input: line/);
  expect(end).toBe("");
  expect(fichas("solve suma -", input).stdout).toContain('line 1, id "=1+1,\\u001b[31m"');
});

test("a missing file is refused before any deal is solved", () => {
  const [file] = twoFiles(linesOf({ game: "suma" }, 1), []);
  expectRefusal(fichas(["solve", "suma", file, "nowhere.txt"]), /Cannot read nowhere.txt/);
});
