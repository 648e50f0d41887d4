import type { Command } from "commander";
import { FichasError } from "../index.ts";

export function addRedis(command: Command, purpose: string): Command {
  return command.option("--redis [url]", `${purpose} (default: $FICHAS_REDIS_URL, then $REDIS_URL)`);
}

/** The flag's value if it has one, and otherwise the environment's. */
export function redisUrl(flag: string | true | undefined): string {
  const url = typeof flag === "string" ? flag : process.env.FICHAS_REDIS_URL || process.env.REDIS_URL;
  if (url !== undefined) return url;
  throw new FichasError(
    "bad-option",
    "Name the server, with --redis redis://host:6379 or in FICHAS_REDIS_URL.",
  );
}
