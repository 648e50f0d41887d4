import type { Setup } from "../../index.ts";
import { titleOf, variantNames } from "../../wording/setup.ts";
import type { Origin } from "../source.ts";
import { bold } from "./style.ts";

export function heading(setup: Setup, origin: Origin | { readonly seed: number }): string {
  const { suits, rows, cols } = setup;
  const source = Object.entries(origin).map(([name, value]) => `${name} ${value}`);

  return [
    bold(titleOf(setup)),
    `${suits} suits`,
    `${rows}×${cols}`,
    ...variantNames(setup),
    source.join(", "),
  ].join(" · ");
}
