// Each deal is played once, by chance and with no search.

import { badOption } from "../../games/check.ts";
import { FichasError } from "../../games/errors.ts";
import { gameOf, takesDepth } from "../../games/setup.ts";
import { PLAYERS } from "../options/table.ts";
import type { Kind } from "./kind.ts";

const MOVES_IN_BLOCK = 2 ** 21;
const NO_SEARCH = "a player makes no search";
const NO_OPEN_DEALS = "a player wins or loses every deal";

export const player: Kind = {
  field: "player",
  refuses: {
    optimal: NO_SEARCH,
    without: NO_SEARCH,
    maxNodes: NO_SEARCH,
    maxMemory: NO_SEARCH,
    retryUnknown: NO_OPEN_DEALS,
    retryUnproved: NO_OPEN_DEALS,
  },

  check({ player, setup, searches }) {
    if (!PLAYERS.some((name) => name === player)) throw badOption("player", PLAYERS.join(" or "), player);
    if (!takesDepth(setup) || searches.every(({ depth }) => depth !== null)) return;
    throw new FichasError(
      "bad-option",
      `A player of ${gameOf(setup).title} may go round in circles for ever. Limit its moves with --depth, like --depth 100.`,
    );
  },

  search: (usual) => ({ ...usual, maxNodes: null }),

  blockSize({ setup, searches }) {
    const moves = searches.map(({ depth }) => depth ?? 0);
    return Math.ceil(MOVES_IN_BLOCK / Math.max(setup.rows * setup.cols, ...moves));
  },

  coreOptions: ({ player }) => [player as string],
};
