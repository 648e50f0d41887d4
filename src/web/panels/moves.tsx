import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatTile, inspectMove } from "../../browser.ts";
import { gameOf } from "../../games/setup.ts";
import { advice } from "../state/activity.ts";
import { isPlaying, pause, playBack } from "../state/playback.ts";
import { words } from "../state/preferences.ts";
import { jump, match } from "../state/table.ts";
import { Icon } from "./icon.tsx";
import { Button } from "./widgets.tsx";

/** A line may have thousands of moves, so the list holds three pages around the current one. */
const PAGE = 120;

function Entry({ number }: { readonly number: number }): JSX.Element {
  const { positions, moves, at } = match.value;
  const [before, move, say, said] = [positions[number - 1], moves[number - 1], words.value, advice.value];
  const { tiles, direction } = inspectMove(before, move);
  const isBlamed =
    said?.kind === "answer" && said.blame?.firstLost === number && said.blame.lastWon === number - 1;
  return (
    <button
      type="button"
      class={isBlamed ? "blamed" : number > at ? "ahead" : ""}
      tabIndex={-1}
      aria-current={number === at ? "step" : undefined}
      onClick={() => jump(number)}
    >
      <small>{number}</small> {tiles.map(formatTile).join(" + ")}
      {direction && <Icon name={direction} />}
      {direction && <span class="unseen">{say.board.directions[direction]}</span>}
    </button>
  );
}

function Timeline(): JSX.Element {
  const { controls } = words.value;
  const { moves, at } = match.value;
  function play(): void {
    document.querySelector(".felt")?.scrollIntoView({ block: "nearest" });
    playBack();
  }
  return (
    <div class="timeline">
      {isPlaying.value ? (
        <Button class="bare" icon="pause" label={controls.pause} onClick={pause} />
      ) : (
        <Button class="bare" icon="play" label={controls.playBack} onClick={play} />
      )}
      <input
        type="range"
        min={0}
        max={moves.length}
        value={at}
        aria-label={controls.timeline}
        onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber)}
      />
      <span>
        {at} / {moves.length}
      </span>
    </div>
  );
}

export function Moves(): JSX.Element {
  const { controls } = words.value;
  const { moves, at, positions } = match.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [at, moves]);
  const first = Math.max(0, Math.floor(at / PAGE) - 1) * PAGE + 1;
  const numbers = moves.slice(first - 1, first - 1 + 3 * PAGE).map((_, order) => first + order);
  return (
    <section class="card moves" aria-label={controls.moves}>
      <h2>{controls.moves}</h2>
      {moves.length === 0 ? (
        <p>{controls.noMoves}</p>
      ) : (
        <>
          <Timeline />
          <ol ref={list} start={first} class={gameOf(positions[0]).moves.tilesPerMove > 1 ? "pairs" : ""}>
            {numbers.map((number) => (
              <li key={number}>
                <Entry number={number} />
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
