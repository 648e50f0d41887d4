// A certificate is written by a second search, which is told the answer and proves it step by step.

import { CERTIFICATE_FORMAT, positionOf } from "../formats/certificates/claim.ts";
import { FichasError } from "../games/errors.ts";
import { isWon } from "../games/play.ts";
import type { Position } from "../games/position.ts";
import { setupOf } from "../games/setup.ts";
import type { Reason } from "./engine/engine.ts";
import { checkOptions, type OptionsOf } from "./options/check.ts";
import { LocalLane } from "./pool/local-lane.ts";
import type { Platform } from "./pool/platform.ts";
import type { Slicer } from "./pool/slicer.ts";
import type { TaskKind } from "./pool/task.ts";
import { WorkerLane } from "./pool/worker-lane.ts";
import type { SolveResult } from "./solve-task.ts";

/** The certifying search has budgets of its own. By default they are those of the result. */
export type CertifyOptions = OptionsOf<"certify">;

function uncertified(reason: Reason): FichasError {
  const why = reason === "cancelled" ? "the search was cancelled" : `its budget ran out (${reason})`;
  return new FichasError("no-certificate", `There is no certificate: ${why}.`, {
    problem: { kind: "budget", reason },
  });
}

interface Stretch {
  readonly start: Position | undefined;
  readonly result: SolveResult;
  readonly options: CertifyOptions;
  readonly msLeft: number;
}

function load({ engine }: Slicer, position: Position, { result, options }: Stretch): void {
  const { depth = null, optimal, length, lowerBound = 0 } = result;
  const { maxMemory = result.maxMemory, timeout } = options;
  const maxNodes = options.maxNodes ?? (timeout === undefined ? result.maxNodes : null);
  const search = { optimal, depth, maxNodes, maxMemory };
  engine.configure({ setup: setupOf(position), search, keepLine: true, options: ["certify"] });
  engine.loadPosition(position);
  engine.evidence.begin(
    position,
    { verdict: result.verdict as "won" | "lost", length, lowerBound, optimal },
    result.proof,
  );
}

/** Searches until there is text to write. */
export const stretchTask: TaskKind<Stretch, { text: Uint8Array[]; isLast: boolean }, never> = {
  name: "certify",

  async run(stretch, slicer) {
    const { engine } = slicer;
    const text: Uint8Array[] = [];
    if (stretch.start) load(slicer, stretch.start, stretch);
    const until = (): boolean => text.push(...engine.evidence.drain()) > 0;
    const isLast = (await slicer.finish(1, { deadline: performance.now() + stretch.msLeft, until })) > 0;
    if (isLast ? engine.evidence.isComplete : text.length > 0) return { text, isLast };
    const { reason } = engine.outcome(0);
    if (!isLast) throw uncertified(slicer.cancelled ? "cancelled" : "timeout");
    if (reason !== "none") throw uncertified(reason);
    const claim = `The search for evidence contradicts the answer for ${stretch.result.deal}.`;
    throw new FichasError("run-failed", `${claim} If \`solve\` gave that answer, this is a bug in fichas.`);
  },
};

/** The text of a result's certificate. The search runs no faster than the text is read. */
export async function* certify(
  platform: Platform,
  result: SolveResult,
  options: CertifyOptions = {},
): AsyncGenerator<Uint8Array> {
  checkOptions("certify", options);
  const { signal, ...budgets } = options;
  const { timeout = Infinity } = options;
  const position = positionOf(result);
  if (result.reason) throw uncertified(result.reason);
  const deadline = performance.now() + timeout * 1000;
  yield new TextEncoder().encode(`${JSON.stringify({ certificate: CERTIFICATE_FORMAT, ...result })}\n`);
  if (isWon(position)) return;
  const lane = platform.searchesHere ? new LocalLane(platform) : new WorkerLane(platform);
  const cancel = (): void => lane.cancel();
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  try {
    for (let start: Position | undefined = position; ; start = undefined) {
      const input: Stretch = { start, result, options: budgets, msLeft: deadline - performance.now() };
      const stretch = await lane.run({ kind: stretchTask, input, report() {} });
      const { text, isLast } = stretch as Awaited<ReturnType<typeof stretchTask.run>>;
      yield* text;
      if (isLast) return;
    }
  } finally {
    signal?.removeEventListener("abort", cancel);
    lane.close();
  }
}
