import { nextTurn } from "../runtime/browser/turn.ts";
import { serve } from "../runtime/serve.ts";
import { TASKS } from "./tasks.ts";

const handle = serve(TASKS, nextTurn, (reply) => postMessage(reply));
addEventListener("message", ({ data }) => handle(data));
