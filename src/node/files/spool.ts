// Packed deals that wait to be played. Full pages go to a temporary file, so memory stays flat.

import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Labels } from "../../formats/records/batch.ts";
import type { DealId, Setup } from "../../games/position.ts";
import type { Shelf } from "../../solver/study/input.ts";
import { failedRun, fileError } from "./file-error.ts";

const PAGE_DEALS = 2048;

interface Page {
  cells: Uint16Array;
  readonly indices: number[];
  /** Empty while no deal of the page has one. */
  readonly ids: (DealId | undefined)[];
}

interface Extent {
  readonly at: number;
  readonly length: number;
}

const emptyPage = (cells: number): Page => ({ cells: new Uint16Array(cells), indices: [], ids: [] });

/** The file loses its name at once, so nothing is left behind however the run ends. */
export class Spool {
  hasIds = false;
  private fd: number | undefined;
  private bytes = 0;

  write(page: Page): Extent {
    const data = serialize(page);
    try {
      this.fd ??= this.open();
      fs.writeFileSync(this.fd, data);
    } catch (error) {
      const cause = fileError("write", `a temporary file in ${tmpdir()}`, error);
      throw failedRun(cause, " The deals that were read wait there; TMPDIR names another folder.");
    }
    this.bytes += data.length;
    return { at: this.bytes - data.length, length: data.length };
  }

  read({ at, length }: Extent): Page {
    const data = Buffer.allocUnsafe(length);
    fs.readSync(this.fd as number, data, 0, length, at);
    return deserialize(data);
  }

  close(): void {
    if (this.fd !== undefined) fs.closeSync(this.fd);
  }

  private open(): number {
    const path = join(tmpdir(), `fichas-${randomUUID()}`);
    const fd = fs.openSync(path, "wx+", 0o600);
    fs.unlinkSync(path);
    return fd;
  }
}

export class SpooledShelf implements Shelf {
  readonly setup: Setup;
  count = 0;
  private readonly spool: Spool;
  private readonly size: number;
  private readonly extents: Extent[] = [];
  private readonly hash = createHash("sha256");
  private last = emptyPage(0);
  private cached: { readonly number: number; readonly page: Page } | undefined;

  constructor(setup: Setup, spool: Spool) {
    this.setup = setup;
    this.spool = spool;
    this.size = setup.rows * setup.cols;
  }

  /** Takes deals whose indices run from `index` on. Only a single deal comes with an id. */
  add(cells: Uint16Array, index: number, id?: DealId): void {
    const { size } = this;
    if (id !== undefined) this.last.ids[this.last.indices.length] = id;
    this.spool.hasIds ||= id !== undefined;
    for (let from = 0; from < cells.length; ) {
      const page = this.last;
      const held = page.indices.length;
      const taken = Math.min(PAGE_DEALS - held, (cells.length - from) / size);
      this.makeRoom(held + taken);
      page.cells.set(cells.subarray(from, from + taken * size), held * size);
      for (let at = 0; at < taken; at++) page.indices.push(index++);
      from += taken * size;
      this.count += taken;
      if (held + taken < PAGE_DEALS) return;
      this.extents.push(this.spool.write(page));
      this.digestLast();
      this.last = { ...emptyPage(0), cells: page.cells };
    }
  }

  /** Ends the adding. */
  digest(): string {
    this.digestLast();
    return this.hash.update(JSON.stringify(this.setup)).digest("hex");
  }

  cells(first: number, count: number): Uint16Array {
    const { size } = this;
    const cells = new Uint16Array(count * size);
    for (const { page, from, to, at } of this.spans(first, count))
      cells.set(page.cells.subarray(from * size, to * size), at * size);
    return cells;
  }

  labels(first: number, count: number): Labels {
    const indices = new Float64Array(count);
    const ids: (DealId | undefined)[] | undefined = this.spool.hasIds ? [] : undefined;
    for (const { page, from, to, at } of this.spans(first, count)) {
      indices.set(page.indices.slice(from, to), at);
      for (let place = from; ids && place < to; place++) ids.push(page.ids[place]);
    }
    return { indices, ids };
  }

  /** A page grows by doubling, since an input may have a few deals of each of thousands of sizes. */
  private makeRoom(deals: number): void {
    const { cells } = this.last;
    if (deals * this.size <= cells.length) return;
    this.last.cells = new Uint16Array(Math.min(2 * deals, PAGE_DEALS) * this.size);
    this.last.cells.set(cells);
  }

  private digestLast(): void {
    const { cells, indices, ids } = this.last;
    this.hash.update(cells.subarray(0, indices.length * this.size));
    this.hash.update(Float64Array.from(indices)).update(JSON.stringify(ids));
  }

  /** The deals from `first` on, a page at a time: their places in it, and how many came before. */
  private *spans(
    first: number,
    count: number,
  ): Generator<{ page: Page; from: number; to: number; at: number }> {
    for (let at = 0; at < count; ) {
      const from = (first + at) % PAGE_DEALS;
      const to = Math.min(PAGE_DEALS, from + count - at);
      yield { page: this.page(Math.floor((first + at) / PAGE_DEALS)), from, to, at };
      at += to - from;
    }
  }

  private page(number: number): Page {
    if (number === this.extents.length) return this.last;
    if (this.cached?.number !== number) this.cached = { number, page: this.spool.read(this.extents[number]) };
    return this.cached.page;
  }
}
