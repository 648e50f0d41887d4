// Suma as a formula with no moves in it: the tiles pair up, and no pair has to wait for itself.
// Each tile is in exactly one pair, or is the top-row tile that an odd set leaves. Both tiles of a pair leave before
// the tile above either, and a pairing can be played exactly when those edges have no cycle (precedence.ts).

import type { Encoding } from "../../game.ts";
import type { Step } from "../../moves.ts";
import { type Cell, formatTile, pips, type Tile } from "../../tile.ts";
import { moves } from "../moves.ts";
import { pairTotal, type Setup } from "../rules.ts";
import { Formula, type Literal, readModel } from "./formula.ts";
import { Precedence } from "./precedence.ts";

/** All but the clauses against cycles, which cost most to make and name no variable. */
function pairing(
  setup: Setup,
  cells: readonly Cell[],
): { formula: Formula; order: Precedence; pairs: Map<Literal, Step> } {
  const { cols, columnSum } = setup;
  const formula = new Formula();
  const order = new Precedence(formula, setup);
  const tiles = [...cells.keys()].filter((cell) => cells[cell]);
  const name = (cell: number): string => formatTile(cells[cell] as Tile);
  const addUp = (a: number, b: number): boolean =>
    pips(cells[a] as Tile) + pips(cells[b] as Tile) === pairTotal(setup);
  const canPair = (a: number, b: number): boolean =>
    addUp(a, b) && (!order.shareColumn(a, b) || (columnSum && Math.abs(a - b) === cols));

  const pairs = new Map<Literal, Step>();
  const spares: Literal[] = [];
  for (const tile of tiles) {
    function pairWith(mate: number): Literal {
      const step = [Math.min(tile, mate), Math.max(tile, mate)];
      const variable = formula.named(step.map(name).join("+"));
      pairs.set(variable, step);
      return variable;
    }
    const mates = tiles.filter((mate) => canPair(tile, mate));
    // The tile that an odd set leaves has half the total, and nothing above it.
    const stays =
      tiles.length % 2 === 1 && tile < cols && addUp(tile, tile)
        ? [formula.named(`${name(tile)} stays`)]
        : [];
    spares.push(...stays);
    const fates = [...mates.map(pairWith), ...stays];
    formula.add(...fates);
    formula.atMostOne(fates);

    const above = tile - cols;
    if (above < 0) continue;
    formula.add(order.before(tile, above), ...(mates.includes(above) ? [pairWith(above)] : []));
    for (const mate of mates) if (mate !== above) formula.add(-pairWith(mate), order.before(mate, above));
  }
  formula.atMostOne(spares);
  return { formula, order, pairs };
}

function write(setup: Setup, cells: readonly Cell[], heading: readonly string[]): string {
  const { formula, order } = pairing(setup, cells);
  order.forbidCycles();
  order.followColumns();
  return formula.dimacs(heading);
}

/** The model's pairs, each as soon as the rules allow it. Any that never comes free is last, for a replay to refuse. */
function read(setup: Setup, cells: readonly Cell[], text: string): string[] | null | undefined {
  const model = readModel(text);
  if (!model) return model;
  const waiting = [...pairing(setup, cells).pairs].flatMap(([variable, step]) =>
    model.has(variable) ? [step] : [],
  );
  const board = [...cells];
  const isLegal = (step: Step): boolean =>
    step.every((cell) => board[cell]) && !moves.fault(setup, board, step);
  const line: Step[] = [];
  for (let at = waiting.findIndex(isLegal); at >= 0; at = waiting.findIndex(isLegal)) {
    moves.apply(board, waiting[at]);
    line.push(...waiting.splice(at, 1));
  }
  return [...line, ...waiting].map((step) => step.map((cell) => formatTile(cells[cell] as Tile)).join("+"));
}

export const cnf: Encoding<Setup> = {
  summary: "DIMACS that is satisfiable exactly when the deal is won",
  write: (setup, cells, heading) => ({ "deal.cnf": write(setup, cells, heading) }),
  read,
};
