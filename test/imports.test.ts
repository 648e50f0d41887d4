import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { GAME_NAMES, RULES } from "../src/games/setup.ts";

const SOURCE = new URL("../src/", import.meta.url);

const LIBRARY = ["games", "formats", "solver", "node"];
const ENTRIES = ["index.ts", "browser.ts", "standalone.ts", "node.ts"];

/** What each folder, or file at the top, may import besides itself. */
const MAY_IMPORT = {
  ...Object.fromEntries(LIBRARY.map((name, place) => [name, LIBRARY.slice(0, place)])),
  "portable.ts": ["games", "formats", "solver"],
  ...Object.fromEntries(ENTRIES.map((name) => [name, [...LIBRARY, "portable.ts"]])),
  apps: ["index.ts", "browser.ts", "node.ts", "../package.json"],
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

test("imports point one way", () => {
  const edges = [...imports].flatMap(([path, targets]) => targets.map((target) => [path, target]));
  const wrong = edges.filter(([path, target]) => {
    const [from, to] = [layerOf(path), layerOf(target)];
    return from !== to && !MAY_IMPORT[from]?.includes(to);
  });
  expect(edges.length).toBeGreaterThan(imports.size);
  expect(wrong).toEqual([]);
});

test("only the command uses Node's own entry point, and only the page the browser's", () => {
  const appsOf = (entry) =>
    new Set([...imports].flatMap(([path, targets]) => (targets.includes(entry) ? path.split("/")[1] : [])));
  expect([appsOf("node.ts"), appsOf("browser.ts")]).toEqual([new Set(["cli"]), new Set(["web"])]);
});

test("nothing that the certificate checker loads is of the engine", () => {
  const loaded = new Set(["formats/certificates/check.ts"]);
  for (const path of loaded) for (const target of imports.get(path)) loaded.add(target);
  expect(new Set([...loaded].map(layerOf))).toEqual(new Set(["formats", "games"]));
  for (const game of GAME_NAMES) expect(loaded).toContain(`games/${game}/checker.ts`);
});

test("only the registry imports a game", () => {
  const gameOf = (path) => /^games\/(\w+)\//.exec(path)?.[1];
  const edges = [...imports].flatMap(([path, targets]) => targets.map((target) => [path, target]));
  const into = edges.filter(([path, target]) => gameOf(target) && gameOf(target) !== gameOf(path));
  expect(into).toEqual(GAME_NAMES.map((game) => ["games/index.ts", `games/${game}/index.ts`]));
});

test("outside a game's folder, no code names a game or one of its rules", () => {
  const names = [...GAME_NAMES, ...RULES.map(({ name }) => name)].join("|");
  const naming = new RegExp(`"(${names})"|\\.(${GAME_NAMES.join("|")})\\b`);
  // The benchmark's suite is a list of studies, and a style may share a rule's name.
  const mayName = /^(games\/(\w+\/|index)|apps\/cli\/benchmark\/suite|apps\/web\/board\/board)/;
  const code = (path) => readFileSync(new URL(path, SOURCE), "utf8").replace(/\/\*.*?\*\/|\/\/ [^\n]*/gs, "");
  expect([...imports.keys()].filter((path) => !mayName.test(path) && naming.test(code(path)))).toEqual([]);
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
