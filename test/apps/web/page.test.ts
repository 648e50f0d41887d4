import { describe } from "vitest";
import { lacksChromium, launchChromium } from "../../support/chromium.ts";
import { useBrowser } from "./support.ts";

// The groups are run from one file, so that they share one browser.
describe.skipIf(lacksChromium)("in Chromium", () => {
  useBrowser(launchChromium);
  describe("play", () => import("./page/play.ts"));
  describe("the solver", () => import("./page/solver.ts"));
  describe("dealing and keeping", () => import("./page/keeping.ts"));
  describe("the study", () => import("./page/study.ts"));
  describe("a phone", () => import("./page/phone.ts"));
  describe("loading", () => import("./page/loading.ts"));
});
