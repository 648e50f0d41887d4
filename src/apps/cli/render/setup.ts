import type { DealId, Setup } from "../../../index.ts";
import { titleOf, variantNames } from "../../wording/setup.ts";
import { fileName, quoted } from "../../wording/text.ts";
import type { Origin } from "../source.ts";
import { bold } from "./style.ts";

function originName([name, value]: [string, DealId]): string {
  return name === "file" ? fileName(`${value}`) : `${name} ${quoted(value)}`;
}

export function heading(setup: Setup, origin: Origin | readonly string[]): string {
  const { suits, rows, cols } = setup;
  const source = Array.isArray(origin) ? origin : Object.entries(origin).map(originName);

  return [
    bold(titleOf(setup)),
    `${suits} suits`,
    `${rows}×${cols}`,
    ...variantNames(setup),
    source.join(", "),
  ].join(" · ");
}
