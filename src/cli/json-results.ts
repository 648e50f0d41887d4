// `solve --json`: a line for each deal, and for each bad line in its place.

import { sameSetup } from "../games/setup.ts";
import type { SolveResult } from "../index.ts";
import { clean } from "../wording/clean.ts";
import type { Results } from "./results.ts";
import type { BadLine, GoodDeal } from "./source.ts";
import { out } from "./terminal/output.ts";

/** The fields that every result of one setup repeats, which are those before `deal`. */
interface Head {
  readonly result: SolveResult;
  readonly fields: number;
  readonly text: string;
}

function headOf(result: SolveResult): Head {
  const fields = Object.keys(result).indexOf("deal");
  const text = JSON.stringify(Object.fromEntries(Object.entries(result).slice(0, fields)));
  return { result, fields, text: text.slice(0, -1) };
}

/** Deal text, moves and the names of verdicts and proofs need no escapes. */
function valueText(name: string, value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean" || value === null) return `${value}`;
  if (name === "deal" || name === "verdict" || name === "proof") return `"${value}"`;
  if (name !== "moves") return clean(JSON.stringify(value));
  return (value as string[]).length === 0 ? "[]" : `["${(value as string[]).join('","')}"]`;
}

/** As `JSON.stringify` would, which takes several times as long as a quick deal's search. */
function fieldsText(object: object, skipped: number): string {
  let text = "";
  for (const name in object) {
    if (skipped-- > 0) continue;
    const value = (object as Record<string, unknown>)[name];
    if (value === undefined) continue;
    text += `,"${name}":${valueText(name, value)}`;
  }
  return text;
}

export class JsonResults implements Results {
  private head: Head | undefined;

  announce(): void {}

  report({ origin }: GoodDeal, result: SolveResult): void {
    if (!this.head || !sameSetup(this.head.result, result)) this.head = headOf(result);
    out.writeClean(`${this.head.text}${fieldsText(result, this.head.fields)}${fieldsText(origin, 0)}}\n`);
  }

  refuse({ origin, error: { code, message } }: BadLine): void {
    out.json({ ...origin, error: { code, message } });
  }

  finish(): void {}
}
