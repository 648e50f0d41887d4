import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = new URL("../src/", import.meta.url);

const ENTRIES = ["index.ts", "browser.ts", "worker.ts", "browser-worker.ts"];
const CORE = ["study", "runtime", "engine", "games"];

/** What each folder, or file at the top, may import besides itself. */
const MAY_IMPORT = {
  games: [],
  engine: ["games"],
  runtime: ["engine", "games"],
  study: ["runtime", "engine", "games"],
  disk: ["games"],
  node: ["disk", ...CORE],
  report: ["portable.ts", "study"],
  cli: ["index.ts", "node.ts", "report", "disk", "../package.json"],
  web: ["browser.ts", "report"],
  "node.ts": ["node", ...CORE],
  ...Object.fromEntries(["portable.ts", "library.ts", "tasks.ts"].map((name) => [name, CORE])),
  ...Object.fromEntries(ENTRIES.map((name) => [name, ["portable.ts", "library.ts", "tasks.ts", "runtime"]])),
};

const layerOf = (path) => (path.startsWith("..") ? path : path.split("/")[0]);

const imports = new Map(
  readdirSync(SOURCE, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => {
      const text = readFileSync(new URL(path, SOURCE), "utf8");
      const named = [...text.matchAll(/(?:from |import\(?) ?"(\.[^"]+)"/g)];
      return [path, named.map(([, target]) => posix.join(posix.dirname(path), target))];
    }),
);

test("imports point one way, and front ends reach nothing beneath the library", () => {
  const edges = [...imports].flatMap(([path, targets]) => targets.map((target) => [path, target]));
  const wrong = edges.filter(([path, target]) => {
    const [from, to] = [layerOf(path), layerOf(target)];
    return from !== to && !MAY_IMPORT[from]?.includes(to);
  });
  expect(edges.length).toBeGreaterThan(imports.size);
  expect(wrong).toEqual([]);
});

test("no file imports itself by way of others", () => {
  const cleared = new Set();
  const cycles = [];
  function visit(path, trail) {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" → "));
    if (trail.includes(path) || cleared.has(path)) return;
    for (const target of imports.get(path) ?? []) visit(target, [...trail, path]);
    cleared.add(path);
  }
  for (const path of imports.keys()) visit(path, []);
  expect(cycles).toEqual([]);
});
