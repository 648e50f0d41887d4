// `solve --certificate`: a file for one deal, and a folder for several.

import { statSync } from "node:fs";
import { join } from "node:path";
import { checkCertificatePath } from "../files/certificate-file.ts";
import { usingFolder } from "../files/output-file.ts";
import { FichasError, type SolveResult } from "../index.ts";
import { type Certified, type SaveCertificateOptions, saveCertificate } from "../node.ts";
import { whyNoCertificate } from "../wording/certificates.ts";
import type { DealBatch, GoodDeal } from "./source.ts";

type Deals = AsyncGenerator<DealBatch>;

async function* rejoined(first: DealBatch, rest: Deals): Deals {
  yield first;
  yield* rest;
}

export class Certifier {
  private readonly name: string;
  private readonly options: SaveCertificateOptions;
  private isFolder = false;
  private place = 0;

  constructor(name: string, options: SaveCertificateOptions) {
    if (name === "" || name === "-")
      throw new FichasError("bad-option", "--certificate needs the name of a file or a folder.");
    this.name = name;
    this.options = options;
  }

  /** Reads far enough to know whether the deals are several, and makes the place ready before `solve` has them. */
  async around(deals: Deals, solve: (deals: Deals) => Promise<void>): Promise<void> {
    const first = [];
    while (first.length < 2) {
      const batch = await deals.next();
      if (batch.done) break;
      for (const entry of batch.value) first.push(entry);
    }
    const all = rejoined(first, deals);
    this.isFolder = first.length > 1 || /[/\\]$/.test(this.name) || isFolder(this.name);
    const checkThenSolve = (): Promise<void> =>
      checkCertificatePath(this.file, this.options).then(() => solve(all));
    return this.isFolder ? usingFolder(this.name, checkThenSolve) : checkThenSolve();
  }

  /** For each deal in turn. `news` is for a person. */
  async certify({ origin }: GoodDeal, result: SolveResult): Promise<{ fields: Certified; news: string }> {
    const { file } = this;
    this.place++;
    const fields = await saveCertificate({ ...result, ...origin }, file, this.options);
    const reason = fields.certificateReason;
    return { fields, news: reason ? whyNoCertificate(reason) : `Its certificate is in ${file}.` };
  }

  private get file(): string {
    if (!this.isFolder) return this.name;
    return join(this.name, `${this.place}.cert${/\.gz[/\\]?$/i.test(this.name) ? ".gz" : ""}`);
  }
}

function isFolder(name: string): boolean {
  try {
    return statSync(name).isDirectory();
  } catch {
    return false;
  }
}
