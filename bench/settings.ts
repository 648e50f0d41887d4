import { readFileSync } from "node:fs";
import { deals, type GameName, type Position, parseDeal, type SetupOptions } from "../src/index.ts";
import type { Claim } from "./agreement.ts";
import type { Build } from "./builds.ts";

export interface Settings {
  readonly seed: number;
  /** Multiplies every sample size. */
  readonly scale: number;
  /** The seconds for a deal, where a row would allow these. */
  limit(seconds: number): number;
  readonly rival: Build | undefined;
}

/** One row of the output. */
export interface Benchmark {
  readonly name: string;
  /** Returns its findings, a line each. */
  run(settings: Settings): Promise<string[]>;
}

export function scaled(count: number, { scale }: Settings): number {
  return Math.ceil(count * scale);
}

export function* positionsOf(setup: SetupOptions, seed: number, count: number): Generator<Position> {
  for (const { position } of deals({ ...setup, seed, count })) yield position;
}

export interface Case extends Claim {
  readonly position: Position;
}

/** Deals with known answers. A file that gives no verdicts holds won deals. */
export function readCases(game: GameName, name: string): Case[] {
  const lines = readFileSync(`test/fixtures/cases/${name}.jsonl`, "utf8").trim().split("\n");
  return lines.map((line) => {
    const { deal, verdict = "won", shortest = null } = JSON.parse(line);
    return { position: parseDeal(game, deal), verdict: verdict ?? "unknown", shortest };
  });
}
