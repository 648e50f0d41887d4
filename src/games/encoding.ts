import type { Size } from "./grid.ts";
import type { Cell } from "./tile.ts";

/** The text of each file, by its name. */
export type ExportedFiles = Readonly<Record<string, string>>;

/** A position as a problem for general solvers. */
export interface Encoding<Setup extends Size = Size> {
  /** What a solver's answer means. */
  readonly summary: string;
  /** `heading` is lines that name the position, for a comment. */
  write(setup: Setup, cells: readonly Cell[], heading: readonly string[]): ExportedFiles;
}
