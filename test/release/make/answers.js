// What a release stores of single deals: saved searches, certificates and the standard instances.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines } from "../text.js";

const LARGE = { game: "carril", suits: 10, rows: 5, cols: 5, seed: 1 };
const SMALL = { game: "carril", rows: 3, cols: 4, seed: 1 };

/** The first of a seed's deals whose result is `wanted`. */
async function findDeal({ deal, solve }, setup, options, wanted) {
  for (let index = 0; index < 10_000; index++) {
    const position = deal({ ...setup, index });
    const result = await solve(position, options);
    if (wanted(result)) return { position, result };
  }
  throw new Error(`No deal of ${JSON.stringify(setup)} meets ${wanted}.`);
}

const provedBy = (name) => (result) => result.proof === name;

/** An entry for each search: the command's `file`, the library's `object`, and the `truth` of a whole run. */
export async function recordSearches({ load, path }) {
  const [library, node] = [await load("index.js"), await load("node.js")];
  const find = (setup, wanted) => findDeal(library, setup, { optimal: true, maxNodes: 1e6 }, wanted);
  const hard = await find(LARGE, ({ optimal, nodes }) => optimal && nodes > 400_000);
  const searches = {
    begun: [hard, { maxNodes: 20_000 }],
    midway: [hard, { maxNodes: 250_000 }],
    "midway-threads": [hard, { maxNodes: 150_000, threads: 2 }],
    finished: [hard, {}],
    "finished-threads": [hard, { threads: 2 }],
    "too-shallow": [hard, { depth: hard.result.length - 8 }],
    upright: [await find({ ...SMALL, upright: true }, ({ optimal }) => optimal), {}],
    exhausted: [await find(SMALL, provedBy("exhausted")), {}],
    jammed: [await find({ game: "carril", seed: 1 }, provedBy("projection")), {}],
  };
  const entries = [];
  for (const [name, [{ position, result: truth }, options]] of Object.entries(searches)) {
    const entry = { file: `search-${name}.json`, truth };
    const onSave = (saved) => {
      entry.object = saved;
    };
    await library.solve(position, { ...options, optimal: true, onSave });
    await node.solve(position, { ...options, optimal: true, out: path(entry.file) });
    entries.push(entry);
  }
  return entries;
}

const [CARRIL, SUMA] = ["carril", "suma"].map((game) => ({ game, seed: 1 }));
const won = ({ verdict }) => verdict === "won";
const lost = ({ verdict }) => verdict === "lost";
const searched = (result) => lost(result) && result.nodes > 100;

const CERTIFICATES = {
  "carril-won.cert": [SMALL, {}, won],
  "carril-optimal.cert": [{ ...SMALL, cols: 3 }, { optimal: true }, won],
  "carril-optimal-upright.cert.gz": [{ ...SMALL, upright: true }, { optimal: true }, won],
  "carril-exhausted.cert": [SMALL, {}, provedBy("exhausted")],
  "carril-projection.cert.gz": [CARRIL, {}, provedBy("projection")],
  "carril-depth.cert": [SMALL, { depth: 23 }, searched],
  "carril-distance.cert": [SMALL, { depth: 5 }, lost],
  "suma-won.cert": [SUMA, {}, won],
  "suma-scan.cert": [SUMA, {}, provedBy("scan")],
  "suma-exhausted.cert": [SUMA, {}, searched],
  "suma-optimal.cert": [SUMA, { optimal: true }, searched],
  "suma-leave-one.cert": [{ ...SUMA, suits: 6, leaveOne: true, columnSum: false }, {}, provedBy("exhausted")],
  "suma-large.cert.gz": [{ ...SUMA, suits: 12 }, {}, (result) => lost(result) && result.nodes > 3000],
};

export async function recordCertificates({ load, path }) {
  const [library, node] = [await load("index.js"), await load("node.js")];
  const entries = [];
  for (const [file, [setup, options, wanted]] of Object.entries(CERTIFICATES)) {
    const { position } = await findDeal(library, setup, options, wanted);
    await node.solve(position, { ...options, certificate: path(file) });
    entries.push({ file, claim: (await node.check(path(file))).claim });
  }
  return entries;
}

/** A few of each game's, from the small end. */
export function recordInstances({ root, path }) {
  return ["carril", "suma"].map((game) => {
    const all = jsonLines(readFileSync(join(root, `bench/instances/${game}.jsonl`), "utf8"));
    const lines = all.filter((_, at) => at < 40 && at % 7 === 0).map((each) => `${JSON.stringify(each)}\n`);
    const file = `instances-${game}.jsonl`;
    writeFileSync(path(file), lines.join(""));
    return { game, file };
  });
}
