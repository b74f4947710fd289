// Looking a word up, and the forbidden words.

import { chip, textInput } from "../core/controls.js";
import { button, card, fill, form, h } from "../core/dom.js";
import { download, post } from "../core/files.js";
import { translated } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { lists, setForbidden, wordsOf } from "../core/lists.js";
import { inPageWords } from "../core/messages.js";
import { stored } from "../core/store.js";
import { Task } from "../core/task.js";

const t = translated({
  title: ["Look a word up", "Проверить слово"],
  word: ["Word", "Слово"],
  ask: ["Look up", "Проверить"],
  hint: ["See whether a word is in the list, and if not, why.", "Узнайте, есть ли слово в списке, а если нет, то почему."],
  forbid: ["Forbid", "Запретить"],
  forbidden: ["Forbidden words", "Запрещённые слова"],
  allow: [(word) => `Allow ${word} again`, (word) => `Снова разрешить ${word}`],
  download: ["Download", "Скачать"],
  none: [
    "None yet. A forbidden word is left out of every level, bag and pangram.",
    "Пока нет. Запрещённое слово не попадёт ни в уровни, ни в мешок, ни в панграммы.",
  ],
});

export function lookup() {
  const saved = stored("lookup", { word: "" });
  const input = textInput({ "aria-label": t.word, placeholder: t.word, value: saved.word });
  const [verdict, forbidden] = [h("div", { role: "status" }), h("div.chips")];
  const task = new Task(showVerdict, { onFailure: () => fill(verdict) });
  const asking = form(".row", () => ask(input.value), input, h("button.primary", t.ask));
  const saving = new Task(download);
  const save = () => saving.perform(() => post("forbidden.txt", `${lists.forbidden.join("\n")}\n`));
  const saveList = button(".link", save, t.download);
  const root = h(
    "div.pair",
    card(".lookup", t.title, asking, task.root, verdict),
    card(".forbidden", [t.forbidden, saveList], saving.root, forbidden),
  );

  function ask(word) {
    saved.word = input.value = word.trim();
    if (saved.word) return task.run("words/why", { words: wordsOf("words"), word: saved.word });
    task.stop();
    fill(verdict, h("p.soft", t.hint));
  }

  function showVerdict({ word, playable, reason }) {
    const forbid = playable && button(".link", () => setForbidden(word, true), t.forbid);
    const parts = [icon(playable ? "check" : "ban"), h("p", inPageWords(reason)), forbid];
    fill(verdict, h(playable ? "div.callout.good" : "div.callout", parts));
  }

  function refresh() {
    const removable = (word) => chip(word, "close", t.allow(word), () => setForbidden(word, false));
    fill(forbidden, lists.forbidden.length ? lists.forbidden.map(removable) : h("p.soft", t.none));
    saveList.hidden = !lists.forbidden.length;
    ask(saved.word);
  }
  return { root, refresh, ask };
}
