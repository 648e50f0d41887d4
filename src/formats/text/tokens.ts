// Every spelling of a tile, a hole, a rule and a separator, for deals and moves alike.

import { LIMITS } from "../../games/limits.ts";
import { RULES } from "../../games/setup.ts";
import { formatTile, type Tile, tile } from "../../games/tile.ts";
import { flagWord } from "../../games/words.ts";

export type TokenKind =
  /** `6|4`, `6-4`, `(6, 4)`, a glyph… */
  | "tile"
  /** `6,4` or `6.4`: a tile among tiles, a number in a title. */
  | "decimal"
  /** `64` or `[64]`: a tile only where every tile is written so. */
  | "digits"
  | "hole"
  /** `/`, between rows. */
  | "slash"
  /** Between cells. Two in a row enclose an empty cell. */
  | "delimiter"
  /** `3.`, `#3`, `c)` or `Row 3:`, before a row or a move. */
  | "label"
  | "number"
  | "date"
  /** What a spreadsheet shows in place of a value: `#N/A`, `####`. */
  | "error"
  | "word"
  | "junk";

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly tile?: Tile;
  /** Where the spelling shows how its tile lies, or that the faces are in no order of place. */
  readonly lies?: "flat" | "standing" | "unordered";
  /** For the word that turns a rule on or off. */
  readonly rule?: readonly [name: string, isOn: boolean];
}

const r = String.raw;
const MONTH = "(?:jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)[a-z]{0,7}\\.?";
const CLOCK = r`\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?`;
const HOLE_MARK = r`[._*·•∅□○-]{1,8}|x{1,3}|hueco|hole|vac[ií][oa]|libre|empty|gap|null|nil|none|nan?|n/a`;
/** Nothing is glued to the end of the token. */
const END = r`(?![\p{L}\d])`;
const PUNCTUATION = r`\s,;"/+()\[\]`;

/** Spreadsheets translate their errors. Nearly all end in `!` or `?`, or are two letters and a slash. */
const ERROR = r`#[¡¿]?[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{M}/0_.]*[!?]|#\p{Lu}/\p{Lu}(?!\p{L})|Err:5\d\d`;
const BARE_ERROR = r`#(?:N[VABD]|YOK|HIÁNYZIK|NEDOSTUPN.|NENÍ_K_DISPOZICI|GETTING_DATA)${END}`;
const NEXT_CELL = r`(?:\d\d?[|:/-]\d\d?(?![-/:\d])|\d\d(?![-/:\d])|[🀰-🂓#.]|[[(] *\d)`;
/** Any other `#WORD` shows by the cells beside it, where a comment would have words. */
const ERROR_IN_ROW = r`#[^\s\d,;"]*(?="?[,;][\s",;]*${NEXT_CELL})|#[#\p{Lu}][^\s\d,;"\p{Ll}]*(?=(?:\s+${NEXT_CELL}\S*){2})`;
const LAST_ERROR = r`(?<=\S(?:\t|[,;] ?)"?)#[#\p{Lu}]+(?="?$)`;

const RULE_WORDS = RULES.map(({ name }) => flagWord(name).replaceAll("-", "[-_ ]?")).join("|");
/** The start of a tile whose faces are apart. */
const TILE_AHEAD = r`(?:\d\d?[|:/-]\d|[[(] *\d|[🀰-🂓])`;

