import { readFileSync } from "node:fs";
import type { Position } from "../../src/games/position.ts";
import { setupOf } from "../../src/games/setup.ts";
import { type Answer, readAnswer } from "../../src/solver/engine/answer.ts";
import { Engine } from "../../src/solver/engine/engine.ts";
import { DEFAULT_BUDGETS, type Search } from "../../src/solver/engine/search.ts";

export const BUILDS = ["release", "checked"] as const;
export type Build = (typeof BUILDS)[number];

export function loadEngine(build: Build = "release"): Engine {
  const file = build === "release" ? "core.wasm" : "core.checked.wasm";
  return new Engine(new WebAssembly.Module(readFileSync(new URL(`../../build/${file}`, import.meta.url))));
}

export interface Trial extends Partial<Search> {
  /** Names from CarrilPruning or SumaPruning. */
  readonly disabledPruning?: readonly string[];
  /** Nodes between pauses. */
  readonly slice?: number;
}

/** Solves on the given engine, with no check of the options and by default no node limit. Lines are replayed. */
export function solveOn(engine: Engine, position: Position, trial: Trial = {}): Answer {
  const { disabledPruning = [], slice = 50_000, ...asked } = trial;
  const search = {
    optimal: false,
    depth: null,
    maxNodes: null,
    maxMemory: DEFAULT_BUDGETS.maxMemory,
    ...asked,
  };
  engine.configure({ setup: setupOf(position), search, keepLine: true, disabledPruning });
  engine.loadPosition(position);
  while (engine.run(slice) === 0);
  return readAnswer(engine, position, search);
}
