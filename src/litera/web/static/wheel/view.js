// The Wheel view: play levels, or plan a pack and look it over.

import { button, h, viewHead } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { listSelect } from "../core/lists.js";
import { packPane } from "./pack.js";
import { playPane } from "./play.js";
import { wheel } from "./state.js";

export function wheelView() {
  const panes = { play: playPane(), pack: packPane() };
  const names = { play: t("Play"), pack: t("Pack") };
  const tabs = Object.keys(panes).map((name) => button("", () => (wheel.pane = name), { name }, names[name]));
  const lead = t("Letter-wheel crosswords whose words do not keep coming back.");
  const head = viewHead(t("Wheel"), lead, h("div.segments", tabs), listSelect("wheel"));

  function refresh() {
    const shown = wheel.pane === "pack" ? "pack" : "play";
    for (const tab of tabs) tab.ariaPressed = String(tab.name === shown);
    for (const [name, pane] of Object.entries(panes)) pane.root.hidden = name !== shown;
    panes[shown].refresh();
  }
  return { root: h("div.view.wheel", head, panes.play.root, panes.pack.root), refresh };
}
