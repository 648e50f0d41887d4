// Writing files so that nothing is lost: a file is asked for (destination.ts), locked (lock.ts), written to a draft,
// flushed and renamed. write-file-atomic takes no stream, and leaves a killed run's draft for ever.

import { rmSync } from "node:fs";
import { access, constants, mkdir, open, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Content, OutputOptions } from "../options.ts";
import { type Intent, isStream, type Permission, permit } from "./destination.ts";
import { HELD_OPEN, unlessMissing, unwritable, writing } from "./file-error.ts";
import { Lock } from "./lock.ts";
import { Outlet } from "./outlet.ts";

/** Long enough for a virus scanner or `fichas merge` to finish reading. */
const RENAME_WAITS_MS = [10, 20, 50, 100, 200, 400, 800];

/** Quick enough to keep up with a search. */
export const GZIP = { level: 1 };

export const asksCompression = (name: string): boolean => /\.gz$/i.test(name);

/** The content as a file of that name holds it. */
export async function* encodedFor(name: string, content: Content): AsyncGenerator<string | Uint8Array> {
  const pieces = typeof content === "string" ? [content] : content;
  if (!asksCompression(name)) return yield* pieces;
  yield* pipeline(Readable.from(pieces), process.getBuiltinModule("node:zlib").createGzip(GZIP), () => {});
}

/** Windows refuses a rename while another program has either file open. */
async function move(from: string, to: string): Promise<void> {
  for (const wait of [0, ...RENAME_WAITS_MS]) {
    if (wait > 0) await sleep(wait);
    try {
      return await rename(from, to);
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (process.platform !== "win32" || !["EPERM", "EACCES", "EBUSY"].includes(code)) throw error;
    }
  }
  throw Object.assign(new Error(`cannot rename ${from}`), { code: HELD_OPEN });
}

/** Makes a rename outlast a power cut. Some systems cannot, and the file is whole either way. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

/** Makes a file that is no more open to others than the one at `like`. A failure leaves none. */
async function create(path: string, content: Content, like: string): Promise<void> {
  const model = await unlessMissing(stat(like));
  const file = await open(path, "wx");
  try {
    if (model) await file.chmod(model.mode).catch(() => {});
    await writeFile(file, content);
    await file.sync();
    await file.close();
  } catch (error) {
    await file.close();
    await rm(path, { force: true });
    throw error;
  }
}

/**
 * Makes FILE.old-1, or the first such name that is free, and returns its path.
 * The number comes last, so that a pattern like *.csv does not count the same deals twice.
 */
async function createBeside(path: string, label: "old" | "new", content: Content): Promise<string> {
  for (let number = 1; ; number++) {
    const beside = `${path}.${label}-${number}`;
    try {
      await create(beside, content, path);
      return beside;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** The drafts in hand, which `process.exit` must not leave behind. */
const drafts = new Set<string>();

function removeDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true });
}

/** A plain file that this run alone may write, until it is closed. Its methods write the bytes that they are given. */
export class SafeFile {
  readonly permission: Permission;
  readonly lock: Lock;
  private readonly intent: Intent;
  private holdsOther: boolean;

  private constructor(permission: Permission, lock: Lock, intent: Intent) {
    this.permission = permission;
    this.lock = lock;
    this.intent = intent;
    this.holdsOther = permission.holdsOther;
  }

  /** `partner` is the lock of a file that this one goes with. */
  static open({ name, path }: Permission, intent: Intent, partner?: Lock): Promise<SafeFile> {
    return writing(name, async () => {
      const lock = await Lock.take(path, name, intent.onNote, partner);
      try {
        // Another run may have written it until now.
        return new SafeFile(await permit(name, intent), lock, intent);
      } catch (error) {
        await lock.release();
        throw error;
      }
    });
  }

  /** Returns the new file's name within its folder. */
  writeBeside(label: "old" | "new", content: Content): Promise<string> {
    const { name, path } = this.permission;
    return writing(name, async () => basename(await createBeside(path, label, content)));
  }

  /** Renames the file to a name beside it that nothing had, and says so. */
  async moveAside(held = "was there already. What it held"): Promise<void> {
    const { name, path } = this.permission;
    const beside = await writing(name, async () => {
      const free = await createBeside(path, "old", "");
      await move(path, free).catch(async (error) => {
        await rm(free);
        throw error;
      });
      return basename(free);
    });
    this.holdsOther = false;
    this.intent.onNote?.(`${name} ${held} is kept beside it, as ${beside}.`);
  }

  /** After any failure or crash, the file holds either what it held or all of the content. */
  replace(content: Content): Promise<void> {
    const { name, path } = this.permission;
    const { draft } = this.lock;
    return writing(name, async () => {
      if (drafts.size === 0) process.on("exit", removeDrafts);
      drafts.add(draft);
      try {
        await create(draft, content, path);
        await this.lock.confirm();
        if (this.holdsOther) await this.moveAside();
        await move(draft, path);
      } catch (error) {
        await rm(draft, { force: true }).catch(() => {});
        throw error;
      } finally {
        drafts.delete(draft);
        if (drafts.size === 0) process.off("exit", removeDrafts);
      }
      await syncFolder(dirname(path));
    });
  }

  /** What it holds has turned out to be this run's own, so `replace` keeps no copy. */
  adopt(): void {
    this.holdsOther = false;
  }

  close(): Promise<void> {
    return this.lock.release();
  }
}

export async function checkOutput(name: string, options: OutputOptions = {}): Promise<void> {
  const permission = await permit(name, options);
  if (!isStream(permission)) await writing(name, () => access(dirname(permission.path), constants.W_OK));
}

export async function writeOutput(
  name: string,
  content: Content,
  options: OutputOptions = {},
): Promise<void> {
  const permission = await permit(name, options);
  if (isStream(permission)) return new Outlet(permission, options).pour(encodedFor(name, content));
  const file = await SafeFile.open(permission, options);
  await file.replace(encodedFor(name, content)).finally(() => file.close());
}

export async function usingFolder<Result>(
  name: string,
  use: (pathOf: (file: string) => string) => Promise<Result>,
): Promise<Result> {
  const found = await writing(name, () => unlessMissing(stat(name)));
  if (found && !found.isDirectory()) throw unwritable(name, "not-a-folder", "it is not a folder");
  if (!found) await writing(name, () => mkdir(name, { recursive: true }));
  try {
    return await use((file) => join(name, asksCompression(basename(name)) ? `${file}.gz` : file));
  } finally {
    if (!found) await rmdir(name).catch(() => {});
  }
}
