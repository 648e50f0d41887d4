// Packs the checkout once, for all the install tests.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "fichas-pack-"));
  execFileSync("npm", ["pack", "--silent", "--pack-destination", folder]);
  provide("tarball", join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true });
}
