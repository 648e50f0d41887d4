import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, deal, formatDeal, isWon, legalMoves, play, solve, verify } from "../../src/index.ts";
import { findBlame } from "../../src/solver/analysis/blame.ts";
import { ENDLESS, watchedLibrary } from "../support/platforms.ts";
import { FORKED, smallCarril, smallSuma } from "../support/positions.ts";
import { truthOf } from "../support/reference.ts";

const small = fc.oneof(
  smallCarril.filter(({ rows, cols }) => rows * cols <= 8),
  smallSuma.filter(({ suits }) => suits <= 7),
);
const SPOILT = {
  position: deal({ game: "carril", seed: 3 }),
  moves: "6|3 2|0 0|5 5|4 2|0 2|0 2|0 6|3 6|3 6|3 5|2 1|2 2|4 2|6".split(" "),
};

function wanderings(position, choices) {
  const [positions, moves] = [[position], []];
  for (const choice of choices) {
    const legal = legalMoves(positions.at(-1));
    if (legal.length === 0) break;
    moves.push(legal[choice % legal.length]);
    positions.push(play(positions.at(-1), moves.at(-1)));
  }
  return { positions, moves };
}

test("each move has the value that a plain search gives, and a line that begins with it", async () => {
  const seen = new Set();
  const holds = async (position, optimal) => {
    const { choices, ...own } = await analyse(position, { optimal, workers: 1 });
    expect(own).toMatchObject(optimal ? truthOf(position) : { verdict: truthOf(position).verdict });
    expect(choices.map(({ move }) => move)).toEqual(legalMoves(position));
    for (const { move, verdict, length, line, ...choice } of choices) {
      const truth = truthOf(play(position, move));
      expect(verdict).toBe(truth.verdict);
      if (optimal)
        expect([length, choice.optimal]).toEqual(
          truth.length === null ? [null, false] : [truth.length + 1, true],
        );
      if (choice.optimal) expect(length).toBe(truth.length + 1);
      if (length !== null)
        expect([line[0], verify(position, line)]).toMatchObject([
          move,
          { length, status: verdict === "won" ? "won" : "unfinished" },
        ]);
      seen.add(`${position.game} ${own.verdict} ${verdict}`);
    }
  };
  await fc.assert(fc.asyncProperty(small, fc.boolean(), holds), {
    numRuns: 120,
    seed: 1,
    examples: [[FORKED, true]],
  });
  expect(seen.size).toBe(6);
});

test("under any budget and depth, all that is said of a played line is true", async () => {
  const outcomes = { blamed: 0, byDepth: 0, unknown: 0 };
  const holds = async (start, choices, maxNodes, spare, optimal) => {
    const { positions, moves } = wanderings(start, choices);
    const depth =
      start.game === "carril" && spare !== null ? (truthOf(start).length ?? 9) + spare : undefined;
    const truthAt = (position, made) =>
      made > depth ? "lost" : truthOf(position, Infinity, (depth ?? Infinity) - made).verdict;
    const truths = positions.map(truthAt);
    const firstLost = truths.indexOf("lost");
    const found = await analyse(start, { moves, maxNodes, depth, optimal, workers: 1 });
    const allowed = (truth) => (maxNodes ? [truth, "unknown"] : [truth]);
    expect(found).toMatchObject({
      deal: formatDeal(positions.at(-1), { rules: false }),
      played: moves.length,
    });
    expect(allowed(truths.at(-1))).toContain(found.verdict);
    for (const { move, verdict, reason } of found.choices) {
      expect(allowed(truthAt(play(positions.at(-1), move), moves.length + 1))).toContain(verdict);
      if (verdict === "unknown") expect(reason).toBe("nodes");
    }
    expect([firstLost > 0 ? firstLost : null, ...(maxNodes ? [null] : [])]).toContain(found.losingMove);
    if (found.lastWon !== null) expect(truths[found.lastWon]).toBe("won");
    if (found.firstLost !== null) expect([truths[found.firstLost], found.verdict]).toEqual(["lost", "lost"]);
    if (found.losingMove) outcomes[depth === undefined ? "blamed" : "byDepth"]++;
    if (found.verdict === "unknown") outcomes.unknown++;
  };
  const budgets = fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined, freq: 2 });
  const choices = fc.array(fc.nat(11), { maxLength: 14, size: "max" });
  await fc.assert(
    fc.asyncProperty(small, choices, budgets, fc.option(fc.nat(4), { freq: 2 }), fc.boolean(), holds),
    {
      numRuns: 250,
      seed: 1,
      examples: [undefined, 30].flatMap((maxNodes) =>
        [null, 2].map((spare) => [FORKED, [0, 0], maxNodes, spare, false]),
      ),
    },
  );
  expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(1);
});

