import type { JSX } from "preact";
import type { Tile } from "../../browser.ts";
import { faces } from "../state/preferences.ts";
import { PIPS } from "./pips.ts";

interface Props {
  readonly tile: Tile;
  readonly class?: string;
  /** The half to show as clashing. */
  readonly clash?: number | undefined;
  /** The rows and columns that it slides in from. */
  readonly from?: readonly [number, number] | undefined;
}

function Face({ face, clashes }: { readonly face: number; readonly clashes: boolean }): JSX.Element {
  const { path, diameter, colour } = PIPS[face];
  return (
    <svg
      class={clashes ? "face clash" : "face"}
      viewBox="0 0 100 100"
      style={{ "--pips": colour }}
      aria-hidden="true"
    >
      {faces.value === "pips" ? (
        <path d={path} stroke-width={diameter} />
      ) : (
        <text x="50" y="50" dy="0.35em" font-size={face < 10 ? 72 : 60}>
          {face}
        </text>
      )}
    </svg>
  );
}

export function Domino({ tile, class: look = "", clash, from }: Props): JSX.Element {
  return (
    <span
      class={`domino ${look} ${from ? "sliding" : ""}`}
      style={from && { "--rows": from[0], "--cols": from[1] }}
    >
      <Face face={tile[0]} clashes={clash === 0} />
      <Face face={tile[1]} clashes={clash === 1} />
    </span>
  );
}
