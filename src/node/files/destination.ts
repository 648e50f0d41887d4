// What a name leads to, and the one place that decides whether it may be written. Files are told apart by identity,
// since links give one file many names. No command destroys what it did not make:
//
//   the path holds                              and so it is
//   one of the command's other files            refused
//   nothing, or the command's own earlier work  written
//   a study, a search, records or a lock        refused, so that no slip of the hand costs weeks of work
//   anything else                               written, and the old file is kept beside it

import { type BigIntStats, fstat } from "node:fs";
import { access, constants, open, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { promisify } from "node:util";
import { FichasError } from "../../games/errors.ts";
import type { OutputOptions } from "../options.ts";
import { unlessMissing, unwritable, writing } from "./file-error.ts";
import { isCompressed } from "./read.ts";

/** A file is known by so many of its first bytes. */
const OPENING_BYTES = 8192;

export const GUARDED = {
  study: { opening: /^\s*\{\s*"fichas"\s*:\s*"study"/, what: "a study file" },
  kept: { opening: /^\s*\{\s*"fichas"\s*:\s*"/, what: "the saved work of another command" },
  lock: { opening: /^\{"pid":\d+,"host":".*","place":/, what: "a run's lock" },
  records: { opening: /^(index,verdict,length,nodes,|\{"index":\d+,"verdict":)/, what: "a file of records" },
} as const;

export interface Intent extends OutputOptions {
  /** Records may take the place of other records, which are then kept beside them. */
  readonly displaces?: keyof typeof GUARDED | undefined;
}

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

export interface Permission extends Destination {
  /** Whether what the file holds must be kept. */
  readonly holdsOther: boolean;
  readonly holdsCompressed: boolean;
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
async function locate(name: string): Promise<Destination> {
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
async function isAlsoNamed({ path, stats }: Destination, name: string): Promise<boolean> {
  if (stats && !stats.isFile()) return false;
  if (name === "-") return isSameNode(stats, await statsOf(0));
  const other = await locate(name).catch(() => undefined);
  return other?.path === path || isSameNode(stats, other?.stats);
}

async function openingOf({ path, stats }: Destination): Promise<Buffer> {
  if (!stats?.isFile() || stats.size === 0n) return Buffer.alloc(0);
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(OPENING_BYTES)).finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

function textOf(opening: Buffer): string {
  if (!isCompressed(opening)) return new TextDecoder().decode(opening);
  const { gunzipSync, constants } = process.getBuiltinModule("node:zlib");
  try {
    return new TextDecoder().decode(
      gunzipSync(opening, { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, OPENING_BYTES),
    );
  } catch {
    return "";
  }
}

async function refuseShared(destination: Destination, others: readonly string[]): Promise<void> {
  const { name: file } = destination;
  for (const other of others) {
    if (!(await isAlsoNamed(destination, other))) continue;
    const also = other === file ? "" : `, as ${other === "-" ? "standard input" : other}`;
    const message = `Cannot write ${file}: this command already uses that file${also}. Name another.`;
    throw new FichasError("bad-option", message, { problem: { kind: "same-file", file, other } });
  }
}

function refuseGuarded({ name }: Destination, text: string, { displaces }: Intent): void {
  const [kind, guard] = Object.entries(GUARDED).find(([, each]) => each.opening.test(text)) ?? [];
  if (!guard || kind === displaces) return;
  throw unwritable(name, `holds-${kind}`, `it is ${guard.what}, and was left as it is. Name another file`);
}

/** Changes nothing, so it may be asked before long work. Throws a `FichasError` if the answer is no. */
export function permit(name: string, intent: Intent): Promise<Permission> {
  return writing(name, async () => {
    const destination = await locate(name);
    const { path, stats } = destination;
    if (stats?.isDirectory()) throw unwritable(name, "EISDIR", "");
    await refuseShared(destination, intent.apartFrom ?? []);
    if (stats && !isStream(destination)) await access(path, constants.W_OK);
    const opening = await openingOf(destination).catch((error) => {
      // A log may be open for writing only.
      if (isStream(destination)) return Buffer.alloc(0);
      throw error;
    });
    const text = textOf(opening);
    const isFree = opening.length === 0 || intent.replaces?.test(text);
    if (!isFree) refuseGuarded(destination, text, intent);
    return {
      ...destination,
      holdsOther: !isFree && !isStream(destination),
      holdsCompressed: isCompressed(opening),
    };
  });
}
