// Suma as a formula with no moves in it: the tiles pair up, and no pair has to wait for itself.
// docs/other-solvers.md gives the argument.

import type { Encoding } from "../../encoding.ts";
import { type Cell, formatTile, pips, type Tile } from "../../tile.ts";
import { pairTotal, type Setup } from "../rules.ts";
import { Formula, type Literal } from "./formula.ts";
import { Precedence } from "./precedence.ts";

function write(setup: Setup, cells: readonly Cell[], heading: readonly string[]): string {
  const { cols, columnSum } = setup;
  const formula = new Formula();
  const order = new Precedence(formula, setup);
  const tiles = [...cells.keys()].filter((cell) => cells[cell]);
  const name = (cell: number): string => formatTile(cells[cell] as Tile);
  const addUp = (a: number, b: number): boolean =>
    pips(cells[a] as Tile) + pips(cells[b] as Tile) === pairTotal(setup);
  const canPair = (a: number, b: number): boolean =>
    addUp(a, b) && (!order.shareColumn(a, b) || (columnSum && Math.abs(a - b) === cols));

  const spares: Literal[] = [];
  for (const tile of tiles) {
    const pairWith = (mate: number): Literal =>
      formula.named(`${name(Math.min(tile, mate))}+${name(Math.max(tile, mate))}`);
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
  order.forbidCycles();
  order.followColumns();
  return formula.dimacs(heading);
}

export const cnf: Encoding<Setup> = {
  summary: "DIMACS that is satisfiable exactly when the deal is won",
  write: (setup, cells, heading) => ({ "deal.cnf": write(setup, cells, heading) }),
};
