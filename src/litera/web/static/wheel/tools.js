// What is done to a whole pack now and then: more levels, clues, bonus words, and the limits of its changes.

import { info } from "../core/api.js";
import { checkField, disclosure, filePicker, given, live, numberField, options, selectField, textField } from "../core/controls.js";
import { fill, form, h } from "../core/dom.js";
import { upload } from "../core/files.js";
import { LABELS, t } from "../core/i18n.js";
import { lists } from "../core/lists.js";
import { changeDetector, stored, storedForTab } from "../core/store.js";
import { Task } from "../core/task.js";
import { limitFields, themeField, wordsIn } from "./fields.js";
import { packs } from "./state.js";

const MORE_LEVELS = 20;

/** @param {import("./editing.js").Editor} editor */
export function toolsCard(editor) {
  const folds = storedForTab("tools", { extend: false, clues: false, accept: false, limits: false });
  const fold = (name, title, ...children) => disclosure(folds, name, title, h("div.stack", children));
  const [mark, limits] = [h("small"), packs.fields("limits")];
  // A pack that was planned with a bonus list of its own holds only that list's name.
  const bonusList = listField(limits, "bonus_words", LABELS.bonus_words, t("The pack's own"));
  live(mark, () => (mark.textContent = Object.keys(given(packs.current.state.limits)).length ? t("changed") : ""));
  return h(
    "section.card.pack-tools",
    fold("extend", LABELS.extend, extending(editor)),
    fold("clues", t("Add clues"), clues(editor)),
    fold("accept", t("Accept a whole list"), accepting(editor)),
    fold("limits", [t("Limits for changed and added levels"), mark], limitFields(limits, { inherited: true }), bonusList),
  );
}

function extending(editor) {
  const more = stored("extend", { count: null, feature: "" });
  const extend = () => editor.extend({ count: more.count ?? MORE_LEVELS, feature: wordsIn(more.feature) });
  const count = numberField(more, "count", { min: 1, max: info.limits.levels, placeholder: MORE_LEVELS }, t("Levels to add"));
  const hint = h("p.soft", t("The pack's levels stay as they are. Its curve, chapters and dates go on."));
  return form(".stack", extend, hint, themeField(more), h("div.fields", count, h("button", t("Add them"))));
}

function clues(editor) {
  const settings = stored("clues", { replace_clues: false, credit: null, column: null, clue_column: null, encoding: null });
  const sending = new Task((file) => editor.attachClues(file, given(settings)));
  return [
    h("p.soft", t("Give a list with a word and its definition on each line. A clue never gives its answer away.")),
    h("div.fields", ["column", "clue_column", "encoding"].map((name) => textField(settings, name, { placeholder: t("auto") })), textField(settings, "credit")),
    checkField(settings, "replace_clues"),
    h("div.row", filePicker(".button", (file) => sending.perform(() => upload(file)), t("Choose a list of clues"))),
    sending.root,
  ];
}

function accepting(editor) {
  const choice = { list: null };
  const menu = listField(choice, "list", LABELS.words, "—");
  menu.querySelector("select")?.setAttribute("required", "");
  const hint = h("p.soft", t("Every level takes the list's words that it spells as bonus words. Imported levels often have none."));
  return form(".stack", () => editor.acceptList(choice.list), hint, h("div.row.adding", menu, h("button", t("Accept the list"))));
}

/** A menu of the user's files and the built-in lists, after a first choice of `none`. */
function listField(store, name, label, none) {
  const hasChanged = changeDetector();
  const choices = () => [["", none], ...lists.files.map((file) => [file.id, file.name]), ...info.lists.map((list) => [list.name, list.name])];
  const root = selectField(store, name, choices(), label);
  return live(root, () => hasChanged(choices()) && fill(root.querySelector("select"), options(choices(), store[name])));
}
