// `solve --certificate`: a file for one deal, and a folder for several.

import { statSync } from "node:fs";
import { FichasError, type SolveResult } from "../../index.ts";
import {
  type Certified,
  prepareCertificate,
  type SaveCertificateOptions,
  saveCertificate,
  usingFolder,
} from "../../node.ts";
import { whyNoCertificate } from "../wording/certificates.ts";
import type { DealBatch, GoodDeal } from "./source.ts";
import { interruptSignal } from "./terminal/interrupt.ts";

type Deals = AsyncGenerator<DealBatch>;

async function* rejoined(first: DealBatch, rest: Deals): Deals {
  yield first;
  yield* rest;
}

export class Certifier {
  private readonly name: string;
  private readonly options: SaveCertificateOptions;
  private pathOf: ((file: string) => string) | undefined;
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
    const begin = async (pathOf?: Certifier["pathOf"]): Promise<void> => {
      this.pathOf = pathOf;
      await prepareCertificate(this.file, this.options);
      await solve(all);
    };
    const areSeveral = first.length > 1 || /[/\\]$/.test(this.name) || isFolder(this.name);
    return areSeveral ? usingFolder(this.name, begin) : begin();
  }

  /** For each deal in turn. `news` is for a person. */
  async certify({ origin }: GoodDeal, result: SolveResult): Promise<{ fields: Certified; news: string }> {
    const { file } = this;
    this.place++;
    // A certificate vouches for its seed, and one from a file is only a label.
    const place = "line" in origin ? { ...origin, seed: undefined, index: undefined } : origin;
    const fields = await saveCertificate({ ...result, ...place }, file, {
      ...this.options,
      signal: interruptSignal(),
    });
    const reason = fields.certificateReason;
    return { fields, news: reason ? whyNoCertificate(reason) : `Its certificate is in ${file}.` };
  }

  private get file(): string {
    return this.pathOf?.(`${this.place}.cert`) ?? this.name;
  }
}

function isFolder(name: string): boolean {
  try {
    return statSync(name).isDirectory();
  } catch {
    return false;
  }
}
