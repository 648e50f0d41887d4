import type { ErrorCode } from "../games/errors.ts";

/** To a worker, which runs one task at a time. After `cancel`, every task ends as soon as it can. */
export type Request =
  | { readonly type: "core"; readonly module: WebAssembly.Module }
  | { readonly type: "run"; readonly kind: string; readonly input: unknown }
  | { readonly type: "cancel" };

export type Reply =
  | { readonly type: "progress"; readonly progress: unknown }
  | { readonly type: "done"; readonly result: unknown }
  | { readonly type: "failed"; readonly code: ErrorCode; readonly message: string };
