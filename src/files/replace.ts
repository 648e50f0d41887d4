import { access, constants, lstat, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileError, unlessMissing } from "./file-error.ts";

/** Makes a rename outlast a power cut. Some systems cannot, and the file is whole either way. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

/** After any failure or crash, the path holds either what it held or all of the text. Throws system errors. */
export async function replaceFile(path: string, text: string): Promise<void> {
  // One name, so that what a killed run leaves is cleared by the next.
  const draft = `${path}.draft`;
  try {
    const before = await unlessMissing(stat(path));
    await rm(draft, { force: true });
    const file = await open(draft, "wx");
    try {
      if (before) await file.chmod(before.mode).catch(() => {});
      await file.writeFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
  await syncFolder(dirname(path));
}

/** Replaces a plain file as a whole. A link, a pipe or a device is written through. */
export async function saveFile(path: string, text: string): Promise<void> {
  try {
    const before = await unlessMissing(lstat(path));
    if (before && !before.isFile()) return await writeFile(path, text);
    if (before) await access(path, constants.W_OK);
    await replaceFile(path, text);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
