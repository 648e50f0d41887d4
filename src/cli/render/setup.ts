import type { Setup } from "../../index.ts";
import { ruleNames, WORDING } from "../../wording/setup.ts";
import type { Origin } from "../source.ts";
import { bold } from "./style.ts";

export function heading(setup: Setup, origin: Origin | { readonly seed: number }): string {
  const { game, suits, rows, cols } = setup;
  const source = Object.entries(origin).map(([name, value]) => `${name} ${value}`);

  return [
    bold(WORDING[game].title),
    `${suits} suits`,
    `${rows}×${cols}`,
    ...ruleNames(setup),
    source.join(", "),
  ].join(" · ");
}
