import { CommanderError } from "commander";
import { FichasError } from "../../index.ts";
import { createProgram } from "./program.ts";
import { Status, statusOf } from "./status.ts";
import { exitOnInterrupt, outliveTerminal, signalStatus } from "./terminal/interrupt.ts";
import { complain, flushOutput, out } from "./terminal/output.ts";

function statusAfter(error: unknown): number {
  // Commander has already said what there is to say.
  if (error instanceof CommanderError) return error.exitCode === 0 ? Status.ok : Status.badInput;
  if (error instanceof FichasError) {
    const status = statusOf(error);
    if (status !== Status.ok) complain(error.message);
    return status;
  }
  const detail = error instanceof Error ? (process.env.FICHAS_DEBUG ? error.stack : error.message) : error;
  complain(`The run failed: ${detail}\nSet FICHAS_DEBUG=1 to see where.`);
  return Status.failed;
}

async function main(args: readonly string[]): Promise<void> {
  exitOnInterrupt();
  outliveTerminal();
  try {
    const program = await createProgram(args);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = statusAfter(error);
  }
  await flushOutput();
  // Standard input may still be open.
  process.exit(signalStatus() ?? (out.lost || process.exitCode));
}

// `main` ends the process itself, so an event loop that runs dry is a fault, not a success.
process.once("beforeExit", () => {
  process.exitCode = statusAfter(new Error("it was left waiting with nothing to wait for"));
});
void main(process.argv.slice(2));
