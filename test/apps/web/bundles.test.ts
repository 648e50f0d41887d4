import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const built = (path) => new URL(`../../../dist/${path}`, import.meta.url);

/** What Chrome 110, Firefox 115 or Safari 16.4 lacks, and a bundler does not supply. */
const TOO_NEW =
  /AbortSignal\.any|Promise\.(withResolvers|try)\b|(Object|Map)\.groupBy|Array\.fromAsync|Iterator\.from|URL\.(canParse|parse)\b|ReadableStream\.from|\.(is|to)WellFormed\(|\.isSubsetOf\(|light-dark\(|color-mix\(/g;

test("the bundles for browsers use nothing that the oldest ones named in the manual lack", () => {
  const paths = ["web", "browser"].flatMap((folder) =>
    readdirSync(built(folder)).map((name) => `${folder}/${name}`),
  );
  const code = paths
    .filter((path) => /\.(js|css)$/.test(path))
    .map((path) => readFileSync(built(path), "utf8"));
  expect(code.length).toBeGreaterThan(5);
  expect(code.flatMap((text) => text.match(TOO_NEW) ?? [])).toEqual([]);
});

test("all that is needed to play and solve weighs under 190 KB gzipped", () => {
  const needed = readdirSync(built("web")).filter((name) => !/^charts-|\.txt$/.test(name));
  const weight = needed.reduce((sum, name) => sum + gzipSync(readFileSync(built(`web/${name}`))).length, 0);
  expect(weight).toBeLessThanOrEqual(190_000);
});

test("the report's bundle carries no second engine", () => {
  expect(readFileSync(built("command.cjs"), "utf8").includes("WebAssembly")).toBe(true);
  expect(readFileSync(built("report.cjs"), "utf8").includes("WebAssembly")).toBe(false);
});
