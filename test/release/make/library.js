import { join } from "node:path";
import { buildSync } from "esbuild";
import { outcome } from "../outcome.js";

const SETUPS = [
  { game: "carril" },
  { game: "carril", rows: 3, cols: 4, upright: true },
  { game: "suma" },
  { game: "suma", suits: 4, columnSum: false },
  { game: "suma", suits: 6, leaveOne: true },
  { game: "suma", suits: 5, columnSum: false, leaveOne: true },
  { game: "carril", suits: 19, rows: 4, cols: 5 },
];

const ENTRIES = { fichas: "index.js", "fichas/node": "node.js", browser: "browser/index.js" };

export async function recordExports({ load }) {
  const entries = Object.entries(ENTRIES).map(async ([entry, file]) => {
    const module = await load(file);
    const types = Object.entries(module).map(([name, value]) => [name, typeof value]);
    const { LIMITS, DEFAULT_BUDGETS, SOLVER_VERSION } = module;
    return { entry, types: Object.fromEntries(types), LIMITS, DEFAULT_BUDGETS, SOLVER_VERSION };
  });
  return Promise.all(entries);
}

function sampleCalls({ deal, parseDeal, legalMoves }) {
  const tiny = parseDeal("carril", "1|0 . / 3|3 2|1");
  const win = ["2|1", "3|3", "1|0", "2|1", "3|3"];
  const clashing = parseDeal("carril", "1|0 . / 3|3 0|2");
  const suma = deal({ game: "suma", suits: 4, seed: 1 });
  const classic = deal({ game: "suma", seed: 1 });
  const last = Number.MAX_SAFE_INTEGER;
  return [
    ...SETUPS.flatMap((setup) => [
      ["resolveSetup", setup],
      ["deal", { ...setup, seed: 1 }],
      ["deal", { ...setup, seed: last, index: 2 ** 32 + 1 }],
    ]),
    ["deal", { game: "suma", suits: 19, seed: 0, index: last }],
    ["deal", { game: "carril", suits: 10, rows: 6, cols: 7, seed: 2 ** 32 }],
    ["deals", { game: "suma", suits: 4, seed: 7, index: 3, count: 2 }],
    ["winnableDeals", { game: "carril", rows: 3, cols: 3, seed: 1, count: 2, workers: 1 }],
    ["fittingSizes", "suma", 7],
    ["fittingSizes", "carril", 4],
    ["formatTile", [5, 0]],
    ["formatDeal", tiny, { layout: "rows" }],
    ["parseDeal", "carril", "1|0 .\n3|3 2|1", { upright: true }],
    ["readDeals", "carril", "1|0 . / 3|3 2|1\n1|0 . / 3|3 1|0\n"],
    ["parseMoves", "carril", "2|1 up, 3|3"],
    ["parseMoves", "suma", "6|2+3|1, 6|6+0|0"],
    ...[tiny, classic].flatMap((position) => [
      ...["formatDeal", "legalMoves", "landmarks", "isWon"].map((name) => [name, position]),
      ...["play", "describeMove"].map((name) => [name, position, legalMoves(position)[0]]),
    ]),
    ...[win, ["2|1"], [...win, "1|0"], ["6|5"], ["3|3"], ["2|1 down"]].map((line) => ["verify", tiny, line]),
    ["verify", clashing, ["0|2"]],
    ...["6|5+6|5", "2|0+5|5", "3|0+1|1"].map((move) => ["verify", classic, [move]]),
    ["deal", { game: "suma", colour: 1 }],
    ["deal", { game: "suma", upright: true }],
    ["deal", { game: "suma", suits: 20 }],
    ["deal", { game: "suma", suits: 7, rows: 5 }],
    ["deal", { game: "suma", suits: 6 }],
    ["parseDeal", "carril", "1|0 . / 3|3 1|0"],
    ["parseMoves", "suma", "6|2+"],
    ["play", tiny, "3|3"],
    ["solve", suma, { depth: 3 }],
    ["study", { game: "carril", depth: 10_001 }],
    ["readStudyFiles", ["no-such-study.json"]],
  ];
}

/** Calls whose outcome no solver version may change. */
export async function recordCalls({ load }) {
  const library = { ...(await load("index.js")), ...(await load("node.js")) };
  const calls = sampleCalls(library).map(async ([name, ...args]) => ({
    name,
    args,
    ...(await outcome(() => library[name](...args))),
  }));
  return Promise.all(calls);
}

/** The page's bundle exports nothing, so its links come from the release's source. */
function loadLinks(root) {
  const entryPoints = [join(root, "src/web/model/link.ts")];
  const [{ text }] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

const TYPED_LINKS = [
  "#v=1&game=carril&upright=0&deal=106520-36xx25-665041&moves=50-66&at=1",
  "#deal=10xx-3321&game=carril&v=1",
  "#v=1&game=carril&seed=5&index=2&deal=10xx-3321&moves=21-33-10-21-33",
  "#v=1&game=suma&deal=001122-011202",
  "#v=999&game=carril&deal=10xx-3321",
  "#v=1&game=carril&uprigth=1&deal=10xx-3321",
  "#v=1&game=carril&deal=10xx-3310",
  "#v=1&game=carril&deal=10xx-3321&moves=33",
];

export async function recordLinks({ root, load }) {
  const { deal, solve, formatDeal } = await load("index.js");
  const { readLink, writeLink } = await loadLinks(root);
  const written = SETUPS.map(async (setup) => {
    const origin = { seed: 1, index: 1 };
    const start = deal({ ...setup, ...origin });
    const moves = (await solve(start, { optimal: true })).moves.slice(0, 4);
    return writeLink({ positions: [start], origin, moves, at: Math.min(2, moves.length) });
  });
  return [...(await Promise.all(written)), ...TYPED_LINKS].map((link) => {
    try {
      const match = readLink(link);
      const { positions, origin, moves, at } = match;
      const shown = formatDeal(positions[at]);
      return { link, start: positions[0], origin, moves, at, shown, written: writeLink(match) };
    } catch (error) {
      if (error.name !== "LinkError") throw error;
      return { link, code: error.code };
    }
  });
}
