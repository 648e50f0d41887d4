import { expect, test } from "vitest";
import { setupOf } from "../../../src/games/setup.ts";
import { deal, formatDeal } from "../../../src/index.ts";
import { readAnswer } from "../../../src/solver/engine/answer.ts";
import { DEFAULT_BUDGETS } from "../../../src/solver/engine/search.ts";
import { SearchLedger } from "../../../src/solver/shared-search/ledger.ts";
import { freshSearch } from "../../../src/solver/shared-search/saved.ts";
import { loadEngine, solveOn } from "../../support/engines.ts";

const engines = [loadEngine(), loadEngine("checked"), loadEngine()];
const search = { optimal: true, depth: null, maxNodes: null, maxMemory: DEFAULT_BUDGETS.maxMemory };

let state = 1;
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

/** One run of the engines by turns, a few nodes at a time, in which they give branches away at random. */
function runSplit(position, saved, disabledPruning, steps) {
  const ledger = new SearchLedger(search, saved);
  const spent = [];
  const mail = engines.map(() => []);
  let gifts = 0;
  for (let step = 0; step < steps && !ledger.isSettled; step++) {
    const thread = below(engines.length);
    const engine = engines[thread];
    const { share } = engine;
    const headStart = ledger.headStart(thread, engines.length);
    const isNew = spent[thread] === undefined;
    if ((isNew ? thread > 0 || headStart.joins : share.waits) && !ledger.assign(thread)) continue;
    if (isNew) {
      engine.configure({ setup: setupOf(position), search, keepLine: true, disabledPruning });
      engine.loadPosition(position);
      share.begin(headStart);
    }
    if (share.waits) expect(share.take(ledger.lowerBound, ledger.branchOf(thread))).toBe(true);
    for (const nogoods of mail[thread].splice(0)) share.importNogoods(nogoods);
    const given = below(2) ? share.give(below(3)) : [];
    engine.run(1 + below(200));
    const { verdict, length, lowerBound, nodes, reason } = engine.outcome(0);
    const isNews = verdict === "won" && length < (ledger.line?.length ?? Infinity);
    ledger.record(thread, {
      ...{ lowerBound, reason, nodes: nodes - (spent[thread] ?? 0), effort: share.effort },
      ...{ branch: share.held(), gifts: given, waits: share.waits },
      news: isNews ? readAnswer(engine, position, search) : undefined,
    });
    spent[thread] = nodes;
    const exported = share.exportNogoods();
    for (const box of mail) if (box !== mail[thread]) box.push(exported);
    gifts += given.length;
  }
  return { saved: JSON.parse(JSON.stringify(ledger.saved())), gifts, answer: ledger.answer() };
}

/** Such runs, each stopped at random and resumed from what it saved. */
function runChain(position, saved, disabledPruning) {
  const counts = { runs: 0, gifts: 0 };
  for (;;) {
    const run = runSplit(position, saved, disabledPruning, 5 + below(60));
    expect(run.saved.lowerBound).toBeGreaterThanOrEqual(saved.lowerBound);
    counts.runs++;
    counts.gifts += run.gifts;
    saved = run.saved;
    if (run.answer.optimal) return { ...counts, saved };
  }
}

function wonDeals(suits, rows, cols, count) {
  return Array.from({ length: count }, (_, index) =>
    deal({ game: "carril", suits, rows, cols, seed: 21, index }),
  )
    .map((position) => ({
      position,
      plain: solveOn(engines[0], position, { optimal: true, maxNodes: 30_000 }),
    }))
    .filter(({ plain }) => plain.optimal);
}

const KINDS = [
  ["lazy", []],
  ["plain", ["LazyTrips"]],
];

