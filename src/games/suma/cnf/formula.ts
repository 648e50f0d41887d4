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
