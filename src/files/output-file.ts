// Files that a command writes once, such as a page or a benchmark.

import { access, constants, mkdir, rmdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { Claim } from "./claim.ts";
import { isStream } from "./destination.ts";
import { unlessMissing, unwritable, writing } from "./file-error.ts";
import { Outlet } from "./outlet.ts";
import { type Intent, type Permission, permit } from "./permission.ts";
import type { Content } from "./replace.ts";

/** Fails before long work does, and changes nothing. */
export async function checkOutput(name: string, intent: Intent): Promise<void> {
  const permission = await permit(name, intent);
  if (!isStream(permission)) await writing(name, () => access(dirname(permission.path), constants.W_OK));
}

async function pour(permission: Permission, content: Content): Promise<void> {
  const outlet = new Outlet(permission);
  try {
    for await (const piece of typeof content === "string" ? [content] : content) {
      outlet.write(piece);
      await outlet.drained();
    }
  } finally {
    outlet.close();
  }
}

/**
 * A plain file appears whole or not at all: if the content throws, or the process exits, nothing is left of it.
 * Pieces are asked for no faster than they are written.
 */
export async function writeOutput(name: string, content: Content, intent: Intent): Promise<void> {
  const permission = await permit(name, intent);
  if (isStream(permission)) return pour(permission, content);
  const claim = await Claim.take(permission, intent);
  await claim.replace(content).finally(() => claim.release());
}

/** For several outputs in a folder. One that was made for them goes again if they leave it empty. */
export async function usingFolder<Result>(name: string, use: () => Promise<Result>): Promise<Result> {
  const found = await writing(name, () => unlessMissing(stat(name)));
  if (found && !found.isDirectory()) throw unwritable(name, "not-a-folder", "it is not a folder");
  if (!found) await writing(name, () => mkdir(name, { recursive: true }));
  try {
    return await use();
  } finally {
    if (!found) await rmdir(name).catch(() => {});
  }
}
