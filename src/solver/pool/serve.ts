import { LocalLane } from "./local-lane.ts";
import type { Reply, Request, Thread } from "./platform.ts";
import type { TaskKind } from "./task.ts";
import { runFailure } from "./task.ts";

/** A worker's side of the protocol. Returns the handler for its requests. */
export function serve(
  kinds: readonly TaskKind[],
  nextTurn: Thread["nextTurn"],
  send: (reply: Reply) => void,
): (request: Request) => void {
  let core: WebAssembly.Module;
  const lane = new LocalLane({ nextTurn, loadCore: async () => core });

  async function run(name: string, input: unknown): Promise<void> {
    try {
      const kind = kinds.find((each) => each.name === name) as TaskKind;
      const report = (progress: unknown): void => send({ type: "progress", progress });
      send({ type: "done", result: await lane.run({ kind, input, report }) });
    } catch (error) {
      const { code, message } = runFailure(error);
      send({ type: "failed", code, message });
    }
  }

  return (request) => {
    if (request.type === "core") core = request.module;
    else if (request.type === "cancel") lane.cancel();
    else void run(request.kind, request.input);
  };
}
