// Looking a word up, and the forbidden words.

import { checkField, chip, textInput } from "../core/controls.js";
import { button, card, fill, form, h } from "../core/dom.js";
import { download, post } from "../core/files.js";
import { LABELS, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { lists, setForbidden, wordsOf } from "../core/lists.js";
import { storedForTab } from "../core/store.js";
import { Task } from "../core/task.js";

export function lookup() {
  const saved = storedForTab("lookup", { word: "" });
  const input = textInput({ "aria-label": t("Word"), placeholder: t("Word"), value: saved.word });
  const [verdict, forbidden] = [h("div", { role: "status" }), h("div.chips")];
  const task = new Task(showVerdict, { onFailure: () => fill(verdict) });
  const asking = form(".row", () => ask(input.value), input, h("button.primary", t("Look up")));
  const saving = new Task(download);
  const save = () => saving.perform(() => post("forbidden.txt", `${lists.forbidden.join("\n")}\n`));
  const saveList = button(".link", save, t("Download"));
  const root = h(
    "div.pair",
    card(".lookup", t("Look a word up"), asking, task.root, verdict),
    card(".forbidden", [LABELS.forbidden, saveList], saving.root, forbidden, checkField(lists, "forbid_forms")),
  );

  function ask(word) {
    saved.word = input.value = word.trim();
    if (saved.word) return task.run("words/why", { words: wordsOf("words"), word: saved.word });
    task.stop();
    fill(verdict, h("p.soft", t("See whether a word is in the list, and if not, why.")));
  }

  function showVerdict({ word, playable, reason }) {
    // A word that the list lacks may be there in another spelling, or in another list.
    const forbid = !lists.forbidden.includes(word) && button(".link", () => setForbidden(word, true), t("Forbid"));
    const parts = [icon(playable ? "check" : "ban"), h("p", reason), forbid];
    fill(verdict, h(playable ? "div.callout.good" : "div.callout", parts));
  }

  function refresh() {
    const removable = (word) => chip(word, "close", t("Allow {word} again", { word }), () => setForbidden(word, false));
    const none = t("None yet. A forbidden word is left out of every level, bag and pangram.");
    fill(forbidden, lists.forbidden.length ? lists.forbidden.map(removable) : h("p.soft", none));
    saveList.hidden = !lists.forbidden.length;
    if (input === document.activeElement && input.value.trim() !== saved.word) fill(verdict);
    else ask(saved.word);
  }
  return { root, refresh, ask };
}
