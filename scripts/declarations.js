import { spawnSync } from "node:child_process";

/** Writes dist/types. */
export function buildDeclarations() {
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json"];
  const { status } = spawnSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error("the type declarations have errors");
}
