// Every way in which a command is stopped from outside.

import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { Status } from "../status.ts";

/** npm and npx pass on a Ctrl-C that the terminal has also sent, so one press can arrive twice. */
const ECHO_MS = 500;
/** How long a command that has been stopped waits for a reader. */
const GRACE_MS = 1500;
/** Once one reader has been given up on, the next is likely the same. */
const LAST_GRACE_MS = 100;

let controller: AbortController | undefined;
let first: { readonly at: number; readonly status: number } | undefined;

let graceMs = GRACE_MS;
const impatience = new AbortController();
const losePatience = (): void => impatience.abort();

/** Whether the reader took it: once the command is stopped or out of time, it has only a moment more. */
export function waitForReader(written: Promise<unknown>): Promise<boolean> {
  const { signal } = impatience;
  return new Promise((resolve) => {
    let grace: NodeJS.Timeout | undefined;
    const startGrace = (): void => {
      grace = setTimeout(() => {
        graceMs = LAST_GRACE_MS;
        resolve(false);
      }, graceMs);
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

/** A hang-up is taken like Ctrl-C by a command that is on a terminal. Any other goes on, as `nohup` means it to. */
export function outliveTerminal(): void {
  const terminals = [0, 1, 2].filter((fd) => isatty(fd));
  // Node undoes nohup's own setting. What is left to go by is its redirections, which on BSD spare the input.
  const isAttached = terminals.some((fd) => fd > 0 || process.platform === "linux");
  process.on("SIGHUP", () => {
    // Windows ends the process regardless.
    if (isAttached || process.platform === "win32") onSignal(Status.hungUp);
  });
  // Node aborts as it exits if it cannot restore a terminal that has gone, but passes over a closed one.
  process.on("exit", () => {
    for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
  });
}

/** For a command that prints or saves what it has so far: after Ctrl-C, SIGTERM, SIGHUP or the loss of its output. */
export function interruptSignal(statusAfterSigterm: number = Status.terminated): AbortSignal {
  if (!controller) process.on("SIGTERM", () => onSignal(statusAfterSigterm));
  controller ??= new AbortController();
  return controller.signal;
}

/** For a --timeout that covers the whole run, the wait for a reader included. */
export function limitWaiting(seconds: number | undefined): void {
  // A timer overflows after 24 days, and a signal will do for so long a run.
  if (seconds !== undefined && seconds * 1000 < 2 ** 31) setTimeout(losePatience, seconds * 1000);
}

/** The exit status that a signal calls for, if one came. */
export function signalStatus(): number | undefined {
  return first?.status;
}
