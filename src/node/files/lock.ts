// FILE.lock names the run that writes FILE. On the same machine, that run's process shows whether it lives.
// From another, as on a cluster's shared disk, its heartbeat does: it touches the lock every few seconds.
// Where FILE.lock is some other program's, as beside a Gemfile, the lock is FILE.fichas-lock.
// proper-lockfile goes by age alone: it would block a killed run's successor, and take a suspended run for dead.

import { randomUUID } from "node:crypto";
import { lstat, open, rm, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FichasError } from "../../games/errors.ts";
import { systemFile, thisPlace } from "../system.ts";
import { unlessMissing, unwritable } from "./file-error.ts";

const BEAT_MS = 2000;
const SILENCE_MS = 10_000;
/** Far more than clocks differ by. */
const LONG_DEAD_MS = 15 * 60_000;
const LOOK_MS = 250;
const LARGEST_LOCK_BYTES = 16_384;
const ENDINGS = [".lock", ".fichas-lock"];

interface Holder {
  readonly pid: number;
  readonly host: string;
  /** Where `pid` has a meaning: containers may share a host name. */
  readonly place: string;
  /** Tells the process from a later one with its number. Empty without /proc. */
  readonly born: string;
  /** Names the run's draft. */
  readonly run: string;
  /** The lock of a file that this one goes with, as records go with a study file. */
  readonly partner?: string | undefined;
}

interface Sighting {
  readonly text: string;
  readonly touched: number;
}

function birthOf(pid: number): string {
  const status = systemFile(`/proc/${pid}/stat`);
  const fields = status.slice(status.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" ? "dead" : (fields[19] ?? "");
}

/** Nothing if the process cannot tell. */
function isAlive(holder: Holder): boolean | undefined {
  if (holder.place !== thisPlace()) return undefined;
  try {
    process.kill(holder.pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return false;
  }
  const born = birthOf(holder.pid);
  return born ? born === holder.born : undefined;
}

function holderOf({ text }: Sighting): Holder | undefined {
  try {
    const holder = JSON.parse(text);
    const { pid, host, place } = holder;
    const isLock = Number.isInteger(pid) && pid > 0 && typeof host === "string" && typeof place === "string";
    return isLock ? holder : undefined;
  } catch {
    return undefined;
  }
}

/** Opens it each time, which makes a network disk look afresh. */
async function look(path: string): Promise<Sighting | undefined> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats) return undefined;
  if (!stats.isFile() || stats.size > LARGEST_LOCK_BYTES) return { text: "", touched: 0 };
  const file = await unlessMissing(open(path));
  try {
    return file && { text: await file.readFile("utf8"), touched: (await file.stat()).mtimeMs };
  } finally {
    await file?.close();
  }
}

/** A lock is empty for a moment as it is made. One that stays so is another program's, such as flock's. */
async function lookTwice(path: string): Promise<Sighting | undefined> {
  const seen = await look(path);
  if (seen?.text !== "" || Date.now() - seen.touched > SILENCE_MS) return seen;
  await sleep(LOOK_MS);
  return look(path);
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

function isSameProcess(a: Holder, b: Holder | undefined): boolean {
  return a.place === b?.place && a.pid === b.pid && a.born === b.born;
}

function draftOf(lock: string, { run }: Holder): string {
  return join(dirname(lock), `.fichas-${String(run).replace(/[^\w-]/g, "")}.draft`);
}

async function refuseIfAlive(
  path: string,
  name: string,
  seen: Sighting,
  holder: Holder,
  onNote?: (text: string) => void,
): Promise<void> {
  let alive = isAlive(holder);
  if (alive === undefined && Date.now() - seen.touched < LONG_DEAD_MS) {
    onNote?.(`${name} has a lock. Watching for ${SILENCE_MS / 1000} s whether its run is still alive.`);
    alive = await beats(path, seen);
  }
  if (!alive) return;
  const { pid, host } = holder;
  throw new FichasError(
    "file-in-use",
    `${name} is in use by process ${pid} on ${host}. Let that run end, or name another file.`,
    { problem: { kind: "in-use", file: name, pid, host } },
  );
}

export class Lock {
  /** Where this run may write the file's next content. Whoever clears a dead run's lock clears its draft. */
  readonly draft: string;
  /** Whether it takes over from a dead run that had the same partner. */
  readonly succeedsPartnersRun: boolean;
  /** The run whose lock was in the way. */
  private readonly dead: Holder | undefined;
  private readonly path: string;
  private readonly name: string;
  private readonly text: string;
  private readonly heart: NodeJS.Timeout;

  private constructor(path: string, name: string, us: Holder, dead: Holder | undefined) {
    this.draft = draftOf(path, us);
    this.succeedsPartnersRun = us.partner !== undefined && dead?.partner === us.partner;
    this.dead = dead;
    this.path = path;
    this.name = name;
    this.text = JSON.stringify(us);
    this.heart = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), BEAT_MS).unref();
  }

  /** Locks the file at `target`, which messages call `name`. */
  static async take(
    target: string,
    name: string,
    onNote?: (text: string) => void,
    partner?: Lock,
  ): Promise<Lock> {
    const { pid } = process;
    const [place, born] = [thisPlace(), birthOf(pid)];
    const us: Holder = { pid, host: hostname(), place, born, run: randomUUID(), partner: partner?.path };
    let dead: Holder | undefined;
    for (;;) {
      let free: string | undefined;
      for (const path of ENDINGS.map((ending) => target + ending)) {
        const seen = await lookTwice(path);
        const holder = seen && holderOf(seen);
        if (seen && holder) {
          // One watch tells for both of a run's locks.
          if (!isSameProcess(holder, partner?.dead)) await refuseIfAlive(path, name, seen, holder, onNote);
          if ((await look(path))?.text === seen.text) await rm(path, { force: true });
          await rm(draftOf(path, holder), { force: true });
          dead = holder;
        }
        if (!seen || holder) free ??= path;
      }
      if (!free)
        throw unwritable(name, "no-lock", `other files have the names of its lock (${ENDINGS.join(", ")})`);
      if (await create(free, JSON.stringify(us))) return new Lock(free, name, us, dead);
    }
  }

  /** To be called before each write: a run that was taken for dead, or lost a race for a stale lock, must stop. */
  async confirm(): Promise<void> {
    const seen = await look(this.path);
    if (seen ? seen.text === this.text : await create(this.path, this.text)) return;
    throw new FichasError(
      "file-in-use",
      `Another run has taken over ${this.name}, so this one has stopped.`,
      { problem: { kind: "taken-over", file: this.name } },
    );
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
