// Workers are threads. But V8 reserves about 10GB of address space for each Wasm memory, and only a flag at
// start-up stops it. So where that space is limited, every search runs in a process of its own.

import { setImmediate as nextTurn } from "node:timers/promises";
import { coreInBase64, workerSource } from "../solver/embedded.ts";
import { DEFAULT_BUDGETS } from "../solver/engine/search.ts";
import type { Platform, WorkerEvents, WorkerPort } from "../solver/pool/platform.ts";
import { addressSpace, workersThatFit } from "./system.ts";

const MB = 2 ** 20;
/** What a worker takes beside its search. */
const THREAD_BYTES = 8 * MB;
const PROCESS_BYTES = 48 * MB;
/** With so much, a process can afford the guard pages that spare its search the checks of bounds. */
const GUARDED_BYTES = 16 * 1024 * MB;

// Both load their modules late, since one deal needs no worker.

function startThread({ onReply, onCrash }: WorkerEvents): WorkerPort {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // Some of the parent's flags, such as --input-type, would stop a worker from starting.
  const worker = new Worker(workerSource(), { eval: true, execArgv: [] });
  worker.on("message", onReply);
  worker.on("error", (error) => onCrash(error.message));
  worker.on("exit", (code) => onCrash(`exit code ${code}`));
  return {
    send: (request) => worker.postMessage(request),
    keepAlive: (alive) => (alive ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

function startProcess({ onReply, onCrash }: WorkerEvents): WorkerPort {
  const flags = addressSpace() < GUARDED_BYTES ? ["--disable-wasm-trap-handler"] : [];
  // The source is too long for an argument.
  const child = process
    .getBuiltinModule("node:child_process")
    .spawn(process.execPath, [...flags, "--eval", 'process.once("message", eval)'], {
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
    });
  child.on("message", onReply);
  child.on("error", (error) => onCrash(error.message));
  child.on("exit", (code, signal) => onCrash(signal ?? `exit code ${code}`));
  child.send?.(workerSource());
  return {
    // A compiled module cannot leave its process.
    send: (request) => child.send?.(request.type === "core" ? coreInBase64() : request),
    keepAlive(alive) {
      for (const handle of [child, child.channel]) handle?.[alive ? "ref" : "unref"]();
    },
    terminate: () => void child.kill("SIGKILL"),
  };
}

const hasThreads = addressSpace() === Infinity;
let core: WebAssembly.Module | undefined;

export const nodePlatform: Platform = {
  searchesHere: hasThreads,
  startWorker: hasThreads ? startThread : startProcess,
  nextTurn,

  cores(maxMemory: number = DEFAULT_BUDGETS.maxMemory) {
    return workersThatFit(maxMemory + (hasThreads ? THREAD_BYTES : PROCESS_BYTES));
  },

  async loadCore() {
    core ??= new WebAssembly.Module(Buffer.from(coreInBase64(), "base64"));
    return core;
  },
};
