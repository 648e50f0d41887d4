import { dealText } from "./canonical.ts";
import { badOption, checkKeys } from "./check.ts";
import type { Encoding, ExportedFiles } from "./encoding.ts";
import { ENCODINGS } from "./index.ts";
import { listed } from "./lists.ts";
import type { GameName, Position } from "./position.ts";
import { gameOf, rulesOf } from "./setup.ts";
import { trusted } from "./trust.ts";

export type ExportFormat = { [Name in GameName]: keyof (typeof ENCODINGS)[Name] }[GameName];

export interface ExportOptions {
  /** By default, the game's first. */
  readonly format?: ExportFormat | undefined;
}

export function encodingsOf(game: GameName): Readonly<Record<string, Encoding>> {
  return ENCODINGS[game];
}

/** A deal or a position in mid-game, as a problem for a SAT solver or a planner. */
export function exportDeal(position: Position, options: ExportOptions = {}): ExportedFiles {
  const checked = trusted(position);
  checkKeys(options, ["format"]);
  const { title } = gameOf(checked);
  const encodings = encodingsOf(checked.game);
  const formats = Object.keys(encodings);
  const { format = formats[0] } = options;
  if (!formats.includes(format)) throw badOption(`The format for ${title}`, listed(formats, "or"), format);
  const rules = rulesOf(checked).map(({ name, isOn }) => `${name} ${isOn ? "on" : "off"}`);
  const heading = [`fichas: ${title}, ${rules.join(", ")}`, dealText(checked)];
  return encodings[format].write(checked, checked.cells, heading);
}
