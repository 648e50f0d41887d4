import { spawnSync } from "node:child_process";
import type { Workload } from "../src/benchmark/suite.ts";
import { formatDeal, type Position, type Verdict } from "../src/index.ts";

const SOURCE = "bench/yardstick/native.cpp";
const PROGRAM = "build/native";

/** What is said of one deal. `shortest` is only ever a proved length. */
export interface Claim {
  readonly verdict: Verdict;
  readonly shortest: number | null;
}

export interface YardstickRun {
  readonly claims: readonly Claim[];
  readonly won: number;
  readonly lost: number;
  readonly unknown: number;
  /** Of solving alone, by its own clock. */
  readonly seconds: number;
}

/** Prepares some deals, and gives a function that runs the yardstick on them. */
export type Yardstick = (workload: Workload, positions: Iterable<Position>) => () => YardstickRun;

function argumentsFor({ game, depth, optimal }: Workload): string[] {
  if (depth) return ["carril-optimal", "--depth", String(depth)];
  return [optimal ? "carril-optimal" : game];
}

const prepare: Yardstick = (workload, positions) => {
  const input = Buffer.concat(Array.from(positions, (position) => Buffer.from(`${formatDeal(position)}\n`)));
  return () => {
    const run = spawnSync(PROGRAM, argumentsFor(workload), { input, encoding: "utf8", maxBuffer: Infinity });
    if (run.status !== 0)
      throw new Error(`The yardstick failed: ${run.error?.message ?? run.signal ?? run.stderr}`);
    const claims = run.stdout
      .trim()
      .split("\n")
      .map((line) => {
        const [verdict, length] = line.split(" ");
        return { verdict: verdict as Verdict, shortest: workload.optimal && length ? Number(length) : null };
      });
    return { ...JSON.parse(run.stderr), claims };
  };
};

/** Compiles the yardstick, or gives undefined where there is no C++ compiler. */
export function buildYardstick(): Yardstick | undefined {
  const flags = ["-O3", "-march=native", "-std=c++17", "-o", PROGRAM, SOURCE];
  const { error, status } = spawnSync(process.env.CXX ?? "c++", flags, { stdio: "inherit" });
  if (error) return undefined;
  if (status !== 0) throw new Error("The yardstick did not compile.");
  return prepare;
}