/** The first spelling that matches wins. One of a tile captures the faces; `null` skips the text. */
const SPELLINGS: readonly (readonly [TokenKind | "rule" | null, source: string, flags?: string])[] = [
  ["tile", r`(\d\d?)\\?\|(\d\d?)(?!\|\d)${END}`],
  ["rule", r`-{0,2}(no[-_ ]?)?(${RULE_WORDS})${END}[:,;]?`],
  // Numbers that would pass for the start of a comment, or of a decimal.
  ["label", r`#\d+[.):]?(?=[\s,;"]+(?:${TILE_AHEAD}|[.·_*-]\s|${RULE_WORDS}|no-))`],
  ["label", r`\d+(?:[.):](?=${RULE_WORDS}|no-)|[.)](?=${TILE_AHEAD})|:(?=\d\d?\|\d))`],
  [null, r`="|"|[^\S\t]+`],
  ["error", `${ERROR}|${BARE_ERROR}|${ERROR_IN_ROW}|${LAST_ERROR}`, "uy"],
  // Comments. A doubled slash before more rows is none, nor is a spreadsheet's #### or #VALUE!.
  [null, r`//[^/\d🀰-🂓]*$|^#+\s*$`],
  [null, r`(?<![^\s"])#(?!#{2,}(?!#| *\p{L}{2})|[¡¿]?[a-z/0]+[!?]|N/[AD])[^]*`],
  ["error", r`#{3,}(?![^${PUNCTUATION}])`],
  ["slash", "/"],
  ["date", r`\d{1,4}([-/.])\d\d?\1\d{2,4}(?:[ T]${CLOCK})?(?!\d)|\d\d?:\d\d:\d\d(?: ?[ap]m)?`],
  ["date", r`(?:\d\d?[-/. ]${MONTH}(?:[-/]\d{2,4})?|${MONTH}[-/ ]\d\d?)${END}`],
  // Nobody writes a face as 05, and the day and month may have changed places.
  ["date", r`(?:0\d[-/]\d\d?|\d\d?[-/]0\d)${END}`],
  ["tile", r`(\d\d?)(?:-(?!\d+-\d)|:(?!\d+:\d)|/(?!\d+/\d)|[│·_\\])(\d\d?)${END}`],
  ["tile", r`[\[({<] *(\d\d?)(?: *[-|│:/,;.] *| +)(\d\d?) *[\])}>]`],
  ["digits", r`[\[({<](\d)(\d)[\])}>]`],
  // A blank face is a zero, where brackets show that nothing is missing.
  ["tile", r`[\[({<] *(\d{0,2}) *[|│] *(\d{0,2}) *[\])}>]`],
  // As the commands draw it.
  ["tile", r`[│┃] *(\d\d?) *│ *(\d\d?) *[│┃]`],
  // With spaces, but not a cell of a Markdown table.
  ["tile", r`(?<!\| ?)(\d\d?) {1,2}[|:] {1,2}(\d\d?)(?! ?: ?\d| ?\|)${END}`],
  // In 14 - 53, the dash is a hole.
  ["tile", r`(?!\d\d +- +\d\d)(\d\d?) {1,2}- {1,2}(\d\d?)(?! ?- ?\d)${END}`],
  ["decimal", r`(?<!,|\d\.)(\d)[,.](\d)(?![-,.|:/]\d)${END}`],
  ["label", r`(?:(?:row|fila) ?\d+[.):]?|\d+[.):])(?![^\s,;"])`],
  ["label", r`(?:(?:(?:row|fila) )?[a-z][.:](?=[\s,;"])|\(?[a-z]\)|\(\d\))(?=[\s,;"]*[^\s,;"])`],
  ["digits", r`(\d)(\d)(?![^${PUNCTUATION}])`],
  ["number", r`\d+(?![^${PUNCTUATION}])`],
  // Consoles print these in place of what they leave out.
  ["junk", r`[\[({<] *\.{3} *[\])}>]`],
  ["hole", r`[\[({<] *(?:(?:${HOLE_MARK}) *)?[\])}>]`],
  ["hole", r`(?<!\d)(?:[-._x]\|[-._x]|${HOLE_MARK})(?![^${PUNCTUATION}|])`],
  ["delimiter", r`[,;\t|│]`],
  ["word", r`(?:\p{L}{2}|\p{L}(?![|:-]\d)|\d+[x×]\d|\d+\p{L}{2})[^${PUNCTUATION}]*`],
  ["junk", r`[^${PUNCTUATION}]+|[^]`],
];

/** Each is compiled when first tried: most runs need none, and Unicode classes are slow to build. */
const patterns: RegExp[] = [];

// Unicode has the double-six set twice, flat and upright, each as a back followed by 7 × 7 faces.
const FLAT_GLYPHS = 0x1f031;
const UPRIGHT_GLYPHS = 0x1f063;

