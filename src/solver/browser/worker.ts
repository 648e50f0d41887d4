import { serve } from "../pool/serve.ts";
import { TASKS } from "../tasks.ts";
import { nextTurn } from "./platform.ts";

const handle = serve(TASKS, nextTurn, (reply) => postMessage(reply));
addEventListener("message", ({ data }) => handle(data));
