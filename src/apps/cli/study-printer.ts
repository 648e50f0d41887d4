// How `study` and `merge` print their results.

import { type Command, Option } from "commander";
import { type StudyResult, studiesToCsv } from "../../index.ts";
import { isRare } from "../wording/rates.ts";
import { addJson, type JsonFlag } from "./options.ts";
import { caveats } from "./render/caveats.ts";
import { describeRare } from "./render/estimate.ts";
import { describeStudy } from "./render/rate.ts";
import { describeSweep, sweepCaveats } from "./render/sweep.ts";
import { note, out } from "./terminal/output.ts";

export interface OutputFlags extends JsonFlag {
  readonly csv?: boolean;
}

export function addStudyOutput(command: Command): Command {
  return addJson(command).addOption(
    new Option("--csv", "a row for each size and depth, and nothing else").conflicts("json"),
  );
}

/** JSON and CSV go out as each study ends. Text waits for the last, to make one table. */
export class StudyPrinter {
  private readonly flags: { readonly [key in keyof OutputFlags]: boolean | undefined };
  private readonly file: string | undefined;
  private hasHeader = false;

  /** `file` is the study file that holds the results, if any does. */
  constructor(flags: StudyPrinter["flags"], file: string | undefined) {
    this.flags = flags;
    this.file = file;
  }

  add(result: StudyResult): void {
    if (this.flags.json) out.json(result);
    if (!this.flags.csv) return;
    const text = studiesToCsv([result]);
    out.write(this.hasHeader ? text.slice(text.indexOf("\n") + 1) : text);
    this.hasHeader = true;
  }

  end(results: readonly StudyResult[]): void {
    const isSweep = results.length > 1;
    const warnings = isSweep ? sweepCaveats(results) : caveats(results[0]);
    if (this.flags.json || this.flags.csv) {
      for (const caveat of warnings) note(caveat);
    } else if (results.every(isRare)) {
      out.line(describeRare(results, warnings));
    } else {
      out.line(isSweep ? describeSweep(results) : describeStudy(results[0]));
    }
    if (!this.file) return;
    if (results.some(({ stopped }) => stopped)) {
      note(`Saved in ${this.file}. The same command resumes it.`);
      return;
    }
    for (const kind of ["unknown", "unproved"] as const) {
      if (!results.some((result) => result[kind])) continue;
      note(
        `To take up every ${kind} deal in ${this.file}, repeat its study with --retry-${kind} --max-nodes N.`,
      );
    }
  }
}
