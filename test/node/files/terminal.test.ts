import { styleText } from "node:util";
import { expect, test } from "vitest";
import { escapeAllButStyles } from "../../../src/apps/cli/render/style.ts";
import { escapeControls } from "../../../src/index.ts";
import { fichas } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";

const NAME = "a\x1b]0;title\x07\x1b[31m\x9b2J\r\u202eb";
const SHOWN = "a\\u001b]0;title\\u0007\\u001b[31m\\u009b2J\\u000d\\u202eb";

test.skipIf(process.platform === "win32").each([
  ["an error", () => ["merge", NAME]],
  ["the parser's message", () => ["study", "suma", `--${NAME}`]],
  ["a note", () => ["study", "suma", "--deals", "9", "--max-nodes", "1", "--out", scratch()(NAME)]],
])("%s shows a name's controls, and does not send them", (_, args) => {
  expect(fichas(args()).stderr).toContain(SHOWN);
});

test("cleaning keeps the meaning of JSON, line ends, and our styles where they are asked for", () => {
  expect(JSON.parse(escapeControls(JSON.stringify(NAME)))).toBe(NAME);
  expect(escapeControls("año\t×\r\n")).toBe("año\t×\r\n");
  for (const style of ["bold", "dim", "green", "red", "yellow", "cyan"]) {
    const styled = styleText(style, "word", { validateStream: false });
    expect(escapeAllButStyles(`${styled}\x1b[2J\x1b[8m`)).toBe(`${styled}\\u001b[2J\\u001b[8m`);
  }
});
