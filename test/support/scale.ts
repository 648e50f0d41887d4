// TEST_SCALE and TEST_SEED make a longer or a different pass of the randomised tests.

const SCALE = Number(process.env.TEST_SCALE ?? 1);

export const SEED = Number(process.env.TEST_SEED ?? 1);

export const scaled = (usual: number): number => Math.ceil(usual * SCALE);

/** For fast-check. */
export const runs = (usual: number) => ({ seed: SEED, numRuns: scaled(usual) });
