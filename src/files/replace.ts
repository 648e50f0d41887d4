// Moving files into place. All of these throw system errors.

import { rmSync } from "node:fs";
import { open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HELD_OPEN, unlessMissing } from "./file-error.ts";

/** A file's bytes, whole or in pieces. A stream, such as zlib's, is pieces. */
export type Content = string | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Long enough for a virus scanner or `fichas merge` to finish reading. */
const RENAME_WAITS_MS = [10, 20, 50, 100, 200, 400, 800];

/** Windows refuses a rename while another program has either file open. */
export async function move(from: string, to: string): Promise<void> {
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
export async function createBeside(path: string, label: "old" | "new", content: Content): Promise<string> {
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

/** Renames a file to a name beside it that nothing had, and returns that. */
export async function moveAside(path: string): Promise<string> {
  const beside = await createBeside(path, "old", "");
  await move(path, beside).catch(async (error) => {
    await rm(beside);
    throw error;
  });
  return beside;
}

/** The drafts in hand, which `process.exit` must not leave behind. */
const drafts = new Set<string>();

function removeDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true });
}

/** After any failure or crash, `path` holds either what it held or all of the content. `ready` precedes the rename. */
export async function replaceFile(
  path: string,
  draft: string,
  content: Content,
  ready: () => Promise<void>,
): Promise<void> {
  if (drafts.size === 0) process.on("exit", removeDrafts);
  drafts.add(draft);
  try {
    await create(draft, content, path);
    await ready();
    await move(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  } finally {
    drafts.delete(draft);
    if (drafts.size === 0) process.off("exit", removeDrafts);
  }
  await syncFolder(dirname(path));
}
