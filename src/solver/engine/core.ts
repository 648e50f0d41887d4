import { instantiateSync } from "@assemblyscript/loader";
import { FichasError } from "../../games/errors.ts";

type Constant = { readonly value: number };
export type CoreEnum = Readonly<Record<string, Constant>>;

type EnumName = "Game" | "Option" | "Verdict" | "Reason" | "Proof";
type RecipeName = "SHUFFLE_KEY" | "DECK" | "FIXED_CELLS";
type ColumnName =
  "VERDICTS" | "REASONS" | "PROOFS" | "OPTIMAL" | "LENGTHS" | "LOWER_BOUNDS" | "UPPER_BOUNDS" | "NODES";

/** The exports of assembly/index.ts. */
export type Core = Readonly<Record<EnumName, CoreEnum>> &
  Readonly<
    Record<
      | ColumnName
      | RecipeName
      | "STAGE_NODES"
      | "PASSES"
      | "DEALS"
      | "FIXED_BYTES"
      | "BRANCH"
      | "SHARED_NOGOODS"
      | "MOST_BRANCH_BYTES"
      | "CELL_NUMBERS",
      Constant
    >
  > & {
    readonly memory: WebAssembly.Memory;
    configure(
      game: number,
      suits: number,
      rows: number,
      cols: number,
      rules: number,
      options: number,
      depth: number,
      maxNodes: number,
      arenaBytes: number,
      disabledPruning: number,
    ): number;
    seedChance(seed: number, first: number): void;
    setTrialGames(games: number): void;
    deal(first: number, count: number, tiles: number, fixedCells: number): void;
    start(deals: number): void;
    run(nodes: number): number;
    countVerdict(verdict: number, deals: number): number;
    countNodes(deals: number): number;
    abandon(reason: number): number;
    settleStats(): number;
    clearStats(): void;
    lineAddress(): number;
    witnessAddress(): number;
    witnessSize(): number;
    askCount(length: number, spent: number, most: number, wanted: number): void;
    countedLines(): number;
    giveClaim(verdict: number, length: number, lowerBound: number, optimal: boolean, proof: number): void;
    isEvidenceComplete(): number;
    giveHeadStart(
      length: number,
      lowerBound: number,
      joins: boolean,
      effort: number,
      probesFor: number,
      peers: number,
    ): void;
    waits(): number;
    effort(): number;
    takeBranch(lowerBound: number, size: number): number;
    writeBranch(): number;
    giveBranch(isNeeded: boolean): number;
    exportNogoods(): number;
    importNogoods(size: number): void;
  };

/** An enum that a game's folder in the core declares, such as `SumaRule`. A game may have none. */
export function gameEnum(core: Core, title: string, kind: "Rule" | "Pruning"): CoreEnum {
  return Reflect.get(core, `${title}${kind}`) ?? {};
}

function memoryRefused(bytes: number): never {
  throw growthRefused(bytes);
}

/** A core that has thrown was cut off in mid-step, and must not be used again. */
export function instantiateCore(
  module: WebAssembly.Module,
  takeText: (address: number, bytes: number) => void,
  takeLine: (address: number, moves: number) => void,
): Core {
  try {
    return instantiateSync(module, {
      arena: { memoryRefused },
      evidence: { takeText },
      counter: { takeLine },
    }).exports as unknown as Core;
  } catch (cause) {
    throw cause instanceof RangeError ? addressSpaceRefused({ cause }) : cause;
  }
}

/** An enum's members by value, as JSON spells them. */
export function namesOf<Name extends string>(members: CoreEnum): Name[] {
  const names: Name[] = [];
  for (const [name, { value }] of Object.entries(members)) names[value] = name.toLowerCase() as Name;
  return names;
}

/** The union of the named bit flags. Case and hyphens do not matter. */
export function flagsOf(members: CoreEnum, names: readonly string[]): number {
  let flags = 0;
  for (const name of names) {
    const member = Object.keys(members).find(
      (key) => key.toLowerCase() === name.toLowerCase().replaceAll("-", ""),
    );
    if (member === undefined) throw new Error(`The core has no flag named ${name}.`);
    flags |= members[member].value;
  }
  return flags;
}

// When the system gives less than a search may use, the run fails: no result may depend on the machine.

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
    "The system refused the memory for a thread of the solver. Raise the system's limit, or use fewer workers.",
    options,
  );
}
