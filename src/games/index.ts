// The registry. Nothing else outside a game's folder names a game.

import { carril, encodings as carrilEncodings } from "./carril/index.ts";
import type { Variant } from "./game.ts";
import { suma, encodings as sumaEncodings } from "./suma/index.ts";

export const GAMES = { carril, suma };

/** By game and format. Apart from `GAMES`, so that a bundle that exports no deal leaves them out. */
export const ENCODINGS = { carril: carrilEncodings, suma: sumaEncodings };

export type CarrilSetup = SetupOf<"carril">;
export type SumaSetup = SetupOf<"suma">;

export type GameName = keyof typeof GAMES;

export type RuleOf<Name extends GameName> = Name extends unknown
  ? keyof (typeof GAMES)[Name]["rules"] & string
  : never;

export type SetupOf<Name extends GameName> = Name extends unknown
  ? { readonly game: Name } & Variant<RuleOf<Name>>
  : never;
