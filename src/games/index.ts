// The registry. Nothing else outside a game's folder names a game.

import { carril } from "./carril/index.ts";
import type { Variant } from "./game.ts";
import { suma } from "./suma/index.ts";

export const GAMES = { carril, suma };

export type CarrilSetup = SetupOf<"carril">;
export type SumaSetup = SetupOf<"suma">;

export type GameName = keyof typeof GAMES;

export type RuleOf<Name extends GameName> = Name extends unknown
  ? keyof (typeof GAMES)[Name]["rules"] & string
  : never;

export type SetupOf<Name extends GameName> = Name extends unknown
  ? { readonly game: Name } & Variant<RuleOf<Name>>
  : never;
