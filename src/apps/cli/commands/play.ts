import { type Command, InvalidArgumentError } from "commander";
import { examples } from "../options.ts";
import { servePage } from "../page-server.ts";
import { note, out } from "../terminal/output.ts";

const USUAL_PORT = 6612;
const LAST_PORT = 65_535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${LAST_PORT}.`);
}

export function define(command: Command): void {
  command
    .description("Serves the page where both games are played, solved and studied, to this machine only.")
    .option("--port <p>", "0 finds a free one", parsePort, USUAL_PORT)
    .addHelpText(
      "after",
      examples(["play", "then open the address that it prints"], ["play --port 8080", "on another port"]),
    )
    .action(async ({ port }: { port: number }) => {
      const { url, closed } = await servePage(port);
      out.line(`Play at ${url}`);
      note("Ctrl-C stops the server.");
      await closed;
    });
}
