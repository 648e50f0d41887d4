import { dealText } from "../games/canonical.ts";
import { badOption, checkKeys } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import type { Encoding, ExportedFiles } from "../games/game.ts";
import { ENCODINGS } from "../games/index.ts";
import type { GameName, Move, Position } from "../games/position.ts";
import { gameOf, rulesOf } from "../games/setup.ts";
import { trusted } from "../games/trust.ts";
import { listed } from "../games/words.ts";
import { drawSvg } from "./pictures/svg.ts";

export type ExportFormat = { [Name in GameName]: keyof (typeof ENCODINGS)[Name] }[GameName] | "svg";

export interface ExportOptions {
  /** By default, the game's first. */
  readonly format?: ExportFormat | undefined;
  /** For `svg`: a line from the position, to be drawn. */
  readonly moves?: readonly Move[] | undefined;
}

/** A game's formats, each with what it gives. */
export function exportFormats(game: GameName): Record<string, string> {
  gameOf({ game });
  const encodings = Object.entries<Encoding>(ENCODINGS[game]);
  return { ...Object.fromEntries(encodings.map(([name, { summary }]) => [name, summary])), svg: "a picture" };
}

/** A deal or a position in mid-game, as a problem for a SAT solver or a planner, or as a picture. */
export function exportDeal(position: Position, options: ExportOptions = {}): ExportedFiles {
  const checked = trusted(position);
  checkKeys(options, ["format", "moves"]);
  const { title } = gameOf(checked);
  const formats = Object.keys(exportFormats(checked.game));
  const { format = formats[0], moves } = options;
  if (!formats.includes(format)) throw badOption(`The format for ${title}`, listed(formats, "or"), format);
  const rules = rulesOf(checked).map(({ name, isOn }) => `${name} ${isOn ? "on" : "off"}`);
  const heading = [`fichas: ${title}, ${rules.join(", ")}`, dealText(checked)];
  if (format === "svg") return { "picture.svg": drawSvg(checked, moves ?? [], heading) };
  if (moves !== undefined) throw new FichasError("bad-option", "Only the format svg shows moves.");
  const encodings: Readonly<Record<string, Encoding>> = ENCODINGS[checked.game];
  return encodings[format].write(checked, checked.cells, heading);
}
