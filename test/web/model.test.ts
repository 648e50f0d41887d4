import { expect, test } from "vitest";
import { fittingSizes, landmarks, parseDeal, resolveSetup } from "../../src/browser.ts";
import { PIPS } from "../../src/web/board/pips.ts";
import { findBlame } from "../../src/web/model/blame.ts";
import { keepingKnown } from "../../src/web/model/known.ts";
import { advance, begin, withLine } from "../../src/web/model/match.ts";
import { colChoices, resized, rowChoices, suitChoices } from "../../src/web/model/sizes.ts";

const EXAMPLE = parseDeal("carril", "1|0 6|5 2|0 / 3|6 . 2|5 / 6|6 5|0 4|1");

test("every face has its number of pips, and none touches another", () => {
  expect(PIPS).toHaveLength(19);
  for (const [face, { path, diameter }] of PIPS.entries()) {
    const pips = [...path.matchAll(/M([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
    expect(pips).toHaveLength(face);
    const distances = pips.flatMap(([x, y], at) =>
      pips.slice(0, at).map(([u, v]) => Math.hypot(x - u, y - v)),
    );
    expect(Math.min(...distances), `face ${face}`).toBeGreaterThan(diameter);
  }
});

test("landmarks point out each game's own features", () => {
  expect(landmarks(EXAMPLE)).toEqual({ exposed: [1, 3, 5, 7], hole: 4, runner: 6, goal: 2 });
  expect(landmarks(parseDeal("suma", "0|0 2|2 2|0 / . 1|1 ."))).toEqual({ exposed: [0, 4, 2], total: 4 });
});

test.each(["carril", "suma"])(
  "the sizes offered for %s are exactly those that the library accepts",
  (game) => {
    const rules = game === "suma" && { leaveOne: true };
    function fits(size) {
      try {
        return resolveSetup({ game, ...size, ...rules });
      } catch {
        return false;
      }
    }
    const grids = Array.from({ length: 32 * 32 }, (_, at) => ({ rows: 1 + (at >> 5), cols: 1 + (at & 31) }));
    for (const suits of [2, 7, 19]) {
      expect(fittingSizes(game, suits)).toEqual(grids.map((grid) => ({ suits, ...grid })).filter(fits));
    }
    for (const suits of suitChoices(game)) {
      const setup = resized(resolveSetup({ game }), "suits", suits);
      expect(setup.suits).toBe(suits);
      for (const rows of rowChoices(setup))
        expect(resized(setup, "rows", rows)).toMatchObject({ suits, rows });
      for (const cols of colChoices(setup))
        expect(resized(setup, "cols", cols)).toMatchObject({ suits, cols });
    }
  },
);

test("playing the next move of a line keeps the rest, and any other replaces it", () => {
  const match = withLine(begin(EXAMPLE), ["5|0", "6|6"]);
  expect(advance(match, "0|5")).toMatchObject({ at: 1, moves: ["5|0", "6|6"] });
  expect(advance(match, "3|6")).toMatchObject({ at: 1, moves: ["3|6"] });
});

test.each([
  ["wwwll", { lastWon: 2, firstLost: 3 }],
  ["wwwww", { lastWon: 4, firstLost: 5 }],
  ["lllll", { lastWon: -1, firstLost: 0 }],
  ["wwuwl", { lastWon: 3, firstLost: 4 }],
  ["wuull", { lastWon: 0, firstLost: 3 }],
  ["uuuuu", { lastWon: -1, firstLost: 5 }],
])("blame for the verdicts %s rests only on what is proved", async (verdicts, blame) => {
  const verdictAt = async (at) => ({ w: "won", l: "lost", u: "unknown" })[verdicts[at]];
  expect(await findBlame(verdicts.length, verdictAt, new AbortController().signal)).toEqual(blame);
});

test("a search that is stopped, or does worse, leaves the line that was known", () => {
  const stopped = { verdict: "unknown", moves: [], length: null, lowerBound: 2, optimal: false };
  const win = ["5|0", "6|6"];
  expect(keepingKnown(stopped, begin(EXAMPLE), win)).toMatchObject({
    verdict: "won",
    moves: win,
    optimal: true,
  });
  const pairs = ["1|0+2|1", "2|0+1|1"];
  const game = withLine(begin(parseDeal("suma", "0|0 2|2 2|0 / 1|0 1|1 2|1")), pairs);
  const worse = { verdict: "unknown", moves: [pairs[0]], length: 1, optimal: false };
  expect(keepingKnown(worse, game, undefined)).toMatchObject({ verdict: "unknown", moves: pairs, length: 2 });
});
