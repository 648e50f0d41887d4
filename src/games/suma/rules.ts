import type { Rule, Variant } from "../game.ts";
import type { Size } from "../grid.ts";
import { setSize } from "../tile.ts";

export type RuleName = "columnSum" | "leaveOne";
export type Setup = Variant<RuleName>;

export const isOddSet = (suits: number): boolean => setSize(suits) % 2 === 1;

export const pairTotal = ({ suits }: Size): number => 2 * (suits - 1);

export const rules: Record<RuleName, Rule> = {
  columnSum: { usual: true, inCore: "flag" },
  leaveOne: { usual: false, inCore: "size", isNeeded: isOddSet },
};
