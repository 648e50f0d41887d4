import type { Question } from "../../games/game.ts";
import type { Setup } from "../../games/position.ts";
import { gameOf } from "../../games/setup.ts";
import type { Core } from "./core.ts";

export interface Pass {
  /** The length of the line that it looked for. */
  readonly bound: number;
  readonly nodes: number;
}

/** Where a deal's nodes went, as assembly/stats.ts books them. */
export interface Stats {
  /** They add up to `nodes`. */
  readonly stages: Readonly<Record<string, number>>;
  /** Of a search for a shortest line, by rising bound. */
  readonly passes?: readonly Pass[];
}

export function noStats(setup: Setup, { optimal }: Question): Stats {
  const { parts, objective } = gameOf(setup);
  const stages = Object.fromEntries(parts.stages.map((name) => [name, 0]));
  return optimal && objective.hasLowerBound ? { stages, passes: [] } : { stages };
}

/** The stats since they were last taken, in the fields of `shape`. */
export function takeStats(core: Core, shape: Stats): Stats {
  const count = core.settleStats();
  const { buffer } = core.memory;
  const names = Object.keys(shape.stages);
  const nodes = new Float64Array(buffer, core.STAGE_NODES.value, names.length);
  const pairs = new Float64Array(buffer, core.PASSES.value, 2 * count);
  const stages = Object.fromEntries(names.map((name, stage) => [name, nodes[stage]]));
  const passes = Array.from({ length: count }, (_, at) => ({
    bound: pairs[2 * at],
    nodes: pairs[2 * at + 1],
  }));
  core.clearStats();
  return shape.passes ? { stages, passes } : { stages };
}

export function addStats(a: Stats, b: Stats): Stats {
  const stages = Object.fromEntries(
    Object.entries(a.stages).map(([name, nodes]) => [name, nodes + b.stages[name]]),
  );
  if (!a.passes && !b.passes) return { stages };
  const byBound = new Map<number, number>();
  for (const { bound, nodes } of [...(a.passes ?? []), ...(b.passes ?? [])])
    byBound.set(bound, (byBound.get(bound) ?? 0) + nodes);
  const passes = [...byBound].map(([bound, nodes]) => ({ bound, nodes })).sort((x, y) => x.bound - y.bound);
  return { stages, passes };
}
