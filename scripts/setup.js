// Installs the locked dependencies when they are missing or out of date, so that a fresh clone just runs.
// It may import nothing but Node itself.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// npm would report success, and leave a link to a clone that it then deletes.
const { npm_config_global: isGlobal, npm_config_install_links: installLinks } = process.env;
if (isGlobal === "true" && installLinks !== "true" && /_cacache.tmp.git-clone/.test(process.cwd())) {
  console.error("To install fichas globally from a git URL, add --install-links.");
  process.exit(1);
}

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([path, { version, optional }]) {
  if (path === "" || optional) return true;
  const manifest = `${path}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

if (!Object.entries(readJson("package-lock.json").packages).every(isInstalled)) {
  console.error("Installing dependencies…");
  // A global install runs this too, and would pass its own settings on.
  const command = "npm ci --no-global --prefix . --include=dev --ignore-scripts --no-audit --no-fund";
  process.exitCode = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
