// What a name leads to. Files are told apart by identity, since links give one file many names.

import { type BigIntStats, fstat } from "node:fs";
import { readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { promisify } from "node:util";
import { unlessMissing } from "./file-error.ts";

export interface Destination {
  /** As the user gave it, for messages. */
  readonly name: string;
  /** Past any links, which a rename would replace. */
  readonly path: string;
  /** Nothing if there is no file yet. */
  readonly stats: BigIntStats | undefined;
  /** Set if the process was started with it open, as by `>> log`. Only that descriptor knows where to write. */
  readonly descriptor: number | undefined;
}

const statsOf = (descriptor: number): Promise<BigIntStats | undefined> =>
  promisify(fstat)(descriptor, { bigint: true }).catch(() => undefined);

/** Windows numbers no pipe or console. */
function isSameNode(a: BigIntStats | undefined, b: BigIntStats | undefined): boolean {
  return a !== undefined && a.ino !== 0n && a.ino === b?.ino && a.dev === b.dev;
}

/** Where the file would be made. Only the system may resolve `..`, which can follow a link. */
async function missingEnd(name: string): Promise<string> {
  const folder = await realpath(dirname(name));
  const target = await readlink(name).catch(() => undefined);
  if (target !== undefined) return missingEnd(isAbsolute(target) ? target : `${folder}${sep}${target}`);
  return join(folder, basename(name), name.endsWith(sep) ? sep : "");
}

async function descriptorOf(name: string, stats: BigIntStats): Promise<number | undefined> {
  const named = stats.isFile() && /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(name);
  for (const descriptor of named ? [Number(named[1])] : [1, 2]) {
    if (isSameNode(stats, await statsOf(descriptor))) return descriptor;
  }
  return undefined;
}

/** Throws system errors. */
export async function locate(name: string): Promise<Destination> {
  const stats = await unlessMissing(stat(name, { bigint: true }));
  if (!stats) return { name, path: await missingEnd(name), stats, descriptor: undefined };
  const descriptor = await descriptorOf(name, stats);
  const path = stats.isFile() && descriptor === undefined ? await realpath(name) : name;
  return { name, path, stats, descriptor };
}

/** Whether it can only be written on to, and never replaced: a pipe, a device or an open descriptor. */
export function isStream({ stats, descriptor }: Destination): boolean {
  return descriptor !== undefined || (stats !== undefined && !stats.isFile());
}

/** Whether `name` leads there too. `-` is standard input. */
export async function isAlsoNamed({ path, stats }: Destination, name: string): Promise<boolean> {
  if (stats && !stats.isFile()) return false;
  if (name === "-") return isSameNode(stats, await statsOf(0));
  const other = await locate(name).catch(() => undefined);
  return other?.path === path || isSameNode(stats, other?.stats);
}
