import { FichasError } from "../games/errors.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of its path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached the size limit",
  EPIPE: "its reader has gone",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "the name is too long",
};

/** A system error, in words. */
export function fileError(action: "read" | "write", name: string, error: unknown): FichasError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new FichasError("file", `Cannot ${action} ${name}: ${CAUSES[code] ?? message}.`, { cause: error });
}

/** Whether a `fileError` is the disk's fault, and not that of the name given. */
export function isOutOfRoom({ cause }: FichasError): boolean {
  return ["ENOSPC", "EDQUOT", "EFBIG"].includes((cause as NodeJS.ErrnoException | undefined)?.code ?? "");
}

/** Whether it comes of writing to /dev/stdout after its reader has gone. */
export function isClosedOutput({ cause, message }: FichasError): boolean {
  if (cause instanceof FichasError) return isClosedOutput(cause);
  return (cause as NodeJS.ErrnoException | undefined)?.code === "EPIPE" && message.includes("/dev/stdout");
}

/** Nothing, if there is no such file. */
export function unlessMissing<T>(attempt: Promise<T>): Promise<T | undefined> {
  return attempt.catch((error) => {
    if (error.code === "ENOENT") return undefined;
    throw error;
  });
}
