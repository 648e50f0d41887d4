import { expect, test } from "vitest";
import { advance, begin, withLine } from "../../../src/apps/web/model/match.ts";
import { colChoices, resized, rowChoices, suitChoices } from "../../../src/apps/web/model/sizes.ts";
import { fittingSizes, landmarks, parseDeal, resolveSetup } from "../../../src/browser.ts";

const EXAMPLE = parseDeal("carril", "1|0 6|5 2|0 / 3|6 . 2|5 / 6|6 5|0 4|1");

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
