// A stock Firefox, driven through WebDriver BiDi. Playwright asks for commands that the extended-support release lacks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { findBrowser } from "./find-browser.ts";

const path = findBrowser("Firefox", "FIREFOX", ["firefox-esr", "firefox"]);
export const lacksFirefox = !path;

const PREFERENCES = {
  "intl.accept_languages": "en-GB",
  "ui.prefersReducedMotion": 1,
  "dom.ipc.processPrelaunch.enabled": false,
};

/** Starts one with a profile of its own, which lasts as long as the test, and gives its address. */
async function launch(): Promise<string> {
  const profile = mkdtempSync(join(tmpdir(), "fichas-firefox-"));
  const settings = Object.entries(PREFERENCES).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
  );
  writeFileSync(join(profile, "user.js"), settings.join("\n"));
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"];
  const child = spawn(path, flags, { stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  for await (const line of createInterface(child.stderr)) {
    const address = /ws:\S+/.exec(line)?.[0];
    if (!address) continue;
    child.stderr.resume();
    return address;
  }
  throw new Error("Firefox ended before it could be driven.");
}

export async function openFirefox() {
  const socket = new WebSocket(`${await launch()}/session`);
  const replies = [];
  const errors = [];
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== "event") replies[message.id](message);
    else if (message.params.level === "error") errors.push(message.params.text);
  };
  async function send(method, params) {
    const { error, message, result } = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: replies.push(resolve) - 1, method, params })),
    );
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }
  await once(socket, "open");
  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;

  async function evaluate(expression) {
    const { result, exceptionDetails } = await send("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result;
  }
  const read = async (expression) => JSON.parse((await evaluate(`JSON.stringify(${expression})`)).value);
  const perform = (type, actions) =>
    send("input.performActions", { context, actions: [{ type, id: type, actions }] });

  return {
    /** What the page has thrown or logged as an error. */
    errors,
    read,
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    type: (text) =>
      perform(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    /** With the mouse, on the first match that has this text, if one is given. */
    async click(selector, text = "") {
      const element = await evaluate(`{
        const found = [...document.querySelectorAll(${JSON.stringify(selector)})]
          .find((each) => ${!text} || each.textContent === ${JSON.stringify(text)});
        found.scrollIntoView({ block: "center" });
        found;
      }`);
      const move = { type: "pointerMove", x: 0, y: 0, origin: { type: "element", element } };
      await perform("pointer", [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]);
    },
  };
}