test.each(KINDS)(
  "a %s search that is split, stopped and resumed at random proves the length that a whole one does",
  (_, kind) => {
    const total = { runs: 0, gifts: 0 };
    for (const { position, plain } of [...wonDeals(10, 4, 4, 24), ...wonDeals(19, 5, 5, 16)]) {
      const first = { ...freshSearch(position), moves: solveOn(engines[0], position).moves };
      const { saved, runs, gifts } = runChain(position, first, ["Patience", ...kind]);
      expect(saved.moves.length, formatDeal(position)).toBe(plain.length);
      total.runs += runs;
      total.gifts += gifts;
    }
    expect(total.runs).toBeGreaterThan(50);
    expect(total.gifts).toBeGreaterThan(150);
  },
);

test.each([
  ["nogoods", ["LazyTrips"], [19, 6, 6, 40]],
  ["the bounds of dolls", ["Nogoods"], [19, 3, 8, 3]],
])("sharing %s keeps every length, and saves nodes", (_, alsoOff, deals) => {
  const nodes = { on: 0, off: 0 };
  for (const { position, plain } of wonDeals(...deals)) {
    const first = { ...freshSearch(position), moves: solveOn(engines[0], position).moves };
    for (const [sharing, off] of Object.entries({ on: [], off: ["NogoodSharing"] })) {
      const { saved } = runSplit(
        position,
        first,
        ["Patience", "DiscrepancyProbes", ...alsoOff, ...off],
        Infinity,
      );
      expect(saved.moves.length, formatDeal(position)).toBe(plain.length);
      nodes[sharing] += saved.nodes;
    }
  }
  expect(nodes.on).toBeLessThan(0.95 * nodes.off);
});

test.each(KINDS)(
  "with no pruning, the branches of a %s iteration hold each of its positions once",
  (_, kind) => {
    const off = ["Patience", "DiscrepancyProbes", "Nogoods", "TranspositionTable", "RussianDolls", ...kind];
    let gifts = 0;
    for (const { position, plain } of wonDeals(13, 4, 5, 25).filter(({ plain }) => plain.nodes < 8000)) {
      const [engine] = engines;
      engine.configure({ setup: setupOf(position), search, keepLine: true, disabledPruning: off });
      engine.loadPosition(position);
      engine.share.begin({
        length: plain.length,
        lowerBound: 0,
        joins: false,
        effort: 0,
        probesFor: 1,
        peers: 0,
      });
      while (engine.run(50_000) === 0);
      const whole = engine.outcome(0);
      const split = runChain(position, { ...freshSearch(position), moves: plain.moves }, off);
      expect(split.saved.nodes, formatDeal(position)).toBe(whole.nodes);
      gifts += split.gifts;
    }
    expect(gifts).toBeGreaterThan(60);
  },
);

test("a lazy search goes on without lazy trips, and a branch that is none of its own is refused", () => {
  const [{ position, plain }] = wonDeals(19, 6, 6, 10).sort((a, b) => b.plain.nodes - a.plain.nodes);
  const first = { ...freshSearch(position), moves: plain.moves };
  const isDeep = ([, levels]) => levels > 1;
  const saved = Array.from(
    { length: 12 },
    (_, run) => runSplit(position, first, ["Patience", "DiscrepancyProbes"], 10 + 5 * run).saved,
  ).find(({ open }) => open.some(isDeep));
  expect(runChain(position, saved, ["Patience", "LazyTrips"]).saved.lowerBound).toBe(plain.length);

  const [engine] = engines;
  const takes = (branch) => {
    engine.configure({ setup: setupOf(position), search, keepLine: true, disabledPruning: ["Patience"] });
    engine.loadPosition(position);
    engine.share.begin(new SearchLedger(search, saved).headStart(0, 1));
    return engine.share.take(saved.lowerBound, branch);
  };
  const branch = saved.open.find(isDeep);
  expect(takes(branch)).toBe(true);
  const damaged = [branch.slice(0, 7), [...branch, 0], branch.with(8, 255), [...branch, 200, 0, 0, 0, 1]];
  expect(damaged.map(takes)).toEqual([false, false, false, false]);
});
