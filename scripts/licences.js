// Bundled packages ship inside dist/, so their licences must too.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

export function writeLicences(bundledFiles) {
  const folders = bundledFiles.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  // The compiler's standard library is part of the Wasm module.
  const notices = [...new Set([...folders, "node_modules/assemblyscript"])].sort().map(notice);
  const text = `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
  // The page is also published on its own.
  for (const folder of ["dist", "dist/web"]) writeFileSync(`${folder}/THIRD-PARTY-LICENSES.txt`, text);
}
