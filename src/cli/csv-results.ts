// `solve --csv`: a row for each deal, and for each bad line in its place.

import { SETUP_KEYS } from "../games/setup.ts";
import type { DealId, SolveResult } from "../index.ts";
import { csvText } from "../wording/ids.ts";
import type { Results } from "./results.ts";
import type { BadLine, GoodDeal } from "./source.ts";
import { out } from "./terminal/output.ts";

/** Scripts read these by name and by place: add to the end. */
// biome-ignore format: a list
const COLUMNS = [
  "file", "line", "id", "seed", "index", "verdict", "length", "optimal", "lowerBound", "nodes", "proof", "reason",
  "deal", "moves", "error", "depth", "maxNodes", "maxMemory", "solverVersion", ...SETUP_KEYS,
];
/** They hold the user's own text. */
const QUOTED = new Set(["file", "id", "error"]);

export class CsvResults implements Results {
  private hasHeader = false;

  announce(): void {}

  report({ origin }: GoodDeal, result: SolveResult): void {
    this.write(Object.assign({}, result, origin, { moves: result.moves.join(" ") }));
  }

  refuse({ origin, error }: BadLine): void {
    this.write({ ...origin, error: error.message });
  }

  finish(): void {}

  private write(row: object): void {
    if (!this.hasHeader) out.line(COLUMNS.join(","));
    this.hasHeader = true;
    const cells = COLUMNS.map((column) => {
      const value: DealId | undefined = Reflect.get(row, column);
      return QUOTED.has(column) ? csvText(value) : value;
    });
    out.line(cells.join(","));
  }
}
