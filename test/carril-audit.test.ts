import { expect, test } from "vitest";
import { deal } from "../src/index.ts";
import { loadEngine, solveOn } from "./support/engines.ts";
import { plantedEngine } from "./support/planted.ts";

const position = deal({ game: "carril", suits: 10, rows: 4, cols: 4, seed: 1 });
const PROOF = { optimal: true, disabledPruning: ["Patience", "Scouts"] };
const NARROW_KEYS = { disabledPruning: ["WideKeys", "Dive"] };

// Each slip lies where only one of the two trials goes.
const planted = await plantedEngine(
  {
    file: "assembly/carril/shortest/descent.ts",
    right: "Board.slide(BOARD, frame.hole, from);",
    wrong: "store<u8>(BOARD + from, Board.at(BOARD, frame.hole));",
  },
  {
    file: "assembly/carril/state-graph.ts",
    right: "^ Board.key(tile, hole);",
    wrong: "^ Board.key(tile, Board.key(tile, hole) & ~0x3fff0 ? hole : from);",
  },
);

test.each([
  ["an undo that leaves its tile in both cells", PROOF, /not the one that the moves left/],
  ["a move that keeps its old hash", NARROW_KEYS, /hash is not its board's/],
])("the checked build is tripped by %s", (_, trial, message) => {
  expect(solveOn(loadEngine("checked"), position, trial).verdict).toBe("won");
  expect(() => solveOn(planted, position, trial)).toThrow(message);
});
