// Builds dist/. With --checked, also the Wasm module with assertions that tests use;
// with --types, also the type declarations.

import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { buildBundles } from "./bundles.js";
import { buildCore } from "./core.js";
import { buildDeclarations } from "./declarations.js";
import { writeLicences } from "./licences.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const { values: wanted } = parseArgs({
  options: { checked: { type: "boolean" }, types: { type: "boolean" } },
});

try {
  const core = await buildCore("release");
  if (wanted.checked) await buildCore("checked");
  rmSync("dist", { recursive: true, force: true });
  writeLicences(await buildBundles(core));
  if (wanted.types) buildDeclarations();
} catch (error) {
  console.error(`The build failed: ${error.message}`);
  process.exitCode = 1;
}
