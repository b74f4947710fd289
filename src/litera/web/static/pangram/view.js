// The Pangram view: build a sentence that uses every letter once, with the search looking ahead.

import { info } from "../core/api.js";
import { chip, choicesOf, disclosure, given, numberField, selectField } from "../core/controls.js";
import { button, fill, h, viewHead } from "../core/dom.js";
import { LABELS, VALUE_LABELS, t } from "../core/i18n.js";
import { listSelect } from "../core/lists.js";
import { changeDetector } from "../core/store.js";
import { workBar } from "../core/workbar.js";
import { nextWords, sentences } from "./findings.js";
import { fridge } from "./fridge.js";
import { board, boards, pangram, searchRequest, setPieces, takeOff } from "./state.js";

const settings = boards.fields("settings");

export function pangramView() {
  const [inForce, ways, hasChanged] = [h("div.chips.in-force"), h("div.stack.ways"), changeDetector()];
  const door = fridge([inForce, disclosure(pangram, "more", t("Search settings"), settingsFields())]);
  const panes = { suggest: nextWords(door.pinSentence, explain), compose: sentences(door.pinSentence) };
  const [tabs, finishing] = [Object.values(panes).map(({ tab }) => tab), h("div.chips.finished")];
  const columns = h("div.findings", h("div.segments", tabs), panes.suggest.root, panes.compose.root);
  panes.suggest.root.append(ways);

  /** Where no word can follow, there is no sentence either, and once is enough to say why. */
  function explain({ code, details }) {
    if (!["no_result", "bad_input"].includes(code)) return;
    panes.compose.task.stop();
    columns.classList.add("stuck");
    // The magnets say what is wrong with their letters.
    columns.hidden = details.field === "letters" && details.letters !== undefined;
    fill(ways, code === "no_result" && waysOn());
  }

  function refresh() {
    door.refresh();
    columns.dataset.pane = pangram.pane;
    for (const tab of tabs) tab.ariaPressed = String(tab.name === pangram.pane);
    const request = searchRequest();
    const { isSentence, text, finish } = board();
    if (!hasChanged([request, finish, isSentence && text])) return;
    columns.hidden = false;
    columns.classList.remove("stuck");
    columns.classList.toggle("finishing", Boolean(finish));
    fill(finishing, Boolean(finish) && chip(`${LABELS.finish}: ${finish}`, "close", t("Close"), () => setPieces([])));
    fill(ways);
    fill(inForce, Object.entries(given(board().settings)).map(settingChip));
    if (finish) panes.suggest.task.stop();
    else panes.suggest.ask(request);
    panes.compose.ask({ ...request, finish });
  }

  const head = viewHead(t("Pangram"), t("A sentence that uses every letter exactly once, or an anagram of any letters."), listSelect("pangram"));
  const bar = workBar(boards, { label: t("Your pangrams"), adding: t("New pangram"), onAdd: () => boards.add() });
  return { root: h("div.view.pangram", head, bar, door.root, finishing, columns), refresh };
}

function waysOn() {
  const [{ pieces, letters }, isFiltered] = [board(), settings.filter !== "none"];
  const filtered = t("The filter hides words that look odd, such as those with no vowel. They may be what is missing.");
  const ways = [
    pieces.length > 0 && button("", () => takeOff(pieces.length - 1, pieces), t("Take the last word off")),
    isFiltered && button("", () => (settings.filter = "none"), t("Search every word")),
    !letters && button("", () => (settings.repeats += 1), t("Allow one more repeated letter")),
    button("", () => (settings.spare += 1), t("Leave one more letter unused")),
  ];
  return [isFiltered && h("p.soft", filtered), h("div.row.wrap", ways)];
}

/** A setting that is not the usual one stays in sight, though the fields are folded away. */
function settingChip([name, value]) {
  const setting = `${LABELS[name]}: ${VALUE_LABELS[name]?.[value] ?? value}`;
  return chip(setting, "close", t("Reset {setting}", { setting }), () => (settings[name] = null));
}

function settingsFields() {
  return h(
    "div.fields",
    numberField(settings, "spare", { placeholder: 0 }),
    numberField(settings, "repeats", { placeholder: 0 }),
    numberField(settings, "max_words", { min: 1, placeholder: t("any") }),
    numberField(settings, "min_word_length", { min: 1, placeholder: 1 }),
    numberField(settings, "top_words", { min: 1, placeholder: t("any") }),
    selectField(settings, "filter", choicesOf("filter", info.defaults.ranking.filter)),
    selectField(settings, "style", choicesOf("style", "story")),
  );
}
