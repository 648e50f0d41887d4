import fc from "fast-check";
import { expect, test } from "vitest";
import { blockRanges } from "../../src/solver/study/blocks.ts";
import { Ledger } from "../../src/solver/study/ledger.ts";
import { Split } from "../../src/solver/study/split.ts";
import { abridged, addTallies, emptyTally } from "../../src/solver/study/tally.ts";
import { wilson, zScore } from "../../src/solver/study/wilson.ts";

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
      undecided: [
        {
          maxNodes: 1,
          maxMemory: 1,
          indices: Array.from({ length: 250 }, (_, at) => block * BLOCK + at),
          lowerBounds: Array(250).fill(block),
        },
      ],
    },
  ],
  lines: {
    proved: { [block % 3]: 49 },
    unproved: { [`1:${block % 2}`]: 1 },
    undecided: { [block]: 250 },
    longest: [{ index: block * BLOCK, length: block % 3 }],
    open: [
      {
        maxNodes: 1,
        maxMemory: 1,
        indices: [block * BLOCK + 250],
        lowerBounds: [1],
        lengths: [block % 2],
      },
    ],
    retries: [],
  },
  retries: [],
});

test("a ledger adds the blocks before each shard's first gap, in whatever order they come", () => {
  const blocks = Array.from({ length: 14 }, (_, block) => block);
  const arrivals = fc.shuffledSubarray(blocks, { minLength: 11 });
  const property = fc.property(arrivals, fc.integer({ min: 1, max: 4 }), (arrived, shards) => {
    const ledger = new Ledger(new Split(BLOCK, shards));
    for (const block of arrived) ledger.add(block * BLOCK, JSON.parse(JSON.stringify(blockTally(block))));
    const isInOrder = (block) => block < 0 || (arrived.includes(block) && isInOrder(block - shards));
    const sum = blocks.filter(isInOrder).map(blockTally).reduceRight(addTallies, emptyTally(1));
    expect(ledger.total(1)).toEqual(abridged(sum));

    const gaps = ledger.split.all.flatMap((shard) => ledger.gaps(shard, 14 * BLOCK));
    const lacking = gaps.flatMap((gap) => [...ledger.split.ranges(gap)]).map(({ first }) => first / BLOCK);
    expect(lacking.sort((a, b) => a - b)).toEqual(blocks.filter((block) => !arrived.includes(block)));
  });
  fc.assert(property, { seed: 1 });
});
