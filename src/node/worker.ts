// A worker's own side, as a thread or as a process: see platform.ts.

import { setImmediate as nextTurn } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import type { Request } from "../solver/pool/platform.ts";
import { serve } from "../solver/pool/serve.ts";
import { TASKS } from "../solver/tasks.ts";

const handle = serve(TASKS, nextTurn, (reply) =>
  parentPort ? parentPort.postMessage(reply) : process.send?.(reply),
);

if (parentPort) parentPort.on("message", handle);
else {
  // These come to a whole group of processes, and the owner has yet to collect the work.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
  process.on("disconnect", () => process.exit());
  process.on("message", (request: Request | string) => {
    if (typeof request !== "string") handle(request);
    else handle({ type: "core", module: new WebAssembly.Module(Buffer.from(request, "base64")) });
  });
}
