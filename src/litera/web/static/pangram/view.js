// The Pangram view: build a sentence that uses every letter once, with the search looking ahead.

import { info } from "../core/api.js";
import { choicesOf, disclosure, numberField, selectField } from "../core/controls.js";
import { button, h, viewHead } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { listSelect } from "../core/lists.js";
import { changeDetector, watch } from "../core/store.js";
import { nextWords, sentences } from "./findings.js";
import { fridge } from "./fridge.js";
import { constraints, pangram, ranking, searchRequest } from "./state.js";

export function pangramView() {
  const panes = { suggest: nextWords(explain), compose: sentences() };
  const spare = numberField(constraints, "spare", { placeholder: 0 });
  const [door, hasChanged] = [fridge(disclosure(pangram, "more", t("Search settings"), settingsFields(spare))), changeDetector()];
  const loosen = button(".loosen", () => (spare.input.value = constraints.spare += 1), t("Leave one more letter unused"));
  const tabs = Object.entries(panes).map(([name, { title }]) => button("", () => (pangram.pane = name), { name }, title));
  const columns = h("div.findings", h("div.segments", tabs), panes.suggest.root, panes.compose.root);
  panes.suggest.root.append(loosen);

  /** Where no word can follow, there is no sentence either, and once is enough to say why. */
  function explain({ code }) {
    if (!["no_result", "bad_input"].includes(code)) return;
    panes.compose.task.stop();
    columns.classList.add("stuck");
    loosen.hidden = code !== "no_result";
  }

  function refresh() {
    door.refresh();
    columns.dataset.pane = pangram.pane;
    for (const tab of tabs) tab.ariaPressed = String(tab.name === pangram.pane);
    const request = searchRequest();
    if (!hasChanged(request)) return;
    columns.classList.remove("stuck");
    loosen.hidden = true;
    for (const pane of Object.values(panes)) pane.ask(request);
  }

  for (const store of [pangram, constraints, ranking]) watch(store, refresh);
  const head = viewHead(t("Pangram"), t("A sentence that uses every letter exactly once."), listSelect("pangram"));
  return { root: h("div.view.pangram", head, door.root, columns), refresh };
}

function settingsFields(spare) {
  return h(
    "div.fields",
    spare,
    numberField(constraints, "max_words", { min: 1, placeholder: t("any") }),
    numberField(constraints, "min_word_length", { min: 1, placeholder: 1 }),
    selectField(ranking, "filter", choicesOf("filter", info.defaults.ranking.filter)),
  );
}
