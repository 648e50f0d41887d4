import { Status } from "../status.ts";

/** npm and npx pass on a Ctrl-C that the terminal has also sent, so one press can arrive twice. */
const ECHO_MS = 500;

let controller: AbortController | undefined;
let interruptedAt: number | undefined;

/** Ctrl-C ends the process, unless a command is using it to wind up. A second press always does. */
export function exitOnInterrupt(): void {
  process.on("SIGINT", () => {
    interruptedAt ??= Date.now();
    if (!controller || Date.now() - interruptedAt > ECHO_MS) process.exit(Status.interrupted);
    controller.abort();
  });
}

/** For a command that prints what it has so far after Ctrl-C. */
export function interruptSignal(): AbortSignal {
  controller ??= new AbortController();
  return controller.signal;
}

export function wasInterrupted(): boolean {
  return interruptedAt !== undefined;
}
