// A thread's side of a search that is shared or saved: a few milliseconds of it at a time.

import type { Position } from "../../games/position.ts";
import { setupOf } from "../../games/setup.ts";
import { type Answer, readAnswer } from "../engine/answer.ts";
import type { Engine, Outcome } from "../engine/engine.ts";
import type { Search } from "../engine/search.ts";
import type { Branch, HeadStart } from "../engine/share.ts";
import type { Stats } from "../engine/stats.ts";
import type { TaskKind } from "../pool/task.ts";
import { damagedSearch } from "./saved.ts";

/** It holds all that a fresh engine needs, since a worker that dies is replaced. */
export interface Step {
  /** Tells an engine whether it is in this search already. */
  readonly id: number;
  readonly position: Position;
  readonly search: Search;
  readonly headStart: HeadStart;
  /** The branch that the engine holds, or is to take if it waits for one. */
  readonly branch: Branch | undefined;
  /** Branches that others could use by the end of the step. */
  readonly wanted: number;
  readonly ms: number;
  /** From the other threads. */
  readonly nogoods: readonly Uint8Array[];
}

export interface StepReport {
  readonly lowerBound: number;
  /** In this step. */
  readonly nodes: number;
  readonly stats?: Stats | undefined;
  readonly effort: number;
  /** What is left of its branch. */
  readonly branch: Branch | undefined;
  readonly gifts: readonly Branch[];
  readonly waits: boolean;
  readonly exported: Uint8Array;
  /** Why it can go no further, if a budget is the cause. */
  readonly reason: Outcome["reason"];
  /** With a line shorter than the head start's, or a loss. */
  readonly news?: Answer | undefined;
}

const searchOf = new WeakMap<Engine, number>();

export const stepTask: TaskKind<Step, StepReport, never> = {
  name: "step",

  async run({ id, position, search, headStart, branch, wanted, ms, nogoods }, slicer) {
    const { engine } = slicer;
    const { share } = engine;
    const isNew = searchOf.get(engine) !== id;
    const before = isNew ? 0 : engine.outcome(0).nodes;
    if (isNew) {
      searchOf.set(engine, id);
      engine.configure({ setup: setupOf(position), search, keepLine: true });
      engine.loadPosition(position);
      share.begin(headStart);
    }
    if (branch && share.waits && !share.take(headStart.lowerBound, branch)) {
      throw damagedSearch("The saved search", '"open" is wrong');
    }
    for (const exported of nogoods) share.importNogoods(exported);
    const finished = await slicer.finish(1, { deadline: performance.now() + ms, until: () => share.waits });
    const gifts = wanted > 0 && !finished ? share.give(wanted) : [];

    const { verdict, length, lowerBound, nodes, reason } = engine.outcome(0);
    const isNews = verdict === "lost" || (verdict === "won" && length < (headStart.length ?? Infinity));
    const news = isNews ? readAnswer(engine, position, search) : undefined;
    const { effort, waits } = share;
    return {
      lowerBound,
      nodes: nodes - before,
      stats: search.stats ? engine.takeStats() : undefined,
      effort,
      branch: share.held(),
      gifts,
      waits,
      exported: share.exportNogoods(),
      reason,
      news,
    };
  },
};
