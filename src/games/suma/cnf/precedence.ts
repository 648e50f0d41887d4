import type { Setup } from "../rules.ts";
import type { Formula, Literal } from "./formula.ts";

/** Which tile leaves strictly before which: a graph on the cells, with a literal for each edge that may be in it. */
export class Precedence {
  private readonly formula: Formula;
  private readonly cols: number;
  private readonly edges: Map<number, Literal>[];

  constructor(formula: Formula, { rows, cols }: Setup) {
    this.formula = formula;
    this.cols = cols;
    this.edges = Array.from({ length: rows * cols }, () => new Map());
  }

  /** Negative, since solvers try a variable as true first, and an edge that nothing forces is better left out. */
  before(early: number, late: number): Literal {
    const literal = this.edges[early].get(late) ?? -this.formula.variable();
    this.edges[early].set(late, literal);
    return literal;
  }

  /** Vertex elimination (Rankooh and Rintanen, 2022): a path through a vertex that goes becomes an edge. */
  forbidCycles(): void {
    const next = this.edges.map((from) => new Set(from.keys()));
    const previous = next.map((_, cell) => new Set([...next.keys()].filter((from) => next[from].has(cell))));
    function newEdges(cell: number): number {
      let count = 0;
      for (const early of previous[cell]) {
        for (const late of next[cell]) if (early !== late && !next[early].has(late)) count++;
      }
      return count;
    }
    for (const left = [...next.keys()]; left.length > 0; ) {
      const costs = left.map(newEdges);
      const [cell] = left.splice(costs.indexOf(Math.min(...costs)), 1);
      for (const early of previous[cell]) {
        for (const late of next[cell]) {
          const path = [-this.before(early, cell), -this.before(cell, late)];
          if (late >= early && this.shareColumn(early, late)) {
            this.formula.add(...path);
          } else {
            this.formula.add(...path, this.before(early, late));
            next[early].add(late);
            previous[late].add(early);
          }
        }
      }
      for (const early of previous[cell]) next[early].delete(cell);
      for (const late of next[cell]) previous[late].delete(cell);
    }
  }

  /** An edge implies those from further down and to further up. These clauses only speed the solver. */
  followColumns(): void {
    const { edges, cols, formula } = this;
    const nearest = (early: number, late: number, down: number, up: number): Literal | undefined =>
      early + down >= edges.length || late - up < 0
        ? undefined
        : (edges[early + down].get(late - up) ?? nearest(early + down, late - up, down, up));
    for (const [early, from] of edges.entries()) {
      for (const [late, edge] of from) {
        if (this.shareColumn(early, late)) {
          if (early - late > cols) formula.add(edge);
          continue;
        }
        for (const implied of [nearest(early, late, 0, cols), nearest(early, late, cols, 0)]) {
          if (implied) formula.add(-edge, implied);
        }
      }
    }
  }

  shareColumn(a: number, b: number): boolean {
    return (a - b) % this.cols === 0;
  }
}
