import { spawnSync } from "node:child_process";
import { formatDeal, type Position, type StudyOptions, type Verdict } from "../src/index.ts";
import type { Claim, Counts } from "./agreement.ts";

const SOURCE = "bench/yardstick/native.cpp";
const PROGRAM = "build/native";

export interface YardstickRun extends Counts {
  readonly claims: readonly Claim[];
  readonly deals: number;
  readonly nodes: number;
  /** Of solving alone, by its own clock. */
  readonly seconds: number;
}

let isCompiled: boolean | undefined;

/** False where there is no C++ compiler. */
function compile(): boolean {
  const flags = ["-O3", "-march=native", "-std=c++17", "-o", PROGRAM, SOURCE];
  const { error, status } = spawnSync(process.env.CXX ?? "c++", flags, { stdio: "inherit" });
  if (!error && status !== 0) throw new Error("The yardstick did not compile.");
  return !error;
}

/** Gives a function that runs the yardstick on these deals, or nothing if it cannot be compiled here. */
export function prepareYardstick(
  { game, depth, optimal }: StudyOptions,
  positions: Iterable<Position>,
): (() => YardstickRun) | undefined {
  isCompiled ??= compile();
  if (!isCompiled) return undefined;
  const args = depth ? ["carril-optimal", "--depth", String(depth)] : [optimal ? "carril-optimal" : game];
  const input = Buffer.concat(
    Array.from(positions, (position) => Buffer.from(`${formatDeal(position, { rules: false })}\n`)),
  );
  return () => {
    const run = spawnSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: Infinity });
    if (run.status !== 0)
      throw new Error(`The yardstick failed: ${run.error?.message ?? run.signal ?? run.stderr}`);
    const lines = run.stdout.trim().split("\n");
    const claims = lines.map((line) => {
      const [verdict, length] = line.split(" ");
      return { verdict: verdict as Verdict, shortest: optimal && length ? Number(length) : null };
    });
    return { ...JSON.parse(run.stderr), claims };
  };
}
