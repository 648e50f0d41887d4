import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { deal, drawFace, exportDeal, formatDeal, parseDeal, parseMoves, play } from "../../src/index.ts";

const EXAMPLE = parseDeal("carril", "1|0 6|5 2|0 / 3|6 . 2|5 / 6|6 5|0 4|1");

const sourceOf = (position, moves) => exportDeal(position, { format: "svg", moves })["picture.svg"];
const picture = (position, moves) =>
  new DOMParser().parseFromString(sourceOf(position, moves), "image/svg+xml");
const texts = (parent) => [...parent.querySelectorAll("text")].map((each) => each.textContent);

/** The tiles by their pips, in the order of their places. */
const tilesIn = (parent) =>
  [...parent.querySelectorAll('rect[width="200"][fill]')]
    .map(({ parentNode: domino }) => {
      const [x, y] = domino.parentNode.getAttribute("transform").match(/\d+/g).map(Number);
      const pips = (half) =>
        domino.querySelector(`[d*="h.01"]${half}`)?.getAttribute("d").match(/M/g).length ?? 0;
      return { order: y * 1e6 + x, name: `${pips(":not([transform])")}|${pips("[transform]")}` };
    })
    .sort((a, b) => a.order - b.order)
    .map(({ name }) => name);
const tilesOf = (position) => formatDeal(position).match(/\d+\|\d+/g);
const framesIn = (drawn) => [...drawn.querySelectorAll("svg > g > g")];

test("every face has its number of pips, and none touches another", () => {
  for (let face = 0; face < 19; face++) {
    const { path, diameter } = drawFace(face);
    const pips = [...path.matchAll(/M([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
    expect(pips).toHaveLength(face);
    const distances = pips.flatMap(([x, y], at) =>
      pips.slice(0, at).map(([u, v]) => Math.hypot(x - u, y - v)),
    );
    expect(Math.min(...distances), `face ${face}`).toBeGreaterThan(diameter);
  }
});

test.each([
  [{ game: "carril" }, false, []],
  [{ game: "carril", upright: true }, true, ["upright"]],
  [{ game: "carril", suits: 19, rows: 13, cols: 13 }, false, []],
  [{ game: "suma", columnSum: false }, true, ["no column sum"]],
  [{ game: "suma", suits: 18, rows: 19, cols: 9, leaveOne: true }, false, ["leave one"]],
])("%j has every tile in its place, in black and white, within a page", (setup, stands, rules) => {
  const position = deal({ ...setup, seed: 1 });
  const [source, drawn] = [sourceOf(position), picture(position)];
  expect(tilesIn(drawn)).toEqual(tilesOf(position));
  expect(source.includes("rotate(90)")).toBe(stands);
  expect(texts(drawn)).toEqual([...(position.suits > 10 ? tilesOf(position) : []), ...rules]);
  expect(new Set(source.match(/(?<=(?:fill|stroke)=")[^"]+/g))).toEqual(new Set(["#000", "#fff", "none"]));
  const [, width, height] = /width="([\d.]+)mm" height="([\d.]+)mm"/.exec(source);
  expect(Math.max(width / 180, height / 240)).toBeLessThanOrEqual(1);
});

test("a line of slides has a board before each move and one after the last", () => {
  const moves = ["5|0", "6|6"];
  const frames = framesIn(picture(EXAMPLE, moves));
  expect(frames.map(texts)).toEqual([["1. 5|0 up"], ["2. 6|6 right"], []]);
  expect(frames.map(tilesIn)).toEqual(
    [0, 1, 2].map((at) => tilesOf(moves.slice(0, at).reduce(play, EXAMPLE))),
  );
});

test("a long one has fewer boards, and still every move", () => {
  const drawn = picture(EXAMPLE, new Array(501).fill("5|0"));
  expect(framesIn(drawn).length).toBeLessThan(120);
  expect(parseMoves("carril", texts(drawn).join("\n"))).toHaveLength(501);
  expect(tilesIn(framesIn(drawn).at(-1))).toEqual(tilesOf(play(EXAMPLE, "5|0")));
});

test("pairs are numbered on one board", () => {
  const position = parseDeal("suma", "0|0 2|2 2|0 / 1|0 1|1 2|1");
  expect(framesIn(picture(position, ["1|0+2|1", "2|0+1|1"])).map((cell) => texts(cell).join())).toEqual([
    ...["", "", "2"],
    ...["1", "2", "1"],
  ]);
});

test("an illegal line is refused, and so is a line for a solver's format", () => {
  expect(() => sourceOf(EXAMPLE, ["6|5"])).toThrow(expect.objectContaining({ code: "illegal-move" }));
  expect(() => exportDeal(EXAMPLE, { moves: ["5|0"] })).toThrow(/Only the format svg/);
});
