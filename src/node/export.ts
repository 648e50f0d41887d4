// Exports on disk: one deal's files, or a folder with those of many.

import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { type ExportOptions, exportDeal } from "../formats/export.ts";
import { checkKeys } from "../games/check.ts";
import type { DealId, Position } from "../games/position.ts";
import { file as fileName } from "../solver/options/values.ts";
import { checkOutput, usingFolder, writeOutput } from "./files/safe-file.ts";
import type { OutputOptions } from "./options.ts";

/** As `readDeals` gives them. One without a position keeps its place, and writes nothing. */
export interface ExportEntry {
  readonly position?: Position | undefined;
  readonly id?: DealId | undefined;
}

export interface SaveExportOptions extends ExportOptions, Omit<OutputOptions, "replaces"> {
  /** Gets the paths of each deal's files, once they are written. */
  readonly onSaved?: ((paths: readonly string[], entry: ExportEntry) => void) | undefined;
}

/** Every exported file opens with a comment that says so. */
const replaces = /^\S+ fichas: /;

async function isFolder(name: string): Promise<boolean> {
  return /[/\\]$/.test(name) || (await stat(name).catch(() => undefined))?.isDirectory() === true;
}

const MOST_NAME_BYTES = 120;
/** What could leave the folder, hide a file or make an option of it, and what Windows drops or takes for a device. */
const UNSAFE = /[^\p{L}\p{N}_.-]|^[.-]|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./giu;

/** Spelt as in a URL, so that the id can be had back. One that is too long ends in its hash. */
function safeName(id: DealId): string {
  const escaped = (text: string): string =>
    Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
  const name = `${id}`.replace(UNSAFE, escaped);
  if (Buffer.byteLength(name) <= MOST_NAME_BYTES) return name;
  return `${[...name].slice(0, 24).join("")}~${createHash("sha256").update(name).digest("hex").slice(0, 16)}`;
}

/** Gives each deal a name of its own, also on a disk that ignores case. */
function namer(): (entry: ExportEntry) => string {
  const taken = new Set<string>();
  let place = -1;
  return ({ id = "" }) => {
    place++;
    const name = id === "" ? `${place}` : safeName(id);
    const key = name.normalize("NFD").toUpperCase().toLowerCase();
    if (taken.has(key)) return `${name}~${place}`;
    taken.add(key);
    return name;
  };
}

export async function saveExports(
  deals: Iterable<ExportEntry> | AsyncIterable<ExportEntry>,
  out: string,
  options: SaveExportOptions = {},
): Promise<number> {
  checkKeys(options, ["format", "moves", "apartFrom", "onNote", "onSaved", "signal"]);
  fileName.check("out", out);
  const { format, moves, onSaved, ...output } = options;
  const intent = { ...output, replaces };
  const nameOf = namer();
  let saved = 0;

  async function save(entry: ExportEntry, isAlone: boolean): Promise<void> {
    const name = nameOf(entry);
    if (!entry.position) return;
    const files = Object.entries(exportDeal(entry.position, { format, moves }));
    async function write(pathOf: (file: string) => string): Promise<void> {
      const paths = files.map(([file]) => pathOf(file));
      if (paths.length > 1) for (const path of paths) await checkOutput(path, intent);
      for (const [at, [, text]] of files.entries()) await writeOutput(paths[at], text, intent);
      onSaved?.(paths, entry);
    }
    if (files.length > 1 && isAlone) await usingFolder(out, write);
    else if (files.length > 1)
      await usingFolder(out, (pathOf) =>
        usingFolder(join(out, name), () => write((file) => pathOf(join(name, file)))),
      );
    else if (isAlone && !(await isFolder(out))) await write(() => out);
    else await usingFolder(out, (pathOf) => write((file) => pathOf(name + extname(file))));
    saved++;
  }

  // The first deal waits, until it is known whether it is the only one.
  let [first, count]: [ExportEntry | undefined, number] = [undefined, 0];
  for await (const entry of deals) {
    if (++count === 1) first = entry;
    if (count === 2) await save(first as ExportEntry, false);
    if (count > 1) await save(entry, false);
  }
  if (count === 1) await save(first as ExportEntry, true);
  return saved;
}
