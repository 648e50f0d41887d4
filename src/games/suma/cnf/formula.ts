// DIMACS: formulas out, and models in.

import { FichasError } from "../../errors.ts";

/** A variable's number, from 1, or its negation. */
export type Literal = number;

export class Formula {
  private variables = 0;
  private readonly names = new Map<string, Literal>();
  private readonly clauses: string[] = [];

  variable(): Literal {
    return ++this.variables;
  }

  /** The one variable of this name. A comment gives its number, so that a model can be read. */
  named(name: string): Literal {
    const variable = this.names.get(name) ?? this.variable();
    this.names.set(name, variable);
    return variable;
  }

  add(...literals: Literal[]): void {
    this.clauses.push([...literals, 0].join(" "));
  }

  atMostOne(literals: readonly Literal[]): void {
    for (const [at, first] of literals.entries()) {
      for (const second of literals.slice(at + 1)) this.add(-first, -second);
    }
  }

  dimacs(heading: readonly string[]): string {
    const legend = [...this.names].map(([name, variable]) => `${variable} ${name}`);
    const comments = [...heading, ...legend].map((line) => `c ${line}`);
    return [...comments, `p cnf ${this.variables} ${this.clauses.length}`, ...this.clauses, ""].join("\n");
  }
}

/** As the SAT competition has it, and as MiniSat writes it. */
const SATISFIED = /^\s*(?:s +)?SAT(?:ISFIABLE)?\b/gm;
const NO_MODEL = /^\s*(?:[sc] +)?(?:UNSAT(?:ISFIABLE)?|UNKNOWN|INDET(?:ERMINATE)?)\s*$/m;
/** A line of tiles may be all numbers too, but has no negative one. */
const VALUES = /^\s*v +-?\d|^(?=.*(?:^|\s)-\d)[-\d\s]*$/;

/** The true literals in a solver's output: `null` if it found no model, and nothing if the text is no such output. */
export function readModel(output: string): ReadonlySet<Literal> | null | undefined {
  if (NO_MODEL.test(output)) return null;
  const text = output.replace(SATISFIED, "");
  const lines = text.split("\n").filter((line) => /^\s*(?:v\b|-?\d)/.test(line));
  if (text === output && !lines.some((line) => VALUES.test(line))) return undefined;
  const words = lines
    .join(" ")
    .split(/\s+/)
    .filter((word) => word !== "" && word !== "v");
  const refuse = (why: string): FichasError => new FichasError("bad-move", `The SAT solver's model ${why}.`);
  if (words.length === 0) throw refuse("is missing: its output only says that there is one");
  if (!words.every((word) => /^-?\d+$/.test(word))) throw refuse("is damaged: it holds more than numbers");
  if (words.indexOf("0") !== words.length - 1) throw refuse("is cut short or repeated: one 0 must end it");
  return new Set(words.map(Number));
}