function glyphAt(line: string, at: number): Token | undefined {
  const code = line.codePointAt(at) ?? 0;
  const upright = code >= UPRIGHT_GLYPHS;
  const faces = code - (upright ? UPRIGHT_GLYPHS : FLAT_GLYPHS);
  if (faces < 0 || faces >= 49) return undefined;
  return {
    kind: "tile",
    text: line.slice(at, at + 2),
    tile: tile(Math.floor(faces / 7), faces % 7),
    lies: upright ? "standing" : "flat",
  };
}

/** Undoes what editors, chats and terminals do to text. */
function plain(line: string): string {
  return (
    line
      // An ellipsis stands for something left out, and must not become the dots of a hole.
      .replaceAll("…", "⋯")
      .normalize("NFKC")
      // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes, and the end-of-file mark of DOS
      .replace(/\x1b\[[\d;]*m|\x1a$|\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(/[\p{Dash}]/gu, "-")
      .replace(/['`‘’“”„«»]/g, '"')
      .replace(/[¦∣]/g, "|")
      .replace(/⁄/g, "/")
      .replace(/^ *(?:>[> ]*|\/\/.*)/, "")
  );
}

/** The canonical form's own words, by their text. A file of a million deals has no others. */
const canonical = new Map<string, Token>([
  [".", { kind: "hole", text: "." }],
  ["/", { kind: "slash", text: "/" }],
]);
for (let first = 0; first < LIMITS.maxSuits; first++) {
  for (let second = 0; second < LIMITS.maxSuits; second++) {
    const text = formatTile([first, second]);
    canonical.set(text, { kind: "tile", text, tile: tile(first, second) });
  }
}

export function tokenize(rawLine: string): Token[] {
  const words = rawLine.split(" ").map((word) => canonical.get(word));
  if (words.every((word) => word !== undefined)) return words;
  const line = plain(rawLine);
  const tokens: Token[] = [];
  for (let at = 0; at < line.length; ) {
    if (line[at] === " ") {
      at++;
      continue;
    }
    const { token, length } = tokenAt(line, at);
    if (token) tokens.push(token);
    at += length;
  }
  return tokens;
}

/** `ColumnSum`, `column_sum` and `column-sum` are one name. */
export const folded = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

function tokenAt(line: string, at: number): { token?: Token; length: number } {
  const glyph = glyphAt(line, at);
  if (glyph) return { token: glyph, length: glyph.text.length };
  for (let each = 0; each < SPELLINGS.length; each++) {
    const [kind, source, flags = "iuy"] = SPELLINGS[each];
    patterns[each] ??= new RegExp(source, flags);
    const pattern = patterns[each];
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    if (!match) continue;
    const text = match[0];
    if (kind === null) return { length: text.length };
    if (kind === "rule") {
      const named = RULES.find(({ name }) => folded(name) === folded(match[2]));
      return {
        token: { kind: "word", text, ...(named && { rule: [named.name, !match[1]] }) },
        length: text.length,
      };
    }
    const faces = match[2] === undefined ? undefined : tile(Number(match[1]), Number(match[2]));
    const token = faces ? { kind, text, tile: faces } : { kind, text };
    return { token, length: text.length };
  }
  throw new Error("the last spelling matches anything");
}

/** Whether it can only be meant as a tile, unlike the 10:45 of a title. */
export function isSurelyTile({ kind, tile: faces }: Token): boolean {
  return kind === "tile" && faces !== undefined && Math.max(...faces) < LIMITS.maxSuits;
}

const WHY_NO_TILE = {
  date: "date-cell",
  error: "error-cell",
  digits: "maybe-number",
  number: "number-cell",
} as const;

type Why = (typeof WHY_NO_TILE)[keyof typeof WHY_NO_TILE] | "not-utf8" | "not-a-tile";

/** The kind of problem that the token is, where a tile should be. */
export function whyNoTile({ kind, text }: Token): Why {
  if (text.includes("\ufffd")) return "not-utf8";
  return kind in WHY_NO_TILE ? WHY_NO_TILE[kind as keyof typeof WHY_NO_TILE] : "not-a-tile";
}
