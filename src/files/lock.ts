// FILE.lock names the run that writes FILE. On the same machine, that run's process shows whether it lives.
// From another, as on a cluster's shared disk, its heartbeat does: it touches the lock every few seconds.

import { randomUUID } from "node:crypto";
import { open, readFile, readlink, rm, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { FichasError } from "../games/errors.ts";
import { unlessMissing } from "./file-error.ts";

const BEAT_MS = 2000;
const SILENCE_MS = 10_000;
/** Far more than clocks differ by. */
const LONG_DEAD_MS = 15 * 60_000;
const LOOK_MS = 250;

interface Holder {
  readonly pid: number;
  readonly host: string;
  /** Where `pid` has a meaning: containers may share a host name. */
  readonly place: string;
  /** Tells the process from a later one with its number. Empty without /proc. */
  readonly born: string;
}

interface Sighting {
  readonly text: string;
  readonly touched: number;
}

const orNothing = (text: Promise<string>): Promise<string> => text.catch(() => "");

async function thisPlace(): Promise<string> {
  const boot = await orNothing(readFile("/proc/sys/kernel/random/boot_id", "utf8"));
  return [hostname(), boot.trim(), await orNothing(readlink("/proc/self/ns/pid"))].join(" ");
}

async function birthOf(pid: number): Promise<string> {
  const status = await orNothing(readFile(`/proc/${pid}/stat`, "utf8"));
  const fields = status.slice(status.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" ? "dead" : (fields[19] ?? "");
}

/** Nothing if the process cannot tell. */
async function isAlive(holder: Holder | undefined): Promise<boolean | undefined> {
  if (holder?.place !== (await thisPlace())) return undefined;
  try {
    process.kill(holder.pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return false;
  }
  const born = await birthOf(holder.pid);
  return born ? born === holder.born : undefined;
}

function holderOf({ text }: Sighting): Holder | undefined {
  try {
    const holder = JSON.parse(text);
    return Number.isInteger(holder.pid) && holder.pid > 0 ? holder : undefined;
  } catch {
    return undefined;
  }
}

/** Opens it each time, which makes a network disk look afresh. */
async function look(path: string): Promise<Sighting | undefined> {
  const file = await unlessMissing(open(path));
  try {
    return file && { text: await file.readFile("utf8"), touched: (await file.stat()).mtimeMs };
  } finally {
    await file?.close();
  }
}

async function beats(path: string, first: Sighting): Promise<boolean> {
  for (let waited = 0; waited < SILENCE_MS; waited += LOOK_MS) {
    await sleep(LOOK_MS);
    const now = await look(path);
    if (now?.touched !== first.touched) return now !== undefined;
  }
  return false;
}

async function create(path: string, text: string): Promise<boolean> {
  const file = await open(path, "wx").catch((error) => {
    if (error.code !== "EEXIST") throw error;
  });
  try {
    await file?.writeFile(text);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  } finally {
    await file?.close();
  }
  return file !== undefined;
}

export class Lock {
  private readonly path: string;
  private readonly name: string;
  private readonly text: string;
  private readonly heart: NodeJS.Timeout;

  private constructor(path: string, name: string, text: string) {
    this.path = path;
    this.name = name;
    this.text = text;
    this.heart = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), BEAT_MS).unref();
  }

  /** Locks the file at `target`, which messages call `name`. */
  static async take(target: string, name: string, onNote?: (text: string) => void): Promise<Lock> {
    const path = `${target}.lock`;
    const { pid } = process;
    const us: Holder = { pid, host: hostname(), place: await thisPlace(), born: await birthOf(pid) };
    const text = JSON.stringify({ ...us, run: randomUUID() });
    while (!(await create(path, text))) {
      const seen = await look(path);
      const holder = seen && holderOf(seen);
      let alive = await isAlive(holder);
      if (seen && alive === undefined && Date.now() - seen.touched < LONG_DEAD_MS) {
        onNote?.(`${name} has a lock. Watching for ${SILENCE_MS / 1000} s whether its run is still alive.`);
        alive = await beats(path, seen);
      }
      if (alive) {
        const who = holder ? `process ${holder.pid} on ${holder.host}` : "another run";
        throw new FichasError(
          "file-in-use",
          `${name} is in use by ${who}. Let that run end, or name another file.`,
        );
      }
      if ((await look(path))?.text === seen?.text) await rm(path, { force: true });
    }
    return new Lock(path, name, text);
  }

  /** To be called before each write: a run that was taken for dead, or lost a race for a stale lock, must stop. */
  async confirm(): Promise<void> {
    const seen = await look(this.path);
    if (seen ? seen.text === this.text : await create(this.path, this.text)) return;
    throw new FichasError("file-in-use", `Another run has taken over ${this.name}, so this one has stopped.`);
  }

  async release(): Promise<void> {
    clearInterval(this.heart);
    try {
      if ((await look(this.path))?.text === this.text) await rm(this.path);
    } catch {
      // A lock that is left behind blocks no one once this process has ended.
    }
  }
}
