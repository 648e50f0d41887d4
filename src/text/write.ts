import { dealText } from "../games/canonical.ts";
import { badOption, checkKeys } from "../games/check.ts";
import type { Position } from "../games/position.ts";
import { trusted } from "../games/trust.ts";

export interface FormatOptions {
  /** `line`, the default, is the canonical form; `rows` puts each row on a line of its own. */
  readonly layout?: "line" | "rows" | undefined;
}

export function formatDeal(position: Position, options: FormatOptions = {}): string {
  checkKeys(options, ["layout"]);
  const { layout = "line" } = options;
  if (layout !== "line" && layout !== "rows") throw badOption("layout", '"line" or "rows"', layout);
  return dealText(trusted(position), layout === "rows" ? "\n" : undefined);
}
