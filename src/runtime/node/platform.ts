import { availableParallelism } from "node:os";
import { coreInBase64, workerSource } from "../embedded.ts";
import type { Platform } from "../platform.ts";
import { startIfRoom } from "./address-space.ts";
import { nextTurn } from "./turn.ts";

let core: WebAssembly.Module | undefined;

export const nodePlatform: Platform = {
  searchesHere: true,
  cores: availableParallelism,
  nextTurn,

  async loadCore() {
    core ??= new WebAssembly.Module(Buffer.from(coreInBase64(), "base64"));
    return core;
  },

  startWorker({ onReply, onCrash }) {
    // Loaded here, since one deal needs no worker and the module is slow to load.
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    // Some of the parent's flags, such as --input-type, would stop a worker from starting.
    const worker = startIfRoom(() => new Worker(workerSource(), { eval: true, execArgv: [] }));
    worker.on("message", onReply);
    worker.on("error", (error) => onCrash(error.message));
    worker.on("exit", (code) => onCrash(`exit code ${code}`));
    return {
      send: (request) => worker.postMessage(request),
      keepAlive: (alive) => (alive ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
};
