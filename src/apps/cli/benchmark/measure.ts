import type { Row } from "./record.ts";
import { timed } from "./samples.ts";
import { nameOf, runWorkload, type Sample } from "./suite.ts";

/** At least so many rounds, and so many seconds for each row. */
const SAMPLING = { rounds: 7, seconds: 1.5 };
const REFERENCE_WARM_UPS = 3;

/**
 * Rows take turns, so that each meets all of the machine's moods and its spread shows them. The reference load runs
 * between any two. `onShare` hears how much of the work is done.
 */
export async function measure(
  workloads: readonly Sample[],
  onShare: (share: number) => unknown,
): Promise<Row[]> {
  const rows: (Row & { calibration: object })[] = [];
  // These first runs also let V8 optimise the code.
  for (const workload of workloads) {
    const { deals, unknown, nodes } = await runWorkload(workload);
    rows.push({
      name: nameOf(workload),
      deals,
      unknown,
      nodes,
      samples: [],
      calibration: { version: REFERENCE_VERSION, busy: [], reference: [] },
    });
  }
  for (let run = 0; run < REFERENCE_WARM_UPS; run++) runReference();

  let before = await timed(runReference);
  for (let runs = 0, seconds = 0, share = 0; share < 1; ) {
    for (const [at, row] of rows.entries()) {
      const { wall, cpu } = await timed(() => runWorkload(workloads[at]));
      const after = await timed(runReference);
      row.samples.push(wall);
      row.calibration.busy.push(cpu / wall);
      row.calibration.reference.push((before.cpu + after.cpu) / 2);
      before = after;
      seconds += wall;
      share = Math.min(++runs / SAMPLING.rounds, seconds / SAMPLING.seconds) / rows.length;
      await onShare(Math.min(share, 1));
    }
  }
  return rows;
}

// A fixed load that shows how fast the machine is at this moment. Like a search, it hashes, probes a table and branches
// on what it finds. It shares no code with the solver, so no change to the solver moves it.

/** Saved samples are calibrated only against their own version: raise it with any change to the load. */
export const REFERENCE_VERSION = 1;

/** Long enough for a processor clock that ticks every 16 ms, as on Windows, to see it. */
const STEPS = 5_000_000;
const TABLE_BITS = 16;

const table = new Int32Array(1 << TABLE_BITS);

/** Always the same work. The result only keeps it from being optimised away. */
export function runReference(): number {
  table.fill(0);
  let [a, b, c, d] = [1, 2, 3, 4];
  for (let step = 0; step < STEPS; step++) {
    a = (Math.imul(a, 0x9e3779b1) + step) | 0;
    b ^= b << 13;
    b ^= b >>> 17;
    b ^= b << 5;
    const slot = (a ^ b) >>> (32 - TABLE_BITS);
    const found = table[slot];
    if ((found & 7) === 0) c = (c + Math.clz32(a)) | 0;
    d = (((d << 7) | (d >>> 25)) + (found ^ c)) | 0;
    table[slot] = found + (b >>> 9);
  }
  return d;
}
