// Serves the built page on the loopback address.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { FichasError } from "../../index.ts";

const HOST = "127.0.0.1";

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

type Files = ReadonlyMap<string, Buffer>;

/** Read once, by address, so that no request ever names a path on the disk. */
function readPage(): Files {
  const folder = new URL("./web/", import.meta.url);
  try {
    const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isFile() ? entry.name : [],
    );
    return new Map(names.map((name) => [`/${name}`, readFileSync(new URL(name, folder))]));
  } catch (cause) {
    const message = "The page is missing from dist/web. Run `npm run build`, or install fichas again.";
    throw new FichasError("run-failed", message, { cause });
  }
}

function respond(files: Files, { method, url = "" }: IncomingMessage, response: ServerResponse): void {
  const path = url.split("?")[0].replace(/^\/$/, "/index.html");
  const body = files.get(path);
  if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
  else if (!body) response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  else {
    response.writeHead(200, {
      "Content-Type": MEDIA_TYPES[extname(path)] ?? "text/plain; charset=utf-8",
      "Content-Length": body.length,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  }
}

/** Resolves, once it listens, with the page's address and a promise that lasts as long as the server. */
export async function servePage(port: number): Promise<{ url: string; closed: Promise<unknown> }> {
  const files = readPage();
  const server = createServer((request, response) => respond(files, request, response));
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why =
      code === "EADDRINUSE" ? "is in use, perhaps by another `fichas play`" : `cannot be opened (${message})`;
    const advice = "Choose another with --port, or let --port 0 find a free one.";
    throw new FichasError("run-failed", `Port ${port} ${why}. ${advice}`, { cause });
  }
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}/`, closed: once(server, "close") };
}
