import { isIP } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { FichasError } from "../../games/errors.ts";

export interface Address {
  /** In its normal form, so that ioredis reads it as it was read here. */
  readonly url: string;
  /** Host and port. */
  readonly name: string;
  readonly tls: ConnectionOptions | undefined;
  readonly secrets: readonly string[];
}

/** Node sends no server name unless it is given one, and an IP address may not be one (RFC 6066). */
function tlsFor(hostname: string): ConnectionOptions {
  return hostname.startsWith("[") || isIP(hostname) ? {} : { servername: hostname };
}

/** The URL is never quoted, since it may hold a password. */
export function parseAddress(url: unknown): Address {
  try {
    const { href, protocol, hostname, port, pathname, password, searchParams, hash } = new URL(url as string);
    if (
      typeof url === "string" &&
      /^rediss?:$/.test(protocol) &&
      hostname &&
      /^(\/\d*)?$/.test(pathname) &&
      !hash
    ) {
      return {
        url: href,
        name: `${hostname}:${port || 6379}`,
        tls: protocol === "rediss:" ? tlsFor(hostname) : undefined,
        secrets: [password, decodeURIComponent(password), ...searchParams.getAll("password")].filter(Boolean),
      };
    }
  } catch {
    // Refused below.
  }
  throw new FichasError(
    "bad-option",
    "The Redis URL must look like redis://host:6379 or rediss://user:password@host:6380/0. " +
      "Percent-encode any / ? # or % in the password.",
  );
}