test.each([
  ["wwwlll", { losingMove: 3, lastWon: 2, firstLost: 3 }],
  ["wwwwwl", { losingMove: 5, lastWon: 4, firstLost: 5 }],
  ["llllll", { losingMove: null, lastWon: null, firstLost: 0 }],
  ["wwuwll", { losingMove: 4, lastWon: 3, firstLost: 4 }],
  ["wuulll", { losingMove: null, lastWon: 0, firstLost: 3 }],
  ["wwluuu", { losingMove: 2, lastWon: 1, firstLost: 2 }],
  ["wwwwwu", { losingMove: null, lastWon: 4, firstLost: null }],
  ["uuuuul", { losingMove: null, lastWon: null, firstLost: 5 }],
  ["uuuuuw", { losingMove: null, lastWon: 5, firstLost: null }],
])("blame for the verdicts %s rests only on what is proved", async (verdicts, blame) => {
  const verdictAt = (at) => ({ w: "won", l: "lost", u: "unknown" })[verdicts[at]];
  expect(await findBlame(5, verdictAt(5), async (at) => verdictAt(at))).toEqual(blame);
});

test("a long line of undecided positions costs only a few searches", async () => {
  let searches = 0;
  await findBlame(10_000, "unknown", async () => {
    searches++;
    return "unknown";
  });
  expect(searches).toBeLessThan(20);
});

test("workers change nothing", async () => {
  const options = { moves: SPOILT.moves.slice(0, 12), optimal: true };
  const here = await analyse(SPOILT.position, { ...options, workers: 1 });
  expect(await watchedLibrary().analyse(SPOILT.position, { ...options, workers: 2 })).toEqual(here);
  expect(here).toMatchObject({
    verdict: "won",
    losingMove: null,
    length: (await solve(options.moves.reduce(play, SPOILT.position), { optimal: true })).length,
  });
});

test("a line that is not proved best says so, a cancel is unknown, and a won game has no choice", async () => {
  const { choices, ...own } = await analyse(ENDLESS, { optimal: true, maxNodes: 20_000, workers: 1 });
  for (const each of [own, ...choices])
    expect(each).toMatchObject({ verdict: "won", optimal: false, reason: "nodes" });
  const cancelled = await analyse(SPOILT.position, { moves: SPOILT.moves, signal: AbortSignal.abort() });
  expect(cancelled).toMatchObject({ verdict: "unknown", reason: "cancelled", losingMove: null });
  const { moves } = await solve(SPOILT.position);
  expect(isWon(moves.reduce(play, SPOILT.position))).toBe(true);
  expect(await analyse(SPOILT.position, { moves })).toMatchObject({
    verdict: "won",
    length: 0,
    choices: [],
    losingMove: null,
  });
});

test("an illegal move is refused by its number", async () => {
  await expect(analyse(SPOILT.position, { moves: ["6|3", "6|6"] })).rejects.toMatchObject({
    code: "illegal-move",
    message: expect.stringMatching(/^Move 2, 6\|6, is illegal/),
    problem: { place: { move: 2 } },
  });
});
