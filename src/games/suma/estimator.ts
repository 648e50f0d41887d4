import type { Dealer, Estimator } from "../game.ts";
import type { Size } from "../grid.ts";
import { type BlockTable, dealsFor } from "../grid.ts";
import { shuffleKey } from "../shuffle.ts";
import { threefry } from "../threefry.ts";
import type { Setup } from "./rules.ts";

/** In place of the game's number, so that samples owe nothing to the seed's deals. */
const STREAM_NUMBER = 0x101;
/** A sample's 16 random bytes take the place of so many cells. */
const RANDOM_CELLS = 8;

const PLANTED = "planted pairings";
const SMC = "sequential Monte Carlo";

// biome-ignore format: a table
const BLOCKS: BlockTable = [[45, 8192], [91, 2048], [190, 512]];

function sampler(size: Size, seed: number): Dealer {
  const key = shuffleKey(STREAM_NUMBER, size, seed);
  const block = new Int32Array(4);
  const halves = new Uint16Array(block.buffer);
  return (index, out, at) => {
    block[0] = index;
    block[1] = index / 2 ** 32;
    block[2] = block[3] = 0;
    threefry(key, block);
    out.set(halves, at);
  };
}

export const estimator: Estimator<Setup> = {
  methods: { [PLANTED]: "Estimate", [SMC]: "Smc" },
  // Planting is far cheaper, but on wide boards its weights have too heavy a tail.
  methodFor: ({ cols }) => (cols <= 8 ? PLANTED : SMC),
  // Other boards are won often enough or, in one column without column sum, have no win to plant.
  isFor: ({ rows, cols, columnSum }) => rows > cols && rows * cols >= RANDOM_CELLS && (cols > 1 || columnSum),
  sampler,
  samplesInBlock: (size) => dealsFor(size, BLOCKS),
};
