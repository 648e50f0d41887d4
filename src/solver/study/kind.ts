// A kind of study asks something else of each deal than whether perfect play wins it. It declares how it differs,
// stage by stage, and whatever it leaves out is as usual.

import type { Dealer } from "../../games/game.ts";
import type { Engine } from "../engine/engine.ts";
import type { Search } from "../engine/search.ts";
import type { Batch } from "./count.ts";
import type { Identity, KindFields } from "./identity.ts";
import type { Sample, SampleOptions } from "./sample.ts";
import type { Tally } from "./tally.ts";

export interface Kind {
  readonly field: keyof KindFields;
  /** The options that make no sense with it, and why not. */
  readonly refuses: Readonly<Record<string, string>>;
  /** Throws unless its field has a good value, and suits the rest of the identity. */
  check(identity: Omit<Identity, "solverVersion">): void;
  /** The `method` of a new study. */
  method?(usual: Identity): string | undefined;
  search?(usual: Search): Search;
  /** As `Budgets.dealsInBlock`, it never changes once released. */
  blockSize?(identity: Identity): number | undefined;
  /** What the options leave open stays as it was `before`. */
  sample?(options: SampleOptions, before?: Sample): Sample;
  dealer?(identity: Identity): Dealer | undefined;
  /** Names from the core's `Option` enum. */
  coreOptions?(identity: Identity): string[];
  /** Its own fields of a batch's tally, read while the engine holds the last search's results. */
  count?(engine: Engine, batch: Batch, identity: Identity): Partial<Tally>;
  /** Whether those fields fit the rest, in a tally from a file or the queue. */
  isSound?(tally: Tally, identity: Omit<Identity, "solverVersion">): boolean;
  /** Asked whenever a whole study has played its sample: a larger one, if it is to go on. */
  extend?(sample: Sample, tally: Tally, identity: Identity): Sample | undefined;
  /** Fields of the result, in place of the usual ones or beside them. One that is `undefined` is left out. */
  result?(sample: Sample, tally: Tally, identity: Identity): object;
}
