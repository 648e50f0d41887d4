// Deal text as the product writes it, and the headings that the commands print above it. Both read back as the same game.

import { dealText } from "../../games/canonical.ts";
import { badOption, checkBoolean, checkKeys } from "../../games/check.ts";
import type { Position } from "../../games/position.ts";
import { GAME_NAMES, RULES } from "../../games/setup.ts";
import { trusted } from "../../games/trust.ts";
import { flagWord } from "../../games/words.ts";
import { rulesIn, type Stated } from "../text/fields.ts";
import { type Token, tokenize } from "../text/tokens.ts";

export interface FormatOptions {
  /** `line`, the default, is the canonical form; `rows` puts each row on a line of its own. */
  readonly layout?: "line" | "rows" | undefined;
  /** `false` leaves out the rules that are not the usual ones, as in the `deal` of a record. */
  readonly rules?: boolean | undefined;
}

export function formatDeal(position: Position, options: FormatOptions = {}): string {
  checkKeys(options, ["layout", "rules"]);
  const { layout = "line" } = options;
  if (layout !== "line" && layout !== "rows") throw badOption("layout", '"line" or "rows"', layout);
  const checked = trusted(position);
  const tiles = dealText(checked, layout === "rows" ? "\n" : undefined);
  if (!checkBoolean("rules", options.rules, true)) return tiles;
  // They come first, so that a line that is cut short cannot lose them and still be a deal.
  let words = "";
  for (const { name, game, usual, unusual } of UNUSUAL)
    if (game === checked.game && Reflect.get(checked, name) !== usual)
      words += words ? ` ${unusual}` : unusual;
  return words ? `${words}:${layout === "rows" && checked.rows > 1 ? "\n" : " "}${tiles}` : tiles;
}

const UNUSUAL = RULES.map((rule) => ({ ...rule, unusual: flagWord(rule.name, !rule.usual) }));

/** `Suma · 7 suits · 4×7 · no column sum · line 1`, whatever a terminal's code page has made of its marks. */
const HEADING = /^\W*(\w+) ([^\w\s]{1,3}|[ÂA]\S) \d+ suits \2 (\d+)\D{1,3}\d+(?= \2 |\s*$)/;

export const isHeading = (line: string): boolean => HEADING.test(line);

/** Its game, its rules, and its count of rows, which shows a board that was cut short. */
export function statedInHeading(heading: string): Stated {
  const [start, title, mark, rows] = HEADING.exec(heading) as RegExpExecArray;
  const parts = heading.slice(start.length).split(` ${mark} `).slice(1).map(tokenize);
  const end = parts.findIndex((tokens) => tokens.length !== 1 || !tokens[0].rule);
  const game = GAME_NAMES.find((name) => name === title.toLowerCase());
  return { game, ...rulesIn(parts.slice(0, end < 0 ? undefined : end).flat()), rows: Number(rows) };
}

/** What a command's heading says of where its one deal came from. */
const ORIGIN = /\b(?:index|line) \d|the deal:/;
/** Beside any other word, a rule may be denied or only spoken of. */
const NEUTRAL = new RegExp(`^(?:${GAME_NAMES.join("|")}|deals?|rules?|suits|tiles|seed|with|\\d+|)$`);

/** The rules in a title like `upright:` or `Suma, 7 suits, no column sum`, which are those of the whole file. */
export function statedInTitle({
  text,
  tokens,
}: {
  readonly text: string;
  readonly tokens: readonly Token[];
}): Stated | undefined {
  if (!tokens.some(({ rule }) => rule) || (isHeading(text) && ORIGIN.test(text))) return undefined;
  const isNeutral = ({ rule, kind, text }: Token): boolean =>
    rule !== undefined ||
    (!["tile", "slash"].includes(kind) && NEUTRAL.test(text.toLowerCase().replace(/\dx|[^\p{L}\d]/gu, "")));
  return tokens.every(isNeutral) && tokens.filter(({ tile }) => tile).length < 2
    ? rulesIn(tokens)
    : undefined;
}

/** `c fichas: Suma, columnSum on, leaveOne off` opens an export, and its deal is the next line's comment. */
const EXPORT_HEADING = /^\S+ fichas: (\w+)((?:, \w+ o(?:n|ff))+)\s*$/;

export function statedInExport(line: string): Stated | undefined {
  const [, title, rules] = EXPORT_HEADING.exec(line) ?? [];
  if (!title) return undefined;
  const named = Array.from(rules.matchAll(/(\w+) (on|off)/g), ([, name, value]) => [name, value === "on"]);
  return { ...Object.fromEntries(named), game: title.toLowerCase() };
}
