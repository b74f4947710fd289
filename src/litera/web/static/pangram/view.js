// The Pangram view: build a sentence that uses every letter once, with the search looking ahead.

import { info } from "../core/api.js";
import { disclosure, numberField, selectField } from "../core/controls.js";
import { button, h, viewHead } from "../core/dom.js";
import { translated } from "../core/i18n.js";
import { listSelect } from "../core/lists.js";
import { changeDetector, watch } from "../core/store.js";
import { nextWords, sentences } from "./findings.js";
import { fridge } from "./fridge.js";
import { constraints, pangram, ranking, searchRequest } from "./state.js";

const t = translated({
  title: ["Pangram", "Панграмма"],
  lead: ["A sentence that uses every letter exactly once.", "Фраза, в которой каждая буква встречается ровно один раз."],
  settings: ["Search settings", "Настройки поиска"],
  any: ["any", "любое"],
  none: ["Every word", "Все слова"],
  basic: ["Basic", "Обычный"],
  strict: ["Strict", "Строгий"],
  spare: ["Leave one more letter unused", "Разрешить ещё одну лишнюю букву"],
});

export function pangramView() {
  const panes = { suggest: nextWords(explain), compose: sentences() };
  const spare = numberField(constraints, "spare", { placeholder: 0 });
  const [door, hasChanged] = [fridge(disclosure(pangram, "more", t.settings, settingsFields(spare))), changeDetector()];
  const loosen = button(".loosen", () => (spare.control.value = constraints.spare += 1), t.spare);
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
  return { root: h("div.view.pangram", viewHead(t.title, t.lead, listSelect("pangram")), door.root, columns), refresh };
}

function settingsFields(spare) {
  const filters = info.choices.filters.map((name) => [name === info.defaults.ranking.filter ? "" : name, t[name] ?? name]);
  return h(
    "div.fields",
    spare,
    numberField(constraints, "max_words", { min: 1, placeholder: t.any }),
    numberField(constraints, "min_word_length", { min: 1, placeholder: 1 }),
    selectField(ranking, "filter", filters),
  );
}
