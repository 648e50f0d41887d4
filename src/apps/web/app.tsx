import type { JSX } from "preact";
import { GAME_NAMES, type GameName } from "../../browser.ts";
import { titleOf } from "../wording/setup.ts";
import { Board } from "./board/board.tsx";
import { Caption, Solver, Toolbar } from "./panels/controls.tsx";
import { Help } from "./panels/help.tsx";
import { Moves } from "./panels/moves.tsx";
import { Parameters } from "./panels/parameters.tsx";
import { Status } from "./panels/status.tsx";
import { Button, Dialog, Notice, Segments } from "./panels/widgets.tsx";
import { type DialogName, dialog, linkError } from "./state/address.ts";
import { newDeal, switchGame } from "./state/dealer.ts";
import { language, words } from "./state/preferences.ts";
import { position } from "./state/table.ts";
import { Study } from "./study/panel.tsx";
import { sayError } from "./words/errors.ts";

const GAMES = Object.fromEntries(GAME_NAMES.map((game) => [game, titleOf({ game })])) as Record<
  GameName,
  string
>;

function setDialog(name: DialogName | undefined): void {
  dialog.value = name;
}

function Masthead({ onHelp }: { readonly onHelp: () => void }): JSX.Element {
  const { page } = words.value;
  const other = language.value === "en" ? "es" : "en";
  const switchLanguage = (): void => {
    language.value = other;
  };
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width="30" height="30" />
        <span>fichas</span>
      </h1>
      <Segments label={page.game} options={GAMES} value={position.value.game} onChange={switchGame} />
      <Button class="quiet brief" icon="help" label={page.help} onClick={onHelp} />
      <Button class="quiet" lang={other} label={page.otherLanguage} onClick={switchLanguage} />
    </header>
  );
}

export function App(): JSX.Element {
  const open = dialog.value;
  const { page, controls, parameters } = words.value;
  const error = linkError.value;
  return (
    <>
      <Masthead onHelp={() => setDialog("help")} />
      <main>
        {error && <Notice {...sayError(words.value, error)} />}
        <div class="game">
          <div class="table">
            <Caption />
            <Board />
            <Status />
            <Toolbar />
          </div>
          <div class="side">
            <div class="dealing">
              <Button class="primary" label={controls.newDeal} onClick={() => newDeal()} />
              <Button icon="sliders" label={parameters.title} onClick={() => setDialog("parameters")} />
            </div>
            <Solver />
            <Moves />
          </div>
        </div>
        <Study />
      </main>
      {open && (
        <Dialog
          title={`${open === "help" ? page.help : parameters.title} · ${GAMES[position.value.game]}`}
          onClose={() => setDialog(undefined)}
        >
          {open === "help" ? <Help /> : <Parameters onDealt={() => setDialog(undefined)} />}
        </Dialog>
      )}
    </>
  );
}
