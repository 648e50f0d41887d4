import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  deal,
  describeMove,
  formatDeal,
  isWon,
  legalMoves,
  parseDeal,
  play,
  verify,
} from "../../src/index.ts";
import { smallCarril } from "../support/positions.ts";
import { carrilSuccessors } from "../support/reference.ts";

function perft(position, depth) {
  if (depth === 0) return 1;
  return legalMoves(position).reduce((sum, move) => sum + perft(play(position, move), depth - 1), 0);
}

describe("Carril", () => {
  const flat = parseDeal("carril", "1|0 6|5 2|0 / 3|6 . 2|5 / 6|6 5|0 4|1");
  const upright = parseDeal("carril", "1|0 6|5 2|0 / 6|3 . 5|2 / 6|6 0|5 4|1", { upright: true });

  test("the original's worked example", () => {
    expect(legalMoves(flat).map((move) => describeMove(flat, move))).toEqual(["3|6 right", "5|0 up"]);
    expect(verify(flat, ["6|5"]).illegal).toEqual({
      number: 1,
      move: "6|5",
      code: "clash",
      halves: [0, 1],
      reason: "6|5 may not go down: its 6 would touch the 6 of 3|6",
      cells: [1, 3],
      face: 6,
    });
    expect(() => play(flat, "2|5")).toThrow("2|5 may not go left: its 5 would touch the 5 of 6|5");
  });

  test("the same example with upright tiles", () => {
    expect(legalMoves(upright).map((move) => describeMove(upright, move))).toEqual(["6|3 right", "0|5 up"]);
    expect(() => play(upright, "6|5")).toThrow("its 6 would touch the 6 of 6|3");
    expect(() => play(upright, "5|2")).toThrow("its 5 would touch the 5 of 6|5");
  });

  test("a move makes a new frozen position, and may name its faces in either order", () => {
    const next = play(flat, "0|5");
    expect(formatDeal(next)).toBe("1|0 6|5 2|0 / 3|6 5|0 2|5 / 6|6 . 4|1");
    expect(flat.cells[4]).toBeNull();
    expect([next, next.cells, next.cells[0]].every(Object.isFrozen)).toBe(true);
  });

  test("the moves are those of an independent generator", () => {
    const agrees = (position) => {
      const successors = legalMoves(position).map((move) => String(play(position, move).cells));
      const expected = isWon(position) ? [] : carrilSuccessors(position, position.cells).map(String);
      expect(successors.sort()).toEqual(expected.sort());
    };
    fc.assert(fc.property(smallCarril, agrees), { seed: 1, numRuns: 1000 });
  });

  test("verify tells a win from an unfinished line and from a move too many", () => {
    const position = parseDeal("carril", "1|0 . / 2|0 3|3");
    expect(verify(position, [])).toMatchObject({ status: "unfinished", length: 0 });
    expect(verify(position, ["3|3"])).toMatchObject({ status: "won", length: 1, final: "1|0 3|3 / 2|0 ." });
    expect(verify(position, ["3|3", "2|0"]).illegal).toMatchObject({
      number: 2,
      reason: "the game is already won",
    });
    expect(verify(position, ["2|0"]).illegal.reason).toBe("2|0 is not next to the hole");
    expect(verify(position, ["3|1"]).illegal.reason).toBe("3|1 is not on the board");
  });
});

test("a line of hundreds of thousands of moves replays", () => {
  const shuttle = Array(200_000).fill("1|0");
  const position = parseDeal("carril", "1|0 . / 4|4 2|3");
  expect(verify(position, shuttle)).toMatchObject({
    status: "unfinished",
    length: 200_000,
    final: formatDeal(position),
  });
});

describe("Suma", () => {
  const text = "0|0 2|1 2|2 / 2|0 1|0 1|1";

  test("feet pair with each other, and under column sum with the tile above", () => {
    expect(legalMoves(parseDeal("suma", text))).toEqual(["2|0+1|1", "1|0+2|1"]);
    expect(legalMoves(parseDeal("suma", text, { columnSum: false }))).toEqual(["2|0+1|1"]);
    expect(verify(parseDeal("suma", text), ["1|2+0|1", "1|1+2|0", "0|0+2|2"]).status).toBe("won");
  });

  test.each([
    ["2|0+1|0", true, "2|0 and 1|0 total 3, not 4"],
    ["0|0+2|2", true, "0|0 is not the foot of its column"],
    ["1|0+2|1", false, "2|1 is not the foot of its column, and column sum is off"],
    ["1|1+1|1", true, "a tile cannot pair with itself"],
  ])("%s is illegal", (move, columnSum, reason) => {
    expect(verify(parseDeal("suma", text, { columnSum }), [move]).illegal.reason).toBe(reason);
  });

  test("leave one wins with a single tile left", () => {
    const position = parseDeal("suma", "0|0 1|0 1|1 /", { leaveOne: true });
    expect(isWon(position)).toBe(false);
    expect(isWon(play(position, "0|0+1|1"))).toBe(true);
  });
});

test.each(["", "5", "5|0+", "5|0+1|0", 7, null])("%j is no Carril move", (move) => {
  const position = deal({ game: "carril", seed: 1 });
  expect(() => play(position, move)).toThrow(expect.objectContaining({ code: "bad-move" }));
});

test("lines by length", () => {
  const counts = (options, depths) => depths.map((depth) => perft(deal({ seed: 1, ...options }), depth));
  expect({
    flat: counts({ game: "carril", suits: 10 }, [1, 2, 4, 8]),
    upright: counts({ game: "carril", suits: 10, upright: true }, [1, 2, 4, 8]),
    suma: counts({ game: "suma", index: 1 }, [1, 2, 4, 6]),
    feetOnly: counts({ game: "suma", index: 1, columnSum: false }, [1, 2, 4, 6]),
  }).toMatchInlineSnapshot(`
    {
      "feetOnly": [
        3,
        8,
        38,
        146,
      ],
      "flat": [
        2,
        5,
        29,
        801,
      ],
      "suma": [
        4,
        12,
        69,
        299,
      ],
      "upright": [
        2,
        5,
        34,
        1540,
      ],
    }
  `);
});
