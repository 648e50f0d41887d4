import { readFileSync } from "node:fs";
import type { Worker } from "node:worker_threads";
import { addressSpaceRefused } from "../../engine/refusals.ts";

/** V8's code range, a stack and the allocator's own arena, with some to spare. */
const WORKER_BYTES = 768 * 2 ** 20;

/** Workers that have yet to take their share. */
const starting = new Set<Worker>();

/** NaN where there is no such file, or no limit. */
function procFigure(file: string, pattern: RegExp): number {
  try {
    return Number(pattern.exec(readFileSync(`/proc/self/${file}`, "utf8"))?.[1]);
  } catch {
    return Number.NaN;
  }
}

/** V8 aborts the whole process if a new thread finds no address space, so this looks first, where Linux tells. */
export function startIfRoom(start: () => Worker): Worker {
  const limit = procFigure("limits", /^Max address space\s+(\d+)/m);
  const room = limit - 1024 * procFigure("status", /^VmSize:\s+(\d+)/m);
  if (room < (starting.size + 1) * WORKER_BYTES) throw addressSpaceRefused();
  const worker = start();
  const started = (): void => void starting.delete(worker);
  starting.add(worker);
  return worker.once("online", started).once("exit", started);
}
