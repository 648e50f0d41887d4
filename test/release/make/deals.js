import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

const SETUPS = [
  { game: "carril" },
  { game: "carril", rows: 3, cols: 4, upright: true },
  { game: "suma" },
  { game: "suma", suits: 4, columnSum: false },
  { game: "suma", suits: 6, leaveOne: true },
  { game: "suma", suits: 5, columnSum: false, leaveOne: true },
  { game: "carril", suits: 19, rows: 4, cols: 5 },
];

export async function recordDeals({ load }) {
  const { deal, formatDeal } = await load("index.js");
  const last = Number.MAX_SAFE_INTEGER;
  return [
    ...SETUPS.flatMap((setup) => [
      { ...setup, seed: 1 },
      { ...setup, seed: last, index: 2 ** 32 + 1 },
    ]),
    { game: "suma", suits: 19, seed: 0, index: last },
    { game: "carril", suits: 10, rows: 6, cols: 7, seed: 2 ** 32 },
  ].map((options) => ({ options, deal: formatDeal(deal(options), { rules: false }) }));
}

/** Text for people that is also input: a drawn board, and a list of moves. */
export function recordPrinted({ print, results }) {
  const small = "carril --rows 3 --cols 4 --seed 1";
  return [small, `${small} --upright --index 1`, "suma --seed 1"].map((deal) => ({
    deal,
    result: results(`solve ${deal}`)[0],
    pretty: print(`deal ${deal} --pretty`),
    solution: print(`solve ${deal}`),
  }));
}

/** The page's bundle exports nothing, so its links come from the release's source. */
function loadLinks(root) {
  const entryPoints = ["src/apps", "src"]
    .map((apps) => join(root, apps, "web/model/link.ts"))
    .filter(existsSync);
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
  const { deal, play, solve, formatDeal } = await load("index.js");
  const { readLink, writeLink } = await loadLinks(root);
  const written = SETUPS.map(async (setup) => {
    const origin = { seed: 1, index: 1 };
    const start = deal({ ...setup, ...origin });
    const moves = (await solve(start, { optimal: true })).moves.slice(0, 4);
    const positions = [start];
    for (const move of moves) positions.push(play(positions.at(-1), move));
    return writeLink({ positions, origin, moves, at: Math.min(2, moves.length) });
  });
  return [...(await Promise.all(written)), ...TYPED_LINKS].map((link) => {
    try {
      const match = readLink(link);
      const { positions, origin, moves, at } = match;
      const shown = formatDeal(positions[at], { rules: false });
      return { link, start: positions[0], origin, moves, at, shown, written: writeLink(match) };
    } catch (error) {
      if (error.name !== "LinkError") throw error;
      return { link, code: error.code };
    }
  });
}
