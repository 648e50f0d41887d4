// The host's dealer defines the deals. The core's must give the same.

import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/games/limits.ts";
import { GAME_NAMES, gameOf, resolveSetup } from "../../src/games/setup.ts";
import { dealerFrom } from "../../src/games/shuffle.ts";
import { DEFAULT_BUDGETS } from "../../src/solver/engine/search.ts";
import { BUILDS, loadEngine } from "../support/engines.ts";

const LAST = Number.MAX_SAFE_INTEGER;
const search = { optimal: false, depth: null, maxNodes: null, maxMemory: DEFAULT_BUDGETS.maxMemory };
const onHost = (dealer) => (index, out, at) => dealer(index, out, at);

describe.each(BUILDS)("the %s build deals as the host does", (build) => {
  const engine = loadEngine(build);

  function batchOf(setup, dealer, first, count) {
    engine.columns().deals.fill(0);
    engine.loadDeals(dealer, first, count);
    return engine.columns().deals.slice(0, count * setup.rows * setup.cols);
  }

  /** Returns the deals: `most` of them, or a full batch. */
  function expectTwins(setup, dealer, first, most = Infinity) {
    const count = Math.min(most, engine.configure({ setup, search, keepLine: false }));
    expect(dealer.recipe).toBeDefined();
    const [core, host] = [dealer, onHost(dealer)].map((each) => batchOf(setup, each, first, count).join());
    expect(core, JSON.stringify({ setup, first })).toBe(host);
    return core;
  }

  test.each(GAME_NAMES)("on every size of %s, with batches that end in any lane", (game) => {
    const { sizes, dealer } = gameOf({ game });
    let sizesSeen = 0;
    for (let suits = 2; suits <= LIMITS.maxSuits; suits++) {
      // The checked build is slow to prepare a search, so it takes one of Carril's many grids in 16.
      const stride = build === "checked" && game === "carril" ? 16 : 1;
      for (const size of sizes.grids(suits).filter((_, at) => at % stride === 0)) {
        const setup = resolveSetup({ game, ...size, ...(game === "suma" && { leaveOne: true }) });
        expectTwins(setup, dealer(setup, sizesSeen), 3 * sizesSeen, 1 + (sizesSeen++ % 7));
      }
    }
    expect(sizesSeen).toBeGreaterThan(50);
  });

  test.each([
    { game: "suma" },
    { game: "suma", suits: 19 },
    { game: "carril", upright: true, rows: 3, cols: 5 },
    { game: "carril", suits: 19, rows: 13, cols: 13 },
  ])("in full batches of %j, with large seeds and indices", (options) => {
    const setup = resolveSetup(options);
    for (const seed of [0, 2 ** 31, 2 ** 32 + 1, LAST]) {
      const dealer = gameOf(setup).dealer(setup, seed);
      for (const first of [0, 2 ** 31 - 3, 2 ** 32 - 6, 2 ** 52 - 1]) expectTwins(setup, dealer, first);
      expectTwins(setup, dealer, LAST - 6, 7);
    }
  });

  test.each(GAME_NAMES)("where draws of %s are rejected, in one lane or in several", (game) => {
    const setup = resolveSetup({ game, suits: 19 });
    const { recipe } = gameOf(setup).dealer(setup, 5);
    const rejecting = (fractions) =>
      dealerFrom(setup, {
        ...recipe,
        deck: recipe.deck.map((entry) => (fractions << 16) | (entry & 0xffff)),
      });
    // Half of these deals reject a draw, where one in a thousand does with the true deck.
    expect(expectTwins(setup, rejecting(0x7fff), 0)).not.toBe(expectTwins(setup, rejecting(0), 0));
  });
});
