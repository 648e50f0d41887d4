// Every way in which a command is stopped from outside.

import { GRACE_MS } from "../../files/outlet.ts";
import { Status } from "../status.ts";

/** npm and npx pass on a Ctrl-C that the terminal has also sent, so one press can arrive twice. */
const ECHO_MS = 500;
/** Timers overflow beyond this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

let controller: AbortController | undefined;
let first: { readonly at: number; readonly status: number } | undefined;

const impatience = new AbortController();
const losePatience = (): void => impatience.abort();

/** Whether the reader took it: once the command is stopped or out of time, it has only a moment more. */
export function waitForReader(written: Promise<unknown>): Promise<boolean> {
  const { signal } = impatience;
  return new Promise((resolve) => {
    let grace: NodeJS.Timeout | undefined;
    const startGrace = (): void => {
      grace = setTimeout(resolve, GRACE_MS, false);
    };
    if (signal.aborted) startGrace();
    else signal.addEventListener("abort", startGrace);
    void written.then(() => {
      signal.removeEventListener("abort", startGrace);
      clearTimeout(grace);
      resolve(true);
    });
  });
}

/** Lets a command that has something to save do so. Any other ends here, with this status. */
export function windUp(status: number): void {
  if (!controller) process.exit(status);
  controller.abort();
  losePatience();
}

function onSignal(status: number): void {
  first ??= { at: Date.now(), status };
  // A closing terminal and its shell each send a hang-up, and neither means "at once".
  if (status !== Status.hungUp && Date.now() - first.at > ECHO_MS) process.exit(first.status);
  windUp(first.status);
}

/** Ctrl-C ends the process, unless a command is using it to wind up. A second press always does. */
export function exitOnInterrupt(): void {
  process.on("SIGINT", () => onSignal(Status.interrupted));
}

/** For a command that prints or saves what it has so far: after Ctrl-C, SIGTERM, SIGHUP or the loss of its output. */
export function interruptSignal(statusAfterSigterm: number = Status.terminated): AbortSignal {
  if (!controller) {
    process.on("SIGTERM", () => onSignal(statusAfterSigterm));
    process.on("SIGHUP", () => onSignal(Status.hungUp));
  }
  controller ??= new AbortController();
  return controller.signal;
}

/** For a --timeout that covers the whole run, the wait for a reader included. */
export function limitWaiting(seconds: number | undefined): void {
  if (seconds !== undefined && seconds * 1000 <= LONGEST_TIMER_MS)
    setTimeout(losePatience, seconds * 1000).unref();
}

/** The exit status that a signal calls for, if one came. */
export function signalStatus(): number | undefined {
  return first?.status;
}
