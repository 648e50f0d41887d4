// Compiles assembly/ to Wasm, unless the module on disk came from the same sources and compiler.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

function hashOfInputs() {
  const sources = readdirSync("assembly", { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `assembly/${name}`);
  const hash = createHash("sha256");
  for (const path of [...sources.sort(), "asconfig.json", "node_modules/assemblyscript/package.json"]) {
    hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest("hex");
}

/** Builds a target of asconfig.json and returns the module's path. */
export async function buildCore(target) {
  const { outFile } = JSON.parse(readFileSync("asconfig.json", "utf8")).targets[target];
  const stamp = `${outFile}.inputs`;
  const inputs = hashOfInputs();
  if (existsSync(outFile) && existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return outFile;

  console.error(`Compiling ${outFile}…`);
  rmSync(stamp, { force: true });
  const asc = await import("assemblyscript/asc");
  const { error, stderr } = await asc.main(["--target", target]);
  // That remark of the optimiser's is no fault.
  process.stderr.write(stderr.toString().replace(/^Last converge was suboptimal\.\s*/m, ""));
  if (error) throw error;
  writeFileSync(stamp, inputs);
  return outFile;
}
