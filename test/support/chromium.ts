import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser.ts";

const executablePath = findBrowser("Chromium", "CHROMIUM", [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
]);
export const lacksChromium = !executablePath;

export const launchChromium = () => chromium.launch({ executablePath, args: ["--disable-gpu"] });
