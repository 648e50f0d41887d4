// The one place that decides whether a path may be written. No command destroys what it did not make:
//
//   the path holds                              and so it is
//   one of the command's other files            refused
//   nothing, or the command's own earlier work  written
//   a study, a search, records or a lock        refused, so that no slip of the hand costs weeks of work
//   anything else                               written, and the old file is kept beside it

import { access, constants, open } from "node:fs/promises";
import { FichasError } from "../games/errors.ts";
import { type Destination, isAlsoNamed, isStream, locate } from "./destination.ts";
import { unwritable, writing } from "./file-error.ts";
import { STUDY_OPENING } from "./study-opening.ts";

/** A file is known by so many of its first bytes. */
const OPENING_BYTES = 8192;

const GUARDED = {
  study: { opening: STUDY_OPENING, what: "a study file" },
  kept: { opening: /^\s*\{\s*"fichas"\s*:\s*"/, what: "the saved work of another command" },
  lock: { opening: /^\{"pid":\d+,"host":".*","place":/, what: "a run's lock" },
  records: { opening: /^(index,verdict,length,nodes,|\{"index":\d+,"verdict":)/, what: "a file of records" },
} as const;

type Guarded = keyof typeof GUARDED;

export interface Intent {
  /** The other files that the command reads or writes. `-` is standard input. */
  readonly apartFrom?: readonly string[] | undefined;
  /** Whether a file that starts so is this command's to replace. */
  readonly isOwn?: ((opening: Buffer) => boolean) | undefined;
  /** Records may take the place of other records, which are then kept beside them. */
  readonly displaces?: Guarded | undefined;
  /** Gets news for a person, such as where an old file went. */
  readonly onNote?: ((text: string) => void) | undefined;
}

export interface Permission extends Destination {
  /** Whether what the file holds must be kept. */
  readonly holdsOther: boolean;
}

async function openingOf({ path, stats }: Destination): Promise<Buffer> {
  if (!stats?.isFile() || stats.size === 0n) return Buffer.alloc(0);
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(OPENING_BYTES)).finally(() => file.close());
  return buffer.subarray(0, bytesRead);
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

function refuseGuarded({ name }: Destination, opening: Buffer, { displaces }: Intent): void {
  const text = new TextDecoder().decode(opening);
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
    if (opening.length === 0 || intent.isOwn?.(opening)) return { ...destination, holdsOther: false };
    refuseGuarded(destination, opening, intent);
    return { ...destination, holdsOther: !isStream(destination) };
  });
}
