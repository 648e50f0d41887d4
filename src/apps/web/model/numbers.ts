// Numbers as each language writes them. What could mean two things is refused, with `undefined`.

import { type Depth, type Language, LIMITS } from "../../../browser.ts";

interface Notation {
  /** Digits in threes. */
  readonly grouped: RegExp;
  /** So many moves for each tile. */
  readonly multiple: RegExp;
  readonly noLimit: RegExp;
  /** The commas that can only part the items of a list. */
  readonly listComma: RegExp;
}

const NOTATIONS: Readonly<Record<Language, Notation>> = {
  en: {
    grouped: /^[1-9]\d{0,2}([,\s])\d{3}(\1\d{3})*$/,
    multiple: /^(\d*\.)?\d+x$/,
    noLimit: /none|no limit/g,
    listComma: /(^|\D),|,(?!\d{3}|\d+x)/g,
  },
  es: {
    grouped: /^[1-9]\d{0,2}([.\s])\d{3}(\1\d{3})*$/,
    // Much of America writes a decimal point, which is clear unless three digits follow.
    multiple: /^(\d*,|\d*\.(?!\d{3}x))?\d+x$/,
    noLimit: /none|sin l[ií]mite/g,
    listComma: /(^|\D),|,(?!\d)/g,
  },
};

export function readWhole(text: string, language: Language, least: number, most: number): number | undefined {
  if (!/^\d+$/.test(text) && !NOTATIONS[language].grouped.test(text)) return undefined;
  const value = Number(text.replace(/\D/g, ""));
  return value >= least && value <= most ? value : undefined;
}

export function readDepths(text: string, language: Language): Depth[] | undefined {
  const { multiple, noLimit, listComma } = NOTATIONS[language];
  const items = text
    .toLowerCase()
    .replace(noLimit, "none")
    .replace(listComma, "$1 ")
    .match(/[^\s;]+/g);
  const depths = items?.map((item): Depth | undefined => {
    if (item === "none") return item;
    if (multiple.test(item)) return item.replace(",", ".") as Depth;
    // The end of a number like 1 000.
    return /^0\d/.test(item) ? undefined : readWhole(item, language, 0, LIMITS.maxDepth);
  });
  return depths?.every((depth) => depth !== undefined) ? depths : undefined;
}

export interface Numbers {
  count(value: number): string;
  /** "1 move", "2 moves" */
  counted(value: number, one: string, many?: string): string;
  percent(share: number, decimals: number): string;
}

export function numbersIn(locale: string): Numbers {
  const count = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 }).format;
  return {
    count,
    counted: (value, one, many = `${one}s`) => `${count(value)} ${value === 1 ? one : many}`,
    percent: (share, decimals) =>
      share.toLocaleString(locale, {
        style: "percent",
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      }),
  };
}
