import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Disagreement } from "../../bench/agreement.ts";
import { combine, isSettled, UNKNOWN } from "../../bench/instances/answer.ts";
import { pathOf, readInstances } from "../../bench/instances/files.ts";
import { formatDeal, solve } from "../../src/index.ts";
import { readDealFile } from "../../src/node.ts";
import { text } from "../support/files.ts";

// These never change: results elsewhere refer to the ids. Each digest is of so many instances from the first on.
const PINNED = {
  carril: {
    100: "8432603662e362b60481619fd00a0437360b69fd97959c7b42e66e23e1c850e4",
    110: "f24fb93615ce3ff9e460976c471c8ae742f8aa3d6c671cfa7d4c91d3a2dc929d",
  },
  suma: { 100: "a3e6fad93ae43e76d356b2306727b9cb8974fbc57e65e054011816855f0058da" },
};

describe.each(Object.entries(PINNED))("the standard instances of %s", (game, digests) => {
  const instances = readInstances(game);

  test("keep their deals and rules, which are those that the ladder chooses and that `solve` reads", async () => {
    const ids = text(pathOf(game))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id);
    const read = [];
    for await (const { position } of readDealFile(game, pathOf(game)))
      read.push([ids[read.length], position]);
    expect(read).toEqual(instances.map(({ id, position }) => [id, position]));
    const lines = read.map(([id, each]) =>
      [id, formatDeal(each, { rules: false }), each.upright, each.columnSum, each.leaveOne].join(),
    );
    const digestOf = (count) => createHash("sha256").update(lines.slice(0, count).join("\n")).digest("hex");
    const counts = [...Object.keys(digests).map(Number), lines.length];
    expect(Object.fromEntries(counts.map((count) => [count, digestOf(count)]))).toEqual(digests);
  });

  test("have lines that replay, and answers that a short search bears out", async () => {
    let settled = 0;
    for (const { position, answer } of instances) {
      const ours = await solve(position, { optimal: true, maxNodes: 20_000 });
      expect(combine(position, ours, answer, "the file")).toMatchObject({
        verdict: answer.verdict,
        length: answer.length,
      });
      settled += isSettled(position, ours);
    }
    expect(settled).toBeGreaterThan(20);
  });
});

describe("two answers", () => {
  const { position, answer: shortest } = readInstances("carril").find(({ id }) => id === "carril-011");
  const unproved = { ...shortest, optimal: false, lowerBound: 31 };
  const both = (a, b) => [() => combine(position, a, b, "b"), () => combine(position, b, a, "a")];

  test("add up to no less than either", () => {
    for (const add of both(unproved, UNKNOWN)) expect(add()).toEqual(unproved);
    for (const add of both(unproved, { ...UNKNOWN, lowerBound: shortest.length }))
      expect(add()).toEqual(shortest);
  });

  test("disagree on a verdict, a bound, a claim to be shortest, or a line that does not win", async () => {
    const { length, moves } = await solve(position);
    expect(length).toBeGreaterThan(shortest.length);
    const wrong = [
      { ...UNKNOWN, verdict: "lost" },
      { ...UNKNOWN, lowerBound: shortest.length + 2 },
      { verdict: "won", length, moves, optimal: true },
    ];
    for (const add of wrong.flatMap((each) => both(unproved, each))) expect(add).toThrow(Disagreement);
    const cut = { ...unproved, length: shortest.length - 1, moves: shortest.moves.slice(0, -1) };
    expect(both(unproved, cut)[0]).toThrow(Disagreement);
  });
});
