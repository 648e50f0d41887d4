// The records of a run's studies, on their way to a file or a reader, and amended after retries.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BatchWriter } from "../../formats/records/batch.ts";
import { OpenRows } from "../../formats/records/open-rows.ts";
import { type Amend, isRetried } from "../../solver/study/amend.ts";
import type { Plan } from "../../solver/study/plan.ts";
import type { RecordSink } from "../../solver/study/play.ts";
import type { StudyState } from "../../solver/study/state.ts";
import type { OutputOptions } from "../options.ts";
import { type Intent, isStream, permit } from "./destination.ts";
import { Outlet } from "./outlet.ts";
import { type Partner, RecordsFile, Spelling } from "./records.ts";
import { asksCompression } from "./safe-file.ts";
import type { RecordsMark } from "./study-format.ts";

export class Recorder {
  private readonly name: string;
  private readonly studies: readonly StudyState[];
  private readonly options: OutputOptions;
  private spelling: Spelling;
  /** With both, the records wait in the file until they are amended, since a reader cannot give any back. */
  private file: RecordsFile | undefined;
  private outlet: Outlet | undefined;
  private waitingRoom: string | undefined;
  private amended: OpenRows | undefined;

  constructor(name: string, studies: readonly StudyState[], withStats: boolean, options: OutputOptions) {
    this.name = name;
    this.studies = studies;
    this.options = options;
    this.spelling = new Spelling(name, asksCompression(name), withStats);
  }

  /** True if it goes on from the partner's mark. If not, it has no records yet. */
  async open({ retry }: Plan, partner: Partner | undefined): Promise<boolean> {
    const intent: Intent = { ...this.options, displaces: "records" };
    const permission = await permit(this.name, intent);
    if (!isStream(permission)) {
      this.file = await RecordsFile.open(permission, this.spelling, intent, partner);
      this.spelling = this.file.spelling;
    } else {
      this.outlet = new Outlet(permission, intent);
      if (retry || this.studies.some(isRetried)) {
        this.waitingRoom = await mkdtemp(join(tmpdir(), "fichas-"));
        const inside = await permit(join(this.waitingRoom, "records"), {});
        this.file = await RecordsFile.open(inside, this.spelling, {});
      }
    }
    if (this.file?.isResumed) return true;
    this.append(this.writer().header);
    return false;
  }

  sinkFor(state: StudyState): RecordSink {
    const rowsOf = this.rowsOf(state);
    return (first, records) => this.append(rowsOf(first, records));
  }

  async drained(): Promise<void> {
    await this.outlet?.drained();
  }

  /** How far it has come, if a later run could go on from there. */
  mark(): RecordsMark | undefined {
    return this.outlet ? undefined : this.file?.mark();
  }

  async sync(): Promise<void> {
    await this.file?.sync();
  }

  /** Only finds what is to change. `finish` changes it, once nothing else uses the file. */
  async amend(amend: Amend): Promise<void> {
    const retried = this.studies.filter(isRetried);
    if (!this.file || retried.length === 0) return;
    const withLines = retried[0].identity.searches.some(({ optimal }) => optimal);
    const rows = await OpenRows.find(this.file.read(), this.spelling.format, withLines);
    let left = 0;
    for (const state of retried) {
      const { records, stale } = await amend(state, rows.of(state.identity.setup));
      const rowsOf = this.rowsOf(state);
      for (const { number, index, record } of records)
        rows.replace(state.identity.setup, index, rowsOf(number, record));
      left += stale;
    }
    if (rows.hasChanged) this.amended = rows;
    if (left > 0) this.options.onNote?.(`${this.name} lacks what retries found, in ${left} of its records.`);
  }

  /** True if the mark has moved. */
  async finish(): Promise<boolean> {
    const { file, outlet, amended } = this;
    if (!file || !(outlet || amended)) return false;
    const rows = amended?.applyTo(file.read()) ?? file.read();
    await (outlet ? outlet.pour(this.spelling.packAll(rows)) : file.replace(rows));
    return !outlet;
  }

  async close(): Promise<void> {
    this.outlet?.close();
    await this.file?.close();
    if (this.waitingRoom) await rm(this.waitingRoom, { recursive: true, force: true });
  }

  private writer(): BatchWriter {
    const [{ identity, source }] = this.studies;
    const request = {
      ...identity.setup,
      ...identity.searches.at(-1),
      player: identity.player,
      stats: this.spelling.withStats,
    };
    return new BatchWriter(this.spelling.format, source?.hasIds === true, request);
  }

  private rowsOf({ identity, source }: StudyState): (...batch: Parameters<RecordSink>) => Uint8Array {
    const writer = this.writer();
    return (first, records) =>
      writer.rows(identity.setup, first, records, source?.shelf?.labels(first, records.nodes.length));
  }

  private append(rows: Uint8Array): void {
    if (this.file) this.file.append(rows);
    else this.outlet?.write(this.spelling.pack(rows));
  }
}
