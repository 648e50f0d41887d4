// Records what a release stores, for the tests one folder up:
//
//   node test/release/make/index.js FOLDER
//
// FOLDER is a built checkout of the release. Its fixtures go to test/fixtures/release/COMMIT, and are never
// changed afterwards. They hold each question beside its answer, so the samples here may grow freely.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { recordCertificates, recordInstances, recordSearches } from "./answers.js";
import { recordDeals, recordLinks, recordPrinted } from "./deals.js";
import { builtRelease } from "./release.js";
import { recordStudies } from "./studies.js";

if (process.argv.length !== 3) {
  console.error("Usage: node test/release/make/index.js FOLDER_OF_A_BUILT_RELEASE");
  process.exit(2);
}

const root = resolve(process.argv[2]);
const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: root, encoding: "utf8" }).slice(0, 7);
const folder = fileURLToPath(new URL(`../../fixtures/release/${commit}`, import.meta.url));
// Fails if the release is already recorded.
mkdirSync(folder);
mkdirSync(join(folder, "files"));

const release = builtRelease(root, join(folder, "files"));
release.print("bench --filter 4x7 --out bench.json");
const recorders = {
  studies: recordStudies,
  searches: recordSearches,
  certificates: recordCertificates,
  instances: recordInstances,
  deals: recordDeals,
  printed: recordPrinted,
  links: recordLinks,
};
for (const [name, record] of Object.entries(recorders)) {
  const lines = (await record(release)).map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(join(folder, `${name}.jsonl`), lines.join(""));
}
