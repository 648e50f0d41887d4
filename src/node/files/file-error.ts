import { FichasError, type Problem } from "../../games/errors.ts";

/** The code of a rename that Windows refused, which is no system code of its own. */
export const HELD_OPEN = "HELD_OPEN";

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
  ELOOP: "its links go round in a circle",
  Z_DATA_ERROR: "the compressed file is damaged",
  Z_BUF_ERROR: "the compressed file is cut short",
  [HELD_OPEN]: "another program has it open",
};

export interface FileProblem extends Problem {
  readonly kind: "cannot-read" | "cannot-write";
  readonly file: string;
  /** A system code, like ENOSPC, or one of `unwritable`'s. */
  readonly reason: string;
  /** Whether the file is the process's standard output. */
  readonly isOutput: boolean;
}

/** A system error, in words. A `FichasError` is already in words, and stays as it is. */
export function fileError(
  action: "read" | "write",
  file: string,
  error: unknown,
  isOutput = false,
): FichasError {
  if (error instanceof FichasError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  const problem: FileProblem = { kind: `cannot-${action}`, file, reason: code, isOutput };
  const sentence = `Cannot ${action} ${file}: ${CAUSES[code] ?? message}.`;
  return new FichasError("file", sentence, { cause: error, problem });
}

/** A refusal that is ours, not the system's. */
export function unwritable(file: string, reason: string, why: string): FichasError {
  return fileError("write", file, Object.assign(new Error(why), { code: reason }));
}

/** Runs `attempt`, and puts its system errors in words. */
export async function writing<T>(file: string, attempt: () => Promise<T>): Promise<T> {
  try {
    return await attempt();
  } catch (error) {
    throw fileError("write", file, error);
  }
}

export function hasReason({ problem }: FichasError, ...reasons: string[]): boolean {
  return reasons.some((reason) => reason === problem?.reason);
}

/** A file that fails in mid-run was no bad input. */
export function failedRun(cause: FichasError, advice = ""): FichasError {
  return new FichasError("run-failed", `${cause.message}${advice}`, { cause, problem: cause.problem });
}

/** Nothing, if there is no such file. */
export function unlessMissing<T>(attempt: Promise<T>): Promise<T | undefined> {
  return attempt.catch((error) => {
    if (error.code === "ENOENT") return undefined;
    throw error;
  });
}
