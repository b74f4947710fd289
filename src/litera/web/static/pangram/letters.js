// Letters of one's own in place of the alphabet: a box of magnets, or a name to make anagrams of.

import { call } from "../core/api.js";
import { textField } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { callout } from "../core/figures.js";
import { t } from "../core/i18n.js";
import { LANGUAGES, listName, lists } from "../core/lists.js";
import { board, boards } from "./state.js";

export function ownLetters() {
  const typed = {
    get letters() {
      return board().letters;
    },
    set letters(letters) {
      boards.current.change({ letters, finish: "" });
    },
  };
  const refusal = h("div", { role: "alert" });

  /** Says which letters the list's alphabet lacks, and offers a language that has them all. */
  async function refuse(foreign) {
    const { letters } = typed;
    const sentence = t("Not in this alphabet: {letters}", { letters: foreign.join(", ") });
    fill(refusal, callout("bad", sentence));
    const watcher = { signal: new AbortController().signal, onProgress() {} };
    const { lang } = await call("pangram/check", { letters }, watcher).catch(() => ({}));
    if (letters !== typed.letters || !LANGUAGES.includes(lang) || lang === lists.pangram) return;
    const move = () => {
      typed.letters = null;
      boards.add({ letters }, { list: (lists.pangram = lang) });
    };
    fill(refusal, callout("bad", sentence, button(".link", move, t("Use the list “{name}”", { name: listName(lang) }))));
  }
  const field = textField(typed, "letters", { placeholder: t("A name, a phrase or any letters") }, t("Your own letters"));
  return { root: h("div.stack.own-letters", field, refusal), refuse, accept: () => fill(refusal) };
}
