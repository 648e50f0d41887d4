import type { Rule, Variant } from "../game.ts";

export type RuleName = "upright";
export type Setup = Variant<RuleName>;

export const rules: Record<RuleName, Rule> = {
  upright: { usual: false, inCore: "reflection" },
};
