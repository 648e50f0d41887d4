// What the errors of Redis and of the network mean.

export const NO_ANSWER = "it does not answer";

/** States that a server comes out of. It has carried out nothing of a command that it answers so. */
const PASSING: Readonly<Record<string, string>> = {
  OOM: "it is out of memory (OOM)",
  LOADING: "it is loading its data (LOADING)",
  BUSY: "it is busy with a script (BUSY)",
  MISCONF: "it takes no writes, since it cannot save to its disk (MISCONF)",
  READONLY: "it is a read-only replica (READONLY)",
  UNBLOCKED: "it has become a replica (UNBLOCKED)",
  MASTERDOWN: "it is a replica that has lost its master (MASTERDOWN)",
  NOREPLICAS: "it takes no writes, since it has too few replicas (NOREPLICAS)",
};

const CAUSES: Readonly<Record<string, string>> = {
  ...PASSING,
  ECONNREFUSED: "nothing listens there",
  ECONNRESET: "the connection was cut",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "the host's name cannot be looked up",
  ETIMEDOUT: NO_ANSWER,
  // ioredis says "Socket timeout".
  Socket: NO_ANSWER,
  NOAUTH: "it needs a password, as in redis://:PASSWORD@host",
  WRONGPASS: "the user or the password is wrong",
};

/** By an ACL or by `rename-command`, directly or within a script, in the words of Redis 6.2 to 8. */
const DENIED = /^NOPERM|ACL failure|user executing the script|unknown (redis )?command/i;
const OPTIONAL_COMMANDS = ["info", "publish", "subscribe"];

/** A reply's first word. Redis 6 wraps the reply to a script's command in an error of its own. */
const codeOf = (message: string): string =>
  (/^ERR Error running script.*: -([A-Z]+) /.exec(message) ?? /^\S*/.exec(message))?.at(-1) ?? "";

export const isPassing = ({ message }: Error): boolean => Object.hasOwn(PASSING, codeOf(message));

/** Whether the server denies a command that the queue cannot do without. */
export function isDenial({
  message,
  command,
}: Error & { readonly command?: { readonly name: string } }): boolean {
  return DENIED.test(message) && !OPTIONAL_COMMANDS.includes(command?.name ?? "");
}

export function knownCause({ code = "", message = "" }: NodeJS.ErrnoException): string | undefined {
  return CAUSES[code] ?? CAUSES[codeOf(message)];
}
