import fc from "fast-check";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../../../src/apps/web/model/link.ts";
import { advance, begin, goTo } from "../../../src/apps/web/model/match.ts";
import {
  deal,
  FichasError,
  fittingSizes,
  formatDeal,
  formatLink,
  legalMoves,
  parseLink,
} from "../../../src/browser.ts";
import { runs } from "../../support/scale.ts";

const EXAMPLE = "#v=1&game=carril&upright=0&deal=106520-36xx25-665041";

const matches = fc
  .record({
    game: fc.constantFrom("carril", "suma"),
    suits: fc.integer({ min: 3, max: 19 }),
    size: fc.nat(),
    rule: fc.boolean(),
    origin: fc.record({ seed: fc.maxSafeNat(), index: fc.maxSafeNat() }, { noNullPrototype: true }),
    choices: fc.array(fc.nat()),
    undone: fc.nat(3),
  })
  .map(({ game, suits, size, rule, origin, choices, undone }) => {
    const sizes = fittingSizes(game, suits);
    const rules = game === "suma" ? { columnSum: rule, leaveOne: true } : { upright: rule };
    let match = begin(deal({ game, ...sizes[size % sizes.length], ...rules, ...origin }), origin);
    for (const choice of choices) {
      const moves = legalMoves(match.positions[match.at]);
      if (moves.length > 0) match = advance(match, moves[choice % moves.length]);
    }
    return goTo(match, match.at - undone);
  });

// These links are in people's hands: what they mean may never change.
test.each([
  [`${EXAMPLE}&moves=50-66&at=1`, { upright: false }, "1|0 6|5 2|0 / 3|6 5|0 2|5 / 6|6 . 4|1"],
  ["#v=1&game=carril&upright=1&deal=a3xx-ii0h", { suits: 19, upright: true }, "10|3 . / 18|18 0|17"],
  [
    "#v=1&game=suma&columnSum=0&leaveOne=0&deal=002220-101121&moves=1021",
    { columnSum: false },
    "0|0 2|2 2|0 / . 1|1 .",
  ],
  ["#v=1&game=suma&columnSum=1&leaveOne=1&deal=001011", { rows: 1, leaveOne: true }, "0|0 1|0 1|1 /"],
])("%s keeps its meaning", (link, setup, text) => {
  const match = readLink(link);
  expect(match.positions[match.at]).toMatchObject(setup);
  expect(formatDeal(match.positions[match.at], { rules: false })).toBe(text);
  expect(writeLink(match)).toBe(link);
});

test("any game comes back from its link, which no browser needs to escape", () => {
  fc.assert(
    fc.property(matches, (match) => {
      const link = writeLink(match);
      expect(link).toMatch(/^#[\w=&-]+\w$/);
      const summary = ({ positions, ...rest }) => JSON.stringify([positions[0], rest]);
      expect(summary(readLink(link))).toBe(summary(match));
    }),
    runs(200),
  );
});

test("a seed that does not give the deal is dropped", () => {
  expect(readLink(`${EXAMPLE}&seed=1`).origin).toBeUndefined();
});

test("the library's link is a whole address, which it reads back", () => {
  const { position } = parseLink(EXAMPLE);
  expect(formatLink(position)).toBe(`http://127.0.0.1:6612/${EXAMPLE}`);
  const link = formatLink(position, { page: "/fichas/?a=b#old", moves: ["0|5 up", "6|6"], at: 1 });
  expect(link).toBe(`/fichas/?a=b${EXAMPLE}&moves=50-66&at=1`);
  expect(parseLink(link)).toEqual({ position, moves: ["5|0", "6|6"], at: 1 });
  for (const [options, code] of [
    [{ moves: ["6|5"] }, "illegal-move"],
    [{ at: 1 }, "limit"],
    [{ seed: "1&game=suma" }, "bad-option"],
  ]) {
    expect(() => formatLink(position, options)).toThrow(expect.objectContaining({ code }));
  }
});

test("a line too long for a link keeps its position, and what was played if that fits", () => {
  const match = { ...readLink(`${EXAMPLE}&moves=50`), moves: new Array(44_001).fill("5|0") };
  match.positions[44_001] = match.positions[1];
  expect(writeLink(goTo(match, 43_000))).toBe(`${EXAMPLE}&moves=50${"-50".repeat(42_999)}`);
  expect(readLink(writeLink(goTo(match, 44_001))).positions).toEqual([match.positions[1]]);
});

test.each([
  ["#results", "link-lacks"],
  [EXAMPLE.replace("v=1", "v=2"), "link-version"],
  [EXAMPLE.replace("upright", "uprigth"), "link-unknown"],
  [EXAMPLE.replace("upright=0", "upright=yes"), "link-number"],
  [`${EXAMPLE}&upright=1`, "link-twice"],
  [`${EXAMPLE}&columnSum=1`, "foreign-rule"],
  [EXAMPLE.slice(0, -2), "link-uneven"],
  [EXAMPLE.replace("carril", "chess"), "unknown-game"],
  [`${EXAMPLE}&moves=65`, "link-illegal"],
  [`${EXAMPLE}&moves=xx`, "link-not-tiles"],
  [`${EXAMPLE}&moves=50&at=2`, "link-number"],
  [`${EXAMPLE}&seed=9007199254740992`, "link-number"],
  // Its length is looked at first, which bounds the work on any text.
  [`#${"%".repeat(2 ** 17)}`, "link-too-long"],
])("link %# is refused", (link, kind) => {
  const problem = expect.objectContaining({ kind });
  expect(() => parseLink(link)).toThrow(expect.objectContaining({ code: "bad-link", problem }));
});

test("any text gives a game or a refusal of the link", () => {
  const pieces = fc.oneof(
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom(..."- & = % %00 xx 00 ii &at= &moves= &seed= &deal= &game= __proto__".split(" ")),
  );
  const damaged = fc
    .tuple(matches.map(writeLink), fc.nat(), fc.nat(6), pieces, fc.constantFrom(1, 1, 1, 2, 40, 30_000))
    .map(([link, at, cut, piece, times]) => {
      const place = at % link.length;
      return link.slice(0, place) + piece.repeat(times) + link.slice(place + cut);
    });
  const outcomes = new Set();
  const read = fc.property(fc.oneof(fc.string({ unit: "binary" }), damaged, damaged, damaged), (text) => {
    try {
      outcomes.add(readLink(text).positions.length > 0);
    } catch (error) {
      expect(error).toBeInstanceOf(FichasError);
      expect(error.code).toBe("bad-link");
      outcomes.add(error.problem.kind);
    }
  });
  fc.assert(read, runs(600));
  expect([...outcomes]).toEqual(
    expect.arrayContaining([true, "link-lacks", "link-too-long", "link-not-tiles"]),
  );
});
