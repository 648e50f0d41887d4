// When the system gives less than a search may use, the run fails: no result may depend on the machine.

import { FichasError } from "../games/errors.ts";

export function growthRefused(bytes: number): FichasError {
  return new FichasError(
    "run-failed",
    `The system refused a search ${Math.ceil(bytes / 2 ** 20)}MB of memory, which its budget allows. ` +
      "Raise the system's limit (ulimit -v or -d), or use fewer workers or a smaller memory budget.",
  );
}

export function addressSpaceRefused(options?: ErrorOptions): FichasError {
  return new FichasError(
    "run-failed",
    "The system refused the memory for a thread of the solver, which reserves about 10GB of address space. " +
      "Raise the system's limit (ulimit -v), or use fewer workers.",
    options,
  );
}
