// The registry. Nothing else outside a game's folder names a game.

import { carril, openChecker as carrilChecker, encodings as carrilEncodings } from "./carril/index.ts";
import type { Variant } from "./game.ts";
import { suma, openChecker as sumaChecker, encodings as sumaEncodings } from "./suma/index.ts";

export const GAMES = { carril, suma };

/** By game and format. Apart from `GAMES`, so that a bundle that exports no deal leaves them out. */
export const ENCODINGS = { carril: carrilEncodings, suma: sumaEncodings };

/** Apart for the same reason. */
export const CHECKERS = { carril: carrilChecker, suma: sumaChecker };

export type CarrilSetup = SetupOf<"carril">;
export type SumaSetup = SetupOf<"suma">;

export type GameName = keyof typeof GAMES;

export type RuleOf<Name extends GameName> = Name extends unknown
  ? keyof (typeof GAMES)[Name]["rules"] & string
  : never;

export type SetupOf<Name extends GameName> = Name extends unknown
  ? { readonly game: Name } & Variant<RuleOf<Name>>
  : never;
