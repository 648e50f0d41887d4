import { setFlagsFromString } from "node:v8";
import { expect, test } from "vitest";
import { deal, formatDeal } from "../src/index.ts";
import { loadEngine, solveOn } from "./support/engines.ts";

const FIXED_BYTES = 2 ** 21;

// A browser may refuse to grow memory long before the cap. The flag stays set, so this has a file of its own.
test("memory that the machine refuses, and stale bytes in the rest, change no answer", () => {
  const trial = { optimal: true, maxNodes: 40_000, disabledPruning: ["Patience", "Beam", "Nogoods"] };
  const roomy = loadEngine();
  const known = Array.from({ length: 3000 }, (_, index) => deal({ game: "carril", suits: 6, seed: 5, index }))
    .map((position) => ({ position, truth: solveOn(roomy, position, { optimal: true, maxNodes: 40_000 }) }))
    .filter(({ truth }) => truth.optimal);

  setFlagsFromString("--wasm-max-mem-pages=33");
  const starved = loadEngine();
  let proved = 0;
  for (const { position, truth } of known) {
    const [answer, again] = [0x7f, 0x80].map((stale) => {
      new Uint8Array(starved.core.memory.buffer).fill(stale, FIXED_BYTES);
      return solveOn(starved, position, trial);
    });
    expect(again, formatDeal(position)).toEqual(answer);
    expect(answer.lowerBound).toBeLessThanOrEqual(truth.length);
    if (answer.optimal) proved++;
  }
  expect(starved.memoryBytes).toBe(33 * 2 ** 16);
  expect(proved).toBeGreaterThan(100);
});
