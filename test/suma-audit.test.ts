import { expect, test } from "vitest";
import { deal } from "../src/index.ts";
import { loadEngine, solveOn } from "./support/engines.ts";
import { plantedEngine } from "./support/planted.ts";

const dealsOf = (suits, rows, cols) =>
  Array.from({ length: 20 }, (_, index) => deal({ game: "suma", suits, rows, cols, seed: 1, index }));

// Each slip lies in a search of its own.
const planted = await plantedEngine(
  {
    file: "assembly/suma/branch.ts",
    right: "this.moves = others;",
    wrong: "this.moves = moves;",
  },
  {
    file: "assembly/suma/board.ts",
    right: "footOf[columnOf[tile]] = tile;",
    wrong: "",
  },
  {
    file: "assembly/suma/pairing/trail.ts",
    right: "if (isParted(literal)) this.toggleLive(pairOf(literal));",
    wrong: "if (isParted(literal) && index > end + 1) this.toggleLive(pairOf(literal));",
  },
);

test.each([
  ["the sprint", dealsOf(7, 4, 7), [], /sprint's moves are wrong/],
  ["the descent", dealsOf(7, 4, 7), ["Sprint"], /foot is not its lowest tile/],
  ["the pairing search", dealsOf(15, 8, 15), ["Turns"], /live mates are not those of the trail/],
])("a slip in an undo of %s trips the checked build", (_, positions, disabledPruning, message) => {
  const solveAll = (engine) =>
    positions.map((position) => solveOn(engine, position, { disabledPruning }).verdict);
  expect(solveAll(loadEngine("checked"))).not.toContain("unknown");
  expect(() => solveAll(planted)).toThrow(message);
});
