// Finds the rows of `--each` that a retry may improve, and puts others in their place. The rest keep their bytes.

import type { Size } from "../../games/position.ts";

type Format = "csv" | "json";

/** By index: the length of a line that is not proved the best, or `null` for an unknown deal. */
export type Shown = ReadonlyMap<number, number | null>;

/** A row that is not optimal, as `BatchWriter` begins it in either format. */
const OPEN = new RegExp(
  `^\\{?${["(\\d+)", '"?(\\w+)"?', "(\\d*)(?:null)?", "\\d+", "false", "(\\d+)", "(\\d+)", "(\\d+)"].map((value) => `(?:"\\w+":)?${value}`).join(",")}`,
);

/** In CSV, an id may hold line ends within its quotes. */
const ROW = { csv: /[^"\n]*(?:"[^"]*"[^"\n]*)*\n/gy, json: /[^\n]*\n/gy };

async function* rowsIn(bytes: AsyncIterable<Uint8Array>, format: Format): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of bytes) {
    rest += decoder.decode(chunk, { stream: true });
    const rows = rest.match(ROW[format]) ?? [];
    rest = rest.slice(rows.reduce((length: number, row) => length + row.length, 0));
    yield rows;
  }
}

const sizeKey = ({ suits, rows, cols }: Size): string => `${suits},${rows},${cols}`;

export class OpenRows {
  private readonly format: Format;
  private readonly bySize = new Map<string, Map<number, number | null>>();
  private readonly replacements = new Map<string, string>();

  private constructor(format: Format) {
    this.format = format;
  }

  /** `withLines` is for a study of optimal lines: in any other, a row with a line is as good as it gets. */
  static async find(bytes: AsyncIterable<Uint8Array>, format: Format, withLines: boolean): Promise<OpenRows> {
    const found = new OpenRows(format);
    for await (const rows of rowsIn(bytes, format)) {
      for (const row of rows) {
        const [, index, verdict, length, ...size] = OPEN.exec(row) ?? [];
        if (verdict !== "unknown" && !(withLines && length)) continue;
        const shown = found.bySize.get(size.join()) ?? new Map();
        found.bySize.set(
          size.join(),
          shown.set(Number(index), verdict === "unknown" ? null : Number(length)),
        );
      }
    }
    return found;
  }

  get hasChanged(): boolean {
    return this.replacements.size > 0;
  }

  of(size: Size): Shown {
    return this.bySize.get(sizeKey(size)) ?? new Map();
  }

  replace(size: Size, index: number, row: Uint8Array): void {
    this.replacements.set(`${index} ${sizeKey(size)}`, new TextDecoder().decode(row));
  }

  async *applyTo(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const amended = (row: string): string => {
      const open = OPEN.exec(row);
      return (open && this.replacements.get(`${open[1]} ${open.slice(4).join()}`)) ?? row;
    };
    for await (const rows of rowsIn(bytes, this.format))
      yield new TextEncoder().encode(rows.map(amended).join(""));
  }
}
