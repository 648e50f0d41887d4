import { parentPort } from "node:worker_threads";
import { nextTurn } from "../runtime/node/turn.ts";
import { serve } from "../runtime/serve.ts";
import { TASKS } from "./tasks.ts";

const handle = serve(TASKS, nextTurn, (reply) => parentPort?.postMessage(reply));
parentPort?.on("message", handle);
