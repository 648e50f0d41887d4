import type { JSX } from "preact";
import { drawFace, type Tile } from "../../../browser.ts";
import { faces } from "../state/preferences.ts";

/** As in large sets, each face has a colour, and neighbouring counts are far apart in hue. */
const COLOURS = `#555b63 #0f7fb5 #2c7d32 #c8281f #8a4a12 #1b3c9e #23262b #8e2f9e #0b7568 #b0245f
  #c25400 #3d3f94 #5d6f00 #a3161b #00728f #6f3bb5 #1d6b3a #9c5a00 #23262b`.split(/\s+/);

interface Props {
  readonly tile: Tile;
  readonly class?: string;
  /** The half to show as clashing. */
  readonly clash?: number | undefined;
  /** The rows and columns that it slides in from. */
  readonly from?: readonly [number, number] | undefined;
}

function Face({ face, clashes }: { readonly face: number; readonly clashes: boolean }): JSX.Element {
  const { path, diameter } = drawFace(face);
  return (
    <svg
      class={clashes ? "face clash" : "face"}
      viewBox="0 0 100 100"
      style={{ "--pips": COLOURS[face] }}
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
