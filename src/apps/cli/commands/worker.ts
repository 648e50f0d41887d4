import type { Command } from "commander";
import { runWorker } from "../../../node.ts";
import { addOptions, examples, redisUrl } from "../options.ts";
import { Status } from "../status.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { note } from "../terminal/output.ts";

interface Flags {
  readonly redis?: string | true;
  readonly workers?: number;
}

export function define(command: Command): void {
  command.description(
    "Works for every `fichas study --redis` and `fichas solve --redis` on a server, until it is stopped.",
  );
  addOptions(command, "runWorker")
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["worker --redis redis://10.0.0.1:6379", "lend this machine to the studies on that server"],
        ["worker --workers 4", "four threads, with the URL and its password in FICHAS_REDIS_URL"],
      ),
    );
}

async function run({ redis, workers }: Flags): Promise<void> {
  // SIGTERM is how a worker is meant to end.
  await runWorker({ redis: redisUrl(redis), workers, signal: interruptSignal(Status.ok), onNote: note });
}
