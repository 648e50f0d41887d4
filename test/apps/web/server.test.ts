import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { fichas, start } from "../../support/command.ts";

test("play serves the page and nothing beside it, names a busy port, and ends on Ctrl-C", async () => {
  const { child, output, ended } = start("play --port 0");
  onTestFinished(() => child.kill());
  const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await output()));
  async function ask(path) {
    const [response] = await once(get({ host: "127.0.0.1", port, path }), "response");
    response.resume();
    return [response.statusCode, response.headers["content-type"]];
  }
  expect(await ask("/?from=chat")).toEqual([200, "text/html; charset=utf-8"]);
  expect(await ask("/core.wasm")).toEqual([200, "application/wasm"]);
  for (const path of ["/cli.cjs", "/../cli.cjs", "/%2e%2e/cli.cjs", "/%"])
    expect((await ask(path))[0]).toBe(404);

  const second = fichas(`play --port ${port}`);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringMatching(/is in use.*--port/) });
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
});

test("a port past the last is refused", () => {
  expect(fichas("play --port 65536")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("0 to 65535"),
  });
});
