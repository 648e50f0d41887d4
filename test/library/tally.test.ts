import fc from "fast-check";
import { expect, test } from "vitest";
import { blockRanges } from "../../src/study/blocks.ts";
import { Ledger } from "../../src/study/ledger.ts";
import { addTallies } from "../../src/study/tally.ts";
import { wilson, zScore } from "../../src/study/wilson.ts";

test("Wilson's interval, widened by unknown deals", () => {
  const z = zScore(0.95);
  expect(z).toBeCloseTo(1.959963985, 8);
  expect(zScore(0.999)).toBeCloseTo(3.290526731, 8);
  expect(wilson(451, 549, 1000, z).map((end) => end.toFixed(4))).toEqual(["0.4204", "0.4820"]);
  expect(wilson(451, 500, 1000, z)).toEqual([wilson(451, 549, 1000, z)[0], wilson(500, 500, 1000, z)[1]]);
  expect([wilson(0, 10, 10, z)[0], wilson(10, 0, 10, z)[1]]).toEqual([0, 1]);
});

test("ranges are cut where blocks meet", () => {
  const ranges = [...blockRanges(100, 150, 420)].map(({ first, count }) => [first, count]);
  expect(ranges.join(" ")).toBe("150,50 200,100 300,100 400,20");
});

const BLOCK = 300;
const blockTally = (block) => ({
  deals: BLOCK,
  nodes: block,
  counts: [
    {
      won: 50,
      lost: 0,
      unknown: 250,
      unknownIndices: Array.from({ length: 250 }, (_, at) => block * BLOCK + at),
    },
  ],
  lines: {
    proved: { [block % 3]: 49 },
    unproved: { [`1:${block % 2}`]: 1 },
    undecided: { 1: 250 },
    longest: [{ index: block * BLOCK, length: block % 3 }],
  },
});

test("a ledger adds the blocks before the first gap, in whatever order they come", () => {
  const blocks = Array.from({ length: 14 }, (_, block) => block);
  const property = fc.property(fc.shuffledSubarray(blocks, { minLength: 12 }), (arrivals) => {
    fc.pre(arrivals.includes(0));
    const ledger = new Ledger(1);
    for (const block of arrivals) ledger.add(block * BLOCK, JSON.parse(JSON.stringify(blockTally(block))));
    const gap = blocks.find((block) => !arrivals.includes(block));
    expect(ledger.inOrder).toEqual(blocks.slice(0, gap).map(blockTally).reduceRight(addTallies));
  });
  fc.assert(property, { seed: 1 });
});
