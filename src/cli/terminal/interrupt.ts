import { Status } from "../status.ts";

/** npm and npx pass on a Ctrl-C that the terminal has also sent, so one press can arrive twice. */
const ECHO_MS = 500;

let controller: AbortController | undefined;
let first: { readonly at: number; readonly status: number } | undefined;

function onSignal(status: number): void {
  first ??= { at: Date.now(), status };
  if (!controller || Date.now() - first.at > ECHO_MS) process.exit(first.status);
  controller.abort();
}

/** Ctrl-C ends the process, unless a command is using it to wind up. A second press always does. */
export function exitOnInterrupt(): void {
  process.on("SIGINT", () => onSignal(Status.interrupted));
}

/** For a command that prints or saves what it has so far, after Ctrl-C or SIGTERM. */
export function interruptSignal(statusAfterSigterm: number = Status.terminated): AbortSignal {
  if (!controller) process.on("SIGTERM", () => onSignal(statusAfterSigterm));
  controller ??= new AbortController();
  return controller.signal;
}

/** The exit status that a signal calls for, if one came. */
export function signalStatus(): number | undefined {
  return first?.status;
}
