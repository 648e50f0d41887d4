import { expect, test } from "vitest";
import { deal } from "../../src/index.ts";
import { loadEngine, solveOn } from "../support/engines.ts";
import { plantedEngine } from "../support/planted.ts";

const dealsOf = (suits, rows, cols) =>
  Array.from({ length: 20 }, (_, index) => deal({ game: "suma", suits, rows, cols, seed: 1, index }));

// Each slip lies in a search of its own, so one build holds them all.
const planted = await plantedEngine(
  {
    file: "assembly/carril/shortest/iteration.ts",
    right: "Board.slide(BOARD, frame.hole, from);",
    wrong: "store<u8>(BOARD + from, Board.at(BOARD, frame.hole));",
  },
  {
    file: "assembly/carril/state-graph.ts",
    right: "^ Board.key(tile, hole);",
    wrong: "^ Board.key(tile, Board.key(tile, hole) & ~0x3fff0 ? hole : from);",
  },
  {
    file: "assembly/suma/bitboard/frame.ts",
    right: "frame.onFailure = onFailure;",
    wrong: "frame.onFailure = cursor;",
  },
  {
    file: "assembly/suma/board.ts",
    right: "footOf[columnOf[tile]] = tile;",
    wrong: "",
  },
  {
    file: "assembly/suma/cdcl/trail.ts",
    right: "if (isParted(literal)) this.toggleLive(pairOf(literal));",
    wrong: "if (isParted(literal) && index > end + 1) this.toggleLive(pairOf(literal));",
  },
);

test.each([
  [
    "an undo that leaves its tile in both cells",
    { optimal: true, disabledPruning: ["Patience", "DiscrepancyProbes", "LazyTrips"] },
    /not the one that the moves left/,
  ],
  [
    "a move that keeps its old hash",
    { disabledPruning: ["WideKeys", "GreedyProbe"] },
    /hash is not its board's/,
  ],
])("in Carril, the checked build is tripped by %s", (_, trial, message) => {
  const position = deal({ game: "carril", suits: 10, rows: 4, cols: 4, seed: 1 });
  expect(solveOn(loadEngine("checked"), position, trial).verdict).toBe("won");
  expect(() => solveOn(planted, position, trial)).toThrow(message);
});

test.each([
  ["the bitboard search", dealsOf(7, 4, 7), [], /bitboard search's moves are wrong/],
  ["backjumping", dealsOf(7, 4, 7), ["Bitboard"], /foot is not its lowest tile/],
  ["clause learning", dealsOf(15, 8, 15), ["Portfolio"], /live mates are not those of the trail/],
])("in Suma, a slip in an undo of %s trips the checked build", (_, positions, disabledPruning, message) => {
  const solveAll = (engine) =>
    positions.map((position) => solveOn(engine, position, { disabledPruning }).verdict);
  expect(solveAll(loadEngine("checked"))).not.toContain("unknown");
  expect(() => solveAll(planted)).toThrow(message);
});
