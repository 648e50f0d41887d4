import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { onKey } from "./board/keys.ts";
import { guardDoubleTaps } from "./second-tap.ts";
import { followAddress, linkError } from "./state/address.ts";
import { replaceStandIn } from "./state/dealer.ts";
import { language, words } from "./state/preferences.ts";

effect(() => {
  document.documentElement.lang = language.value;
  document.title = `fichas · ${words.value.page.tagline}`;
});
followAddress();
if (!linkError.value) replaceStandIn();
guardDoubleTaps();
addEventListener("keydown", onKey);
document.body.replaceChildren();
render(<App />, document.body);
