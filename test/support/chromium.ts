import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));

const ADVICE =
  "Tests in a browser need Chromium: install it (apt install chromium), or set CHROMIUM to its path.";
if (!executablePath && process.env.CI === "true") throw new Error(ADVICE);
if (!executablePath) console.warn(ADVICE);
export const lacksChromium = !executablePath;

export const launchChromium = () => chromium.launch({ executablePath, args: ["--disable-gpu"] });
