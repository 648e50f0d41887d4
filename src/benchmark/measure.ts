import type { Row } from "./record.ts";
import { REFERENCE_VERSION, runReference } from "./reference.ts";
import { nameOf, runWorkload, type Workload } from "./suite.ts";

/** At least so many rounds, and so many seconds for each row. */
const SAMPLING = { rounds: 7, seconds: 1.5 };
const REFERENCE_WARM_UPS = 3;

/** In seconds. `cpu` leaves out the time that other programs had the processor. */
async function timed(run: () => unknown): Promise<{ wall: number; cpu: number }> {
  const [began, used] = [performance.now(), process.cpuUsage()];
  await run();
  const { user, system } = process.cpuUsage(used);
  return { wall: (performance.now() - began) / 1000, cpu: (user + system) / 1e6 };
}

/**
 * Rows take turns, so that each meets all of the machine's moods and its spread shows them. The reference load runs
 * between any two. `onShare` hears how much of the work is done.
 */
export async function measure(
  workloads: readonly Workload[],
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
